#pragma once

#include "ui/view/control.h"

#include <QWidget>

namespace triptych::ui {

class WindowModel;

/// What pressing a button, or flipping a toggle, asks for.
[[nodiscard]] Edit activate(const Control& control);

/// The widgets for the controls that a puzzle declares.
class ControlList : public QWidget {
public:
    /// Asked again at every step, and just before a control acts, so that no stale closure is ever called.
    using Source = std::function<Controls()>;

    /// `narrowestCell` is as for `CellFlow`.
    ControlList(WindowModel& model, Source source, double narrowestCell = 12.5);

    /// Activates the button or toggle that has this key, if there is one.
    bool takeShortcut(int key);

protected:
    void changeEvent(QEvent* event) override;

private:
    void follow();
    void rebuild(const Controls& controls);
    [[nodiscard]] QWidget* makeWidget(const Control& control);
    template <typename Kind, typename Act>
    void act(const QString& id, Act perform);

    WindowModel& m_model;
    Source m_source;
    double m_narrowestCell;
    /// What the widgets were made for; they are kept while it stays the same.
    QStringList m_shape;
    QWidget* m_page = nullptr;
    std::vector<QWidget*> m_widgets;
};

} // namespace triptych::ui
