#pragma once

#include <QTabBar>

namespace triptych::ui {

/// Shows a tab, or takes it out of reach of both the mouse and the keys.
inline void offerTab(QTabBar& bar, int tab, bool offered) {
    if (bar.isTabVisible(tab) != offered) {
        bar.setTabVisible(tab, offered);
        // The arrow keys skip only disabled tabs.
        bar.setTabEnabled(tab, offered);
        // Makes the bar lay its tabs out at once.
        bar.setTabText(tab, bar.tabText(tab));
    }
}

} // namespace triptych::ui
