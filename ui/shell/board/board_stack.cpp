#include "ui/shell/board/board_stack.h"

#include "ui/shell/board/board_area.h"
#include "ui/shell/lesson/card_view.h"
#include "ui/shell/lesson/ink_layer.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/window_model.h"

namespace triptych::ui {

BoardStack::BoardStack(WindowModel& model)
    : m_model(model),
      m_main(makeColumn("left", new BoardArea(model, BoardSide::Main))),
      m_beside(makeColumn("right", new BoardArea(model, BoardSide::Beside))),
      m_card(new CardView(model)),
      m_ink(new InkLayer(model)) {
    setLayout(newRow({{m_main.whole, 1}, {m_beside.whole, 1}, {m_card, 1}}, {.spacing = 0}));
    for (QWidget* part : std::initializer_list<QWidget*>{m_main.whole, m_beside.whole, m_card}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    m_ink->setParent(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusProxy(m_main.area);

    connect(&model, &WindowModel::viewChanged, this, &BoardStack::arrange);
    connect(&model, &WindowModel::stepChanged, this, &BoardStack::showHeadings);
}

void BoardStack::resizeEvent(QResizeEvent* /*event*/) {
    m_ink->setGeometry(rect());
}

BoardStack::Column BoardStack::makeColumn(const QString& name, BoardArea* area) {
    auto* title = new FittedLabel(name + "Title", TextLabel::Weight::Bold);
    auto* detail = new FittedLabel(name + "Detail", TextLabel::Weight::Muted);
    for (FittedLabel* label : {title, detail}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        label->setContentsMargins(8, 0, 8, 0);
    }
    return {widgetOf(newColumn({title, detail, {area, 1}}, {.spacing = 0})), title, detail, area};
}

void BoardStack::arrange() {
    const bool compares = m_model.document().beside() != nullptr;
    const bool showsCard = m_model.document().cardOnShow() != nullptr;
    const bool hadKeyboard = isAncestorOf(window()->focusWidget());
    m_card->setVisible(showsCard);
    m_main.whole->setVisible(!showsCard);
    m_beside.whole->setVisible(compares && !showsCard);
    setFocusProxy(showsCard ? static_cast<QWidget*>(m_card) : m_main.area);
    if (hadKeyboard) {
        setFocus();
    }
    for (const Column& column : {m_main, m_beside}) {
        column.title->reserve(TextLabel::Size::Large, 1);
        column.detail->reserve(TextLabel::Size::Caption, 2, 2);
        column.title->setVisible(compares);
        column.detail->setVisible(compares);
    }
    layout()->setContentsMargins(0, compares ? 6 : 0, 0, 0);
}

void BoardStack::showHeadings() {
    const Session* beside = m_model.document().beside();
    if (!beside) {
        return;
    }
    const auto show = [this](const Column& column, const Session& session) {
        const Headline headline = session.headline();
        QStringList figures;
        for (const Readout& readout : session.narration().readouts(session.moment().step)) {
            figures += readout.label + ": " + readout.value;
        }
        column.title->fitText(headline.title);
        column.title->setInk(colourOf(headline.tone, m_model.theme()));
        column.detail->fitText(figures.isEmpty() ? headline.detail : figures.join(" · "));
    };
    show(m_main, m_model.session());
    show(m_beside, *beside);
}

} // namespace triptych::ui
