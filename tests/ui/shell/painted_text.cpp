#include "tests/ui/shell/painted_text.h"

#include "tests/ui/window_driver.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace triptych::tests {

namespace {

/// Notes text, and ignores all else.
class TextEngine final : public QPaintEngine {
public:
    TextEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawImage(const QRectF& /*to*/, const QImage& /*image*/, const QRectF& /*from*/,
                   Qt::ImageConversionFlags /*flags*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& /*baseline*/, const QTextItem& item) override {
        const double scale = std::sqrt(std::abs(painter()->combinedTransform().determinant()));
        texts.append({item.text(), QFontInfo(item.font()).pixelSize() * scale});
    }

    QList<PaintedText> texts;
};

class TextRecorder final : public QPaintDevice {
public:
    explicit TextRecorder(const QWidget& window) : m_window(window) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &m_engine; }
    [[nodiscard]] const QList<PaintedText>& texts() const { return m_engine.texts; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth:
            return m_window.width();
        case PdmHeight:
            return m_window.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return m_window.logicalDpiX();
        }
    }

private:
    const QWidget& m_window;
    mutable TextEngine m_engine;
};

} // namespace

QList<PaintedText> textOnShow(WindowDriver& driver) {
    TextRecorder recorder(driver.window());
    QPainter painter(&recorder);
    driver.window().render(&painter);

    // The window keeps a settled layer as an image, so its painters are asked again.
    const auto paintPart = [&](const ui::ViewPainter* part, const QString& widget) {
        if (part && driver.find(widget).isVisible()) {
            ui::Canvas canvas = driver.canvas(widget);
            canvas.vector = true;
            part->paintSettled(painter, canvas, driver.step());
        }
    };
    paintPart(driver.session().view().painter.get(), "board");
    paintPart(driver.session().view().figure.get(), "figure");
    return recorder.texts();
}

} // namespace triptych::tests
