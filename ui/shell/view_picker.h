#pragma once

#include <QComboBox>

namespace triptych::ui {

class WindowModel;

/// Chooses the view.
class ViewPicker : public QComboBox {
    Q_OBJECT

public:
    /// A presentation has no header, so its picker lists the views of every activity.
    enum class Scope { PresentActivity, Everything };

    ViewPicker(WindowModel& model, Scope scope);

private:
    void follow();

    WindowModel& m_model;
    Scope m_scope;
};

} // namespace triptych::ui
