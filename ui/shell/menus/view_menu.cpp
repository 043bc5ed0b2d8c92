#include "ui/shell/board/board_area.h"
#include "ui/shell/menus/menu_bar.h"
#include "ui/shell/preferred_language.h"
#include "ui/shell/window_model.h"

#include <QActionGroup>

namespace triptych::ui {

void MenuBar::addViewMenu(BoardArea& boardArea) {
    QMenu* menu = newMenu(QT_TR_NOOP("&View"));
    add(menu, "showSteps", QT_TR_NOOP("&Steps, code or tools"), Qt::Key_F6,
        [this] { emit pageRequested(SidePanel::Main); });
    add(menu, "showText", QT_TR_NOOP("Te&xt"), Qt::Key_F8, [this] { emit pageRequested(SidePanel::Text); });
    add(menu, "showRules", QT_TR_NOOP("&Rules"), Qt::Key_F9,
        [this] { emit pageRequested(SidePanel::Rules); });

    menu->addSeparator();
    QAction* compare = add(menu, "compare", QT_TR_NOOP("Side &by side"), Qt::CTRL | Qt::Key_D, [this] {
        Snapshot copy = m_document.session().snapshot();
        // An answer or an attempt is best compared with the solution.
        if (m_document.session().mode() != Mode::Watch) {
            copy.view.clear();
        }
        m_document.setBeside(m_document.beside() ? std::nullopt : std::optional(copy), tr("Side by side"));
    });
    keepChecked(compare, [this] { return m_document.beside() != nullptr; });
    QAction* swap =
        add(menu, "swapSides", QT_TR_NOOP("S&wap the sides"), {}, [this] { m_document.swapSides(); });
    connect(&m_model, &WindowModel::viewChanged, swap,
            [this, swap] { swap->setVisible(m_document.beside() != nullptr); });

    menu->addSeparator();
    addZoom(menu, boardArea);

    menu->addSeparator();
    Appearance& appearance = m_model.appearance();
    add(menu, "largerText", QT_TR_NOOP("&Larger text"), Qt::CTRL | Qt::Key_BracketRight,
        [&] { appearance.enlargeText(1); });
    add(menu, "smallerText", QT_TR_NOOP("S&maller text"), Qt::CTRL | Qt::Key_BracketLeft,
        [&] { appearance.enlargeText(-1); });
    addSchemes(newMenu(QT_TR_NOOP("&Theme"), menu));
    addLanguages(newMenu(QT_TR_NOOP("L&anguage"), menu));
    QAction* reducedMotion = add(menu, "reducedMotion", QT_TR_NOOP("Re&duce motion"), {},
                                 [&] { appearance.setReducedMotion(!appearance.reducedMotion()); });
    keepChecked(reducedMotion, [&] { return appearance.reducedMotion(); });
}

void MenuBar::addZoom(QMenu* menu, BoardArea& boardArea) {
    constexpr double zoomNotch = 1.4;
    add(menu, "zoomIn", QT_TR_NOOP("Zoom &in"), {}, [&] { boardArea.activeCanvas().zoom(zoomNotch); });
    action("zoomIn")->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add(menu, "zoomOut", QT_TR_NOOP("Zoom &out"), Qt::CTRL | Qt::Key_Minus,
        [&] { boardArea.activeCanvas().zoom(1 / zoomNotch); });
    add(menu, "fit", QT_TR_NOOP("&Fit"), Qt::CTRL | Qt::Key_0, [&] { boardArea.fit(); });

    QMenu* pan = newMenu(QT_TR_NOOP("&Pan"), menu);
    const auto addPan = [&](const QString& name, const char* text, Qt::Key key, QPointF direction) {
        add(pan, name, text, Qt::ALT | key,
            [&boardArea, direction] { boardArea.activeCanvas().pan(direction / -4); });
    };
    addPan("panLeft", QT_TR_NOOP("Pan left"), Qt::Key_Left, {-1, 0});
    addPan("panRight", QT_TR_NOOP("Pan right"), Qt::Key_Right, {1, 0});
    addPan("panUp", QT_TR_NOOP("Pan up"), Qt::Key_Up, {0, -1});
    addPan("panDown", QT_TR_NOOP("Pan down"), Qt::Key_Down, {0, 1});
}

void MenuBar::addSchemes(QMenu* menu) {
    Appearance& appearance = m_model.appearance();
    auto* group = new QActionGroup(this);
    const auto addScheme = [&](const QString& name, const char* text, Appearance::Scheme scheme) {
        QAction* choice = add(menu, name, text, {}, [&appearance, scheme] { appearance.setScheme(scheme); });
        group->addAction(choice)->setCheckable(true);
        choice->setChecked(appearance.scheme() == scheme);
    };
    addScheme("systemTheme", QT_TR_NOOP("As the system"), Appearance::Scheme::System);
    addScheme("lightTheme", QT_TR_NOOP("Light"), Appearance::Scheme::Light);
    addScheme("darkTheme", QT_TR_NOOP("Dark"), Appearance::Scheme::Dark);
}

void MenuBar::addLanguages(QMenu* menu) {
    auto* group = new QActionGroup(this);
    const auto addLanguage = [&](const QString& name, const Text& text, std::optional<Language> language) {
        QAction* choice = add(menu, name, text, {}, [language] { preferLanguage(language); });
        group->addAction(choice)->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, choice, [choice, language] {
            const bool asSystem = !preferredLanguage() && currentLanguage() == systemLanguage();
            choice->setChecked(asSystem ? !language : language == currentLanguage());
        });
    };
    addLanguage("systemLanguage", QT_TR_NOOP("As the system"), std::nullopt);
    // Each in its own words, for whoever cannot read the present one.
    addLanguage("english", [] { return QStringLiteral("English"); }, Language::English);
    addLanguage("vietnamese", [] { return QStringLiteral("Tiếng Việt"); }, Language::Vietnamese);
}

} // namespace triptych::ui
