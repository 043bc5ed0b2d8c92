#include "ui/shell/view_picker.h"

#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

namespace triptych::ui {

ViewPicker::ViewPicker(WindowModel& model, Scope scope) : m_model(model), m_scope(scope) {
    setObjectName("viewPicker");
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(24);
    keepTranslated(this, [this] { nameControl(this, tr("View"), tr("Choose what to show")); });
    // Queued, because the list is refilled when the view changes.
    connect(
        this, &QComboBox::activated, this,
        [this](int index) { m_model.session().setView(itemData(index).toString()); }, Qt::QueuedConnection);
    connect(&model, &WindowModel::viewChanged, this, &ViewPicker::follow);
}

void ViewPicker::follow() {
    const Session& session = m_model.session();
    clear();
    for (const Activity activity : {Activity::Watch, Activity::Why, Activity::Try, Activity::Predict,
                                    Activity::Edit, Activity::Review}) {
        const bool listsAll = m_scope == Scope::Everything && activity != Activity::Review;
        if (!listsAll && activity != m_model.activity()) {
            continue;
        }
        if (count() > 0) {
            insertSeparator(count());
        }
        const std::vector<ViewInfo> views = viewsOf(session.kind(), activity);
        for (int place = 0; place < std::ssize(views); ++place) {
            const ViewInfo& view = views[place];
            const QString title = view.title.isEmpty() ? ActivityWords::name(activity) : view.title;
            addItem(listsAll ? title : tr("%1 of %2: %3").arg(place + 1).arg(views.size()).arg(title),
                    view.id);
        }
    }
    setCurrentIndex(findData(session.viewId()));
}

} // namespace triptych::ui
