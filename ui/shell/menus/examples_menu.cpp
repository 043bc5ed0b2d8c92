#include "ui/document/document.h"
#include "ui/document/opening.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/menus/menu_bar.h"

namespace triptych::ui {

void MenuBar::addExamplesMenu() {
    QMenu* menu = named("examples", newMenu(QT_TR_NOOP("E&xamples")));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        const PuzzleKind& kind = m_document.session().kind();
        for (const Example& example : kind.examples()) {
            menu->addAction(example.title, this, [this, &kind, example] {
                Snapshot snapshot = snapshotOf(kind, example);
                // Whoever is trying, predicting or explaining wants to go on doing so.
                if (const Session& session = m_document.session();
                    &session.kind() == &kind && session.mode() != Mode::Review) {
                    snapshot.view = session.viewId();
                }
                m_document.open(snapshot, tr("Open an example"));
            });
        }
    });
}

} // namespace triptych::ui
