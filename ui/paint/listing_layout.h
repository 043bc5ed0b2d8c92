#pragma once

#include "ui/common/programs/listing.h"
#include "ui/paint/theme.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace triptych::ui {

/// A listing set in monospaced type at a given width, with its top left corner at the origin. Long lines
/// wrap, and the type never shrinks.
class ListingLayout {
public:
    ListingLayout() = default;
    ListingLayout(Listing listing, double width, double textSize);

    /// The width at which no line of code wraps.
    [[nodiscard]] static double naturalWidth(const Listing& listing, double textSize);

    [[nodiscard]] const Listing& listing() const { return m_listing; }
    [[nodiscard]] double rowHeight() const { return m_rowHeight; }
    [[nodiscard]] double height() const { return m_rowHeight * static_cast<double>(m_rows.size()); }
    /// The index of the listing's line at that height, or -1.
    [[nodiscard]] int lineAt(double y) const;
    /// Around the lines that have the marker; null if none has.
    [[nodiscard]] QRectF boundsOf(const QString& marker) const;

    /// Paints the rows that lie wholly in `visible`, and lights those that have the marker.
    void paint(QPainter& painter, const QRectF& visible, const QString& litMarker, const Theme& theme) const;

private:
    struct Row {
        int line = 0;
        QString code{};
        QString comment{};
    };

    void addRows(int line, int columns);
    void paintText(QPainter& painter, const Row& row, QPointF baseline, const Theme& theme) const;
    [[nodiscard]] bool isLit(const Row& row, const QString& marker) const;
    [[nodiscard]] QRectF boxOf(int row) const;

    Listing m_listing;
    QFont m_font;
    double m_width = 0;
    double m_rowHeight = 1;
    std::vector<Row> m_rows;
};

} // namespace triptych::ui
