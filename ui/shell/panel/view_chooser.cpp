#include "ui/shell/panel/view_chooser.h"

#include "ui/shell/display.h"
#include "ui/shell/look/naming.h"

namespace triptych::ui {

bool isWhyView(const PuzzleKind& kind, const View& view) {
    return view.mode == Mode::Watch && view.id != kind.views().front().id;
}

std::vector<View> viewsToChoose(const PuzzleKind& kind, Mode mode) {
    std::vector<View> views = kind.views();
    views.erase(views.begin());
    std::erase_if(views, [mode](const View& view) { return view.mode != mode; });
    return views;
}

ViewChooser::ViewChooser(Display& display, Mode mode, const QString& name)
    : m_display(display), m_mode(mode) {
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    keepTranslated(this, [this] {
        if (m_mode == Mode::Predict) {
            nameControl(this, tr("Question"), tr("Choose what the class predicts"));
        } else {
            nameControl(this, tr("Explanation"), tr("Choose what to explain"));
        }
    });
    connect(this, &QComboBox::activated, this,
            [this](int index) { m_display.session().setView(itemData(index).toString()); });
    connect(&display, &Display::contentChanged, this, &ViewChooser::follow);
}

void ViewChooser::follow() {
    const std::vector<View> views = viewsToChoose(m_display.session().kind(), m_mode);
    // Changed in place, since the list may be open while a solve delivers.
    while (count() > std::ssize(views)) {
        removeItem(count() - 1);
    }
    for (int index = 0; index < std::ssize(views); ++index) {
        if (index == count()) {
            addItem({});
        }
        setItemText(index, views[index].title);
        setItemData(index, views[index].id);
    }
    setCurrentIndex(findData(m_display.session().view().id));
    setVisible(count() > 1 && currentIndex() >= 0);
}

} // namespace triptych::ui
