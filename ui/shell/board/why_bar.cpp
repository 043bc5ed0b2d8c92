#include "ui/shell/board/why_bar.h"

#include "ui/paint/lettering.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/panel/control_list.h"
#include "ui/shell/window_model.h"

namespace triptych::ui {

namespace {

Controls whyControls(const WindowModel& model) {
    return model.activity() == Activity::Why ? model.session().controls() : Controls();
}

} // namespace

WhyBar::WhyBar(WindowModel& model)
    : m_model(model),
      m_blurb(new TextLabel("whyBlurb", TextLabel::Weight::Normal, TextLabel::Size::Caption)),
      m_cost(new TextLabel("whyCost", TextLabel::Weight::Muted, TextLabel::Size::Caption)),
      // The board needs the height, so these stand closer than the panel's.
      m_controls(new ControlList(model, [&model] { return whyControls(model); }, 9)) {
    // The controls come last, so that the length of the texts cannot move them.
    setLayout(newColumn({m_blurb, m_cost, m_controls}, {.margins = {16, 2, 8, 8}, .spacing = 4}));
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
