#pragma once

#include <QLayout>

namespace triptych::ui {

/// Fills each row with as many buttons as fit, stretched to its width. Labels differ in length by language,
/// so a fixed grid would clip some.
class ButtonFlow : public QLayout {
public:
    ButtonFlow();
    ~ButtonFlow() override;

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    void setGeometry(const QRect& rect) override;

private:
    /// The rectangle of each item, from the layout's top left.
    [[nodiscard]] QList<QRect> placesFor(int width) const;

    QList<QLayoutItem*> m_items;
};

} // namespace triptych::ui
