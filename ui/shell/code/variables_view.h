#pragma once

#include "ui/document/code_stepping.h"
#include "ui/view/variable_table.h"

#include <QWidget>

namespace triptych::ui {

class WindowModel;

/// The model program's variables at the present line. Pointing at a value shows it on the board.
class VariablesView : public QWidget {
public:
    explicit VariablesView(WindowModel& model);

    [[nodiscard]] const VariableTable& table() const { return m_table; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void followPlayer();
    void readVariables();

    WindowModel& m_model;
    CodePosition m_position;
    VariableTable m_table;
    std::optional<QPointF> m_pointer;
};

} // namespace triptych::ui
