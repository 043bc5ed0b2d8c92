#pragma once

#include "ui/paint/listing_layout.h"

#include <QAbstractScrollArea>

namespace triptych::ui {

class WindowModel;

/// A listing that keeps the line being executed lit and in view. A click runs to a line.
class ListingView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ListingView(WindowModel& model);

    void setListing(const Listing& listing);
    [[nodiscard]] const ListingLayout& listingLayout() const { return m_layout; }
    [[nodiscard]] const QString& litMarker() const { return m_litMarker; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    [[nodiscard]] int rowHeight() const { return qRound(m_layout.rowHeight()); }
    /// In pixels. The scroll bar counts rows, so that none is ever cut through.
    [[nodiscard]] int scrolled() const;
    void followPlayer();
    void updateLitLines();
    void revealLitLines();

    WindowModel& m_model;
    ListingLayout m_layout;
    QString m_litMarker;
};

} // namespace triptych::ui
