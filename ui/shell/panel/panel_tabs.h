#pragma once

#include "ui/view/puzzle_kind.h"

#include <QWidget>

class QTabBar;

namespace triptych::ui {

class WindowModel;

/// Shows one page at a time, and only those that suit the mode. Choosing Why or Steps also changes the view.
class PanelTabs : public QWidget {
    Q_OBJECT

public:
    enum Page { Steps, Why, Text, Rules, LessonScenes };

    /// One widget a page, in order.
    PanelTabs(WindowModel& model, const std::vector<QWidget*>& pages);

    /// As if the person had chosen its tab.
    void choose(Page page);

private:
    void follow();
    void showPage(Page page);

    WindowModel& m_model;
    QTabBar* m_tabs;
    /// Not in a stacked layout, where hidden pages would claim room too.
    std::vector<QWidget*> m_pages;
    QMap<QString, QString> m_lastWhyViews;
    Mode m_mode = Mode::Watch;
    /// The person's own choice of a page that goes with any view.
    std::optional<Page> m_pinned;
};

} // namespace triptych::ui
