#pragma once

#include <QLayout>

namespace triptych::ui {

/// Lays controls out in rows of equal cells, so that a control keeps its place when a label changes. One that
/// is too wide for a cell takes several.
class CellFlow : public QLayout {
public:
    /// `narrowestCell` is in multiples of the text size.
    CellFlow(QWidget* parent, double narrowestCell);
    ~CellFlow() override;

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    [[nodiscard]] QSize sizeHint() const override { return {0, rowHeight()}; }
    [[nodiscard]] Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    void setGeometry(const QRect& rect) override;

private:
    [[nodiscard]] int rowHeight() const;
    /// The rectangle of each item, from the layout's top left.
    [[nodiscard]] QList<QRect> placesFor(int width) const;

    double m_narrowestCell;
    QList<QLayoutItem*> m_items;
};

} // namespace triptych::ui
