#include "ui/shell/code/variables_view.h"

#include "ui/shell/window_model.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace triptych::ui {

VariablesView::VariablesView(WindowModel& model) : m_model(model) {
    setObjectName("variables");
    setMouseTracking(true);
    connect(&model, &WindowModel::contentChanged, this, &VariablesView::readVariables);
    connect(&model, &WindowModel::frameChanged, this, &VariablesView::followPlayer);
}

void VariablesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_table.paint(painter, m_model.theme());
}

void VariablesView::resizeEvent(QResizeEvent* /*event*/) {
    readVariables();
}

void VariablesView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_model.pointAt(m_table.placeAt(*m_pointer));
}

void VariablesView::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    m_model.pointAt(std::nullopt);
}

void VariablesView::followPlayer() {
    const CodeTrace* code = m_model.session().view().code.get();
    if (code != nullptr && positionAt(*code, m_model.session().moment()) != m_position) {
        readVariables();
    }
}

void VariablesView::readVariables() {
    const CodeTrace* code = m_model.session().view().code.get();
    const Moment moment = m_model.session().moment();
    const VariableChange change = code ? variablesAt(*code, moment) : VariableChange();
    m_position = code ? positionAt(*code, moment) : CodePosition();
    m_table = VariableTable(change.now, change.before, width(), m_model.appearance().codeSize(width()));
    setFixedHeight(qCeil(m_table.height()));

    QStringList spoken;
    for (const Variable& variable : change.now) {
        spoken +=
            variable.name + " = " + (variable.values.empty() ? QString() : variable.values.front().text);
    }
    setAccessibleName(spoken.join("; "));
    m_model.pointAt(m_pointer ? m_table.placeAt(*m_pointer) : std::nullopt);
    update();
}

} // namespace triptych::ui
