#include "ui/shell/look/tab_bar.h"

#include <algorithm>

namespace triptych::ui {

TabBar::TabBar(const QString& name, std::vector<double> widths) : m_widths(std::move(widths)) {
    setObjectName(name);
    setDrawBase(false);
    setExpanding(false);
    setUsesScrollButtons(false);
    setElideMode(Qt::ElideNone);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    while (count() < std::ssize(m_widths)) {
        addTab({});
    }
}

void TabBar::offerTab(int tab, bool offered) {
    if (isTabVisible(tab) != offered) {
        setTabVisible(tab, offered);
        // The arrow keys skip only disabled tabs.
        setTabEnabled(tab, offered);
        // Makes the bar lay its tabs out at once.
        setTabText(tab, tabText(tab));
    }
}

int TabBar::fullWidth() const {
    int total = 0;
    for (int tab = 0; tab < count(); ++tab) {
        total += tabSizeHint(tab).width();
    }
    return total;
}

QSize TabBar::tabSizeHint(int tab) const {
    const int textSize = font().pixelSize();
    const int needed = fontMetrics().horizontalAdvance(tabText(tab)) + textSize / 2;
    return {std::max(needed, qRound(m_widths.at(tab) * textSize)), textSize * 5 / 2};
}

} // namespace triptych::ui
