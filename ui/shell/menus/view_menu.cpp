#include "ui/shell/menus/view_menu.h"

#include "ui/shell/board/board_area.h"
#include "ui/shell/board/canvas_widget.h"
#include "ui/shell/panel/side_panel.h"
#include "ui/shell/preferred_language.h"
#include "ui/shell/window_model.h"

#include <QActionGroup>

namespace triptych::ui {

ViewMenu::ViewMenu(WindowModel& model, BoardArea& boardArea, SidePanel& panel, QWidget* window)
    : Menu(window) {
    entitle(QT_TR_NOOP("&View"));
    Appearance& appearance = model.appearance();
    addPanelPages(panel);
    addSeparator();
    addComparison(model);
    addSeparator();
    addZoom(boardArea);
    addSeparator();
    add("largerText", QT_TR_NOOP("&Larger text"), Qt::CTRL | Qt::Key_BracketRight,
        [&] { appearance.enlargeText(1); });
    add("smallerText", QT_TR_NOOP("S&maller text"), Qt::CTRL | Qt::Key_BracketLeft,
        [&] { appearance.enlargeText(-1); });
    addSchemes(model);
    addLanguages();
    QAction* reducedMotion = add("reducedMotion", QT_TR_NOOP("Re&duce motion"), {},
                                 [&] { appearance.setReducedMotion(!appearance.reducedMotion()); });
    reducedMotion->setCheckable(true);
    reducedMotion->setChecked(appearance.reducedMotion());
}

void ViewMenu::addPanelPages(SidePanel& panel) {
    add("showSteps", QT_TR_NOOP("&Steps, code or tools"), Qt::Key_F6,
        [&] { panel.showPage(SidePanel::Main); });
    add("showText", QT_TR_NOOP("Te&xt"), Qt::Key_F8, [&] { panel.showPage(SidePanel::Text); });
    add("showRules", QT_TR_NOOP("&Rules"), Qt::Key_F9, [&] { panel.showPage(SidePanel::Rules); });
}

void ViewMenu::addComparison(WindowModel& model) {
    Document& document = model.document();
    QAction* compare = add("compare", QT_TR_NOOP("Side &by side"), Qt::CTRL | Qt::Key_D, [&document] {
        Snapshot copy = document.session().snapshot();
        // An answer or an attempt is best compared with the solution.
        if (document.session().mode() != Mode::Watch) {
            copy.view.clear();
        }
        document.setBeside(document.beside() ? std::nullopt : std::optional(copy), tr("Side by side"));
    });
    QAction* swap =
        add("swapSides", QT_TR_NOOP("S&wap the sides"), {}, [&document] { document.swapSides(); });
    compare->setCheckable(true);
    connect(&model, &WindowModel::viewChanged, this, [&document, compare, swap] {
        compare->setChecked(document.beside() != nullptr);
        swap->setVisible(document.beside() != nullptr);
    });
}

void ViewMenu::addZoom(BoardArea& boardArea) {
    constexpr double zoomNotch = 1.4;
    add("zoomIn", QT_TR_NOOP("Zoom &in"), {}, [&] {
        boardArea.activeCanvas().zoom(zoomNotch);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add("zoomOut", QT_TR_NOOP("Zoom &out"), Qt::CTRL | Qt::Key_Minus,
        [&] { boardArea.activeCanvas().zoom(1 / zoomNotch); });
    add("fit", QT_TR_NOOP("&Fit"), Qt::CTRL | Qt::Key_0, [&] { boardArea.fit(); });

    QMenu* pan = addSubmenu(QT_TR_NOOP("&Pan"));
    const auto addPan = [&](const QString& name, const char* text, Qt::Key key, QPointF direction) {
        add(pan, name, translated(text), Qt::ALT | key,
            [&boardArea, direction] { boardArea.activeCanvas().pan(direction / -4); });
    };
    addPan("panLeft", QT_TR_NOOP("Pan left"), Qt::Key_Left, {-1, 0});
    addPan("panRight", QT_TR_NOOP("Pan right"), Qt::Key_Right, {1, 0});
    addPan("panUp", QT_TR_NOOP("Pan up"), Qt::Key_Up, {0, -1});
    addPan("panDown", QT_TR_NOOP("Pan down"), Qt::Key_Down, {0, 1});
}

void ViewMenu::addSchemes(WindowModel& model) {
    Appearance& appearance = model.appearance();
    QMenu* menu = addSubmenu(QT_TR_NOOP("&Theme"));
    auto* group = new QActionGroup(this);
    const auto addScheme = [&](const QString& name, const char* text, Appearance::Scheme scheme) {
        QAction* choice =
            add(menu, name, translated(text), {}, [&appearance, scheme] { appearance.setScheme(scheme); });
        group->addAction(choice)->setCheckable(true);
        choice->setChecked(appearance.scheme() == scheme);
    };
    addScheme("systemTheme", QT_TR_NOOP("As the system"), Appearance::Scheme::System);
    addScheme("lightTheme", QT_TR_NOOP("Light"), Appearance::Scheme::Light);
    addScheme("darkTheme", QT_TR_NOOP("Dark"), Appearance::Scheme::Dark);
}

void ViewMenu::addLanguages() {
    QMenu* menu = addSubmenu(QT_TR_NOOP("L&anguage"));
    auto* group = new QActionGroup(this);
    const auto addLanguage = [&](const QString& name, const Text& text, std::optional<Language> language) {
        QAction* choice = add(menu, name, text, {}, [language] { preferLanguage(language); });
        group->addAction(choice)->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, choice, [choice, language] {
            const bool asSystem = !preferredLanguage() && currentLanguage() == systemLanguage();
            choice->setChecked(asSystem ? !language : language == currentLanguage());
        });
    };
    addLanguage("systemLanguage", translated(QT_TR_NOOP("As the system")), std::nullopt);
    // Each in its own words, for whoever cannot read the present one.
    addLanguage("english", [] { return QStringLiteral("English"); }, Language::English);
    addLanguage("vietnamese", [] { return QStringLiteral("Tiếng Việt"); }, Language::Vietnamese);
}

} // namespace triptych::ui
