#include "ui/shell/panel/view_chooser.h"

#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

namespace triptych::ui {

bool isWhyView(const PuzzleKind& kind, const ViewInfo& view) {
    return view.mode == Mode::Watch && view.id != kind.views().front().id;
}

std::vector<ViewInfo> viewsToChoose(const PuzzleKind& kind, Mode mode) {
    std::vector<ViewInfo> views = kind.views();
    views.erase(views.begin());
    std::erase_if(views, [mode](const ViewInfo& view) { return view.mode != mode; });
    return views;
}

ViewChooser::ViewChooser(WindowModel& model, Mode mode, const QString& name) : m_model(model), m_mode(mode) {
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
            [this](int index) { m_model.session().setView(itemData(index).toString()); });
    connect(&model, &WindowModel::viewChanged, this, &ViewChooser::follow);
}

void ViewChooser::follow() {
    const std::vector<ViewInfo> views = viewsToChoose(m_model.session().kind(), m_mode);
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
    setCurrentIndex(findData(m_model.session().viewId()));
    setVisible(count() > 1 && currentIndex() >= 0);
}

} // namespace triptych::ui
