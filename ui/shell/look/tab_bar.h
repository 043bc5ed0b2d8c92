#pragma once

#include <QTabBar>

#include <vector>

namespace triptych::ui {

/// A tab bar that never elides, and whose tabs keep their widths whatever the language.
class TabBar : public QTabBar {
public:
    /// One tab for each width, given in multiples of the text size. A longer title widens its tab.
    TabBar(const QString& name, std::vector<double> widths);

    /// Shows a tab, or takes it out of reach of both the mouse and the keys.
    void offerTab(int tab, bool offered);
    /// With every tab on offer.
    [[nodiscard]] int fullWidth() const;

protected:
    [[nodiscard]] QSize tabSizeHint(int tab) const override;
    [[nodiscard]] QSize minimumTabSizeHint(int tab) const override { return tabSizeHint(tab); }

private:
    std::vector<double> m_widths;
};

} // namespace triptych::ui
