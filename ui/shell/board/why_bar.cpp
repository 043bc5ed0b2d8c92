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
      m_blurb(new TextLabel("whyBlurb")),
      m_cost(new TextLabel("whyCost", TextLabel::Weight::Muted)),
      // The board needs the height, so these stand closer than the panel's.
      m_controls(new ControlList(model, [&model] { return whyControls(model); }, 9)) {
    // The controls come last, so that the length of the texts cannot move them.
    setLayout(newColumn({newColumn({m_blurb, m_cost}, {.spacing = 2}), m_controls},
                        {.margins = {16, 4, 8, 6}, .spacing = 10}));
    connect(&model, &WindowModel::viewChanged, this, &WhyBar::follow);
    connect(&model.document(), &Document::lessonChanged, this, &WhyBar::follow);
}

bool WhyBar::takeShortcut(int key) {
    return m_controls->takeShortcut(key);
}

void WhyBar::resizeEvent(QResizeEvent* /*event*/) {
    follow();
}

void WhyBar::follow() {
    const ViewInfo view = m_model.session().viewInfo();
    const Document& document = m_model.document();
    // A scene has its caption instead, and a view without code has these in the panel.
    const bool explains = !m_model.appearance().isPresenting() && document.beside() == nullptr &&
                          document.sceneOnShow() == nullptr && m_model.session().view().code != nullptr;
    const TypeScale type = m_model.appearance().type();
    m_controls->setFont(fontOf({.size = m_model.appearance().isPresenting() ? type.caption() : type.body}));
    for (TextLabel* label : {m_blurb, m_cost}) {
        label->setTextSize(width() > 70 * type.body ? TextLabel::Size::Body : TextLabel::Size::Caption);
    }
    m_blurb->showText(explains ? view.blurb : QString());
    m_cost->showText(explains ? view.cost : QString());
    setShown(this, m_model.activity() == Activity::Why && document.cardOnShow() == nullptr);
}

} // namespace triptych::ui
