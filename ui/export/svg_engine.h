#pragma once

#include <QJsonObject>
#include <QPaintEngine>

#include <functional>

namespace triptych::ui {

/// A device that turns each stroke of a `QPainter` into an SVG shape. Qt Svg does
/// much the same, but the Windows build lacks it, and a web page needs the shapes one by one. It suits
/// painters that keep to `Canvas::vector`: it has no images and no clipping.
class SvgEngine final : public QPaintDevice, private QPaintEngine {
public:
    /// `shape` is a path's "d", or a text as [words, width]. `style` is SVG attributes, except that
    /// "gradient" is [x1, y1, x2, y2, offset, colour, offset, colour...] and that "class" is "mono" for
    /// fixed-width text.
    using Sink =
        std::function<void(const QJsonValue& shape, const QJsonObject& style, const QTransform& place)>;

    explicit SvgEngine(Sink sink) : QPaintEngine(AllFeatures), m_sink(std::move(sink)) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return m_engine; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override;

private:
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    /// The painter is asked for its state at each stroke instead.
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*box*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}
    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush()); }
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override;
    void drawTextItem(const QPointF& baseline, const QTextItem& text) override;

    void addPath(const QPainterPath& path, const QBrush& brush);

    Sink m_sink;
    QPaintEngine* m_engine = this;
};

} // namespace triptych::ui
