#include "ui/shell/menus/examples_menu.h"

#include "ui/document/document.h"
#include "ui/document/opening.h"

namespace triptych::ui {

ExamplesMenu::ExamplesMenu(Document& document, QWidget* window) : Menu(window) {
    setObjectName("examples");
    entitle(QT_TR_NOOP("E&xamples"));
    connect(this, &QMenu::aboutToShow, this, [this, &document] {
        clear();
        const PuzzleKind& kind = document.session().kind();
        for (const Example& example : kind.examples()) {
            addAction(example.title, this, [&document, &kind, example] {
                Snapshot snapshot = snapshotOf(kind, example);
                // Whoever is trying, predicting or explaining wants to go on doing so.
                if (const ViewInfo view = document.session().viewInfo();
                    &document.session().kind() == &kind && view.mode != Mode::Review) {
                    snapshot.view = view.id;
                }
                document.open(snapshot, tr("Open an example"));
            });
        }
    });
}

} // namespace triptych::ui
