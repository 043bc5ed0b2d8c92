#pragma once

#include <QWidget>

namespace triptych::ui {

class BoardArea;
class CardView;
class FittedLabel;
class InkLayer;
class WindowModel;

/// The middle of the window: one board, two side by side, or a lesson's card; and the teacher's ink over it.
class BoardStack : public QWidget {
public:
    explicit BoardStack(WindowModel& model);

    [[nodiscard]] BoardArea& mainArea() const { return *m_main.area; }
    [[nodiscard]] InkLayer& ink() const { return *m_ink; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A board, under the heading that it has while two are compared.
    struct Column {
        QWidget* whole = nullptr;
        FittedLabel* title = nullptr;
        FittedLabel* detail = nullptr;
        BoardArea* area = nullptr;
    };

    [[nodiscard]] static Column makeColumn(const QString& name, BoardArea* area);
    void arrange();
    void showHeadings();

    WindowModel& m_model;
    Column m_main;
    Column m_beside;
    CardView* m_card;
    InkLayer* m_ink;
};

} // namespace triptych::ui
