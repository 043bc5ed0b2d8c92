#include "ui/shell/board/why_bar.h"

#include "ui/paint/lettering.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/panel/control_list.h"
#include "ui/shell/window_model.h"

#include <QBoxLayout>

namespace triptych::ui {

WhyBar::WhyBar(WindowModel& model)
    : m_model(model),
      m_blurb(new TextLabel("whyBlurb", TextLabel::Weight::Normal, TextLabel::Size::Caption)),
      m_cost(new TextLabel("whyCost", TextLabel::Weight::Muted, TextLabel::Size::Caption)),
      m_controls(new ControlList(model, [&model] {
          return model.activity() == Activity::Why ? model.session().controls() : Controls();
      })) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 2, 8, 8);
    column->setSpacing(4);
    column->addWidget(m_blurb);
    column->addWidget(m_cost);
    // Last, so that the length of the texts cannot move them.
    column->addWidget(m_controls);
    connect(&model, &WindowModel::viewChanged, this, &WhyBar::follow);
}

bool WhyBar::takeShortcut(int key) {
    return m_controls->takeShortcut(key);
}

void WhyBar::follow() {
    const ViewInfo view = m_model.session().viewInfo();
    const bool needsRoom = m_model.appearance().isPresenting() || m_model.document().beside() != nullptr;
    const TypeScale type = m_model.appearance().type();
    m_controls->setFont(fontOf({.size = m_model.appearance().isPresenting() ? type.caption() : type.body}));
    m_blurb->showText(needsRoom ? QString() : view.blurb);
    m_cost->showText(needsRoom ? QString() : view.cost);
    setShown(this, m_model.activity() == Activity::Why && m_model.document().cardOnShow() == nullptr);
}

} // namespace triptych::ui
