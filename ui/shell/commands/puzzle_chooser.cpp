#include "ui/shell/commands/puzzle_chooser.h"

#include "ui/common/wording/tr.h"
#include "ui/shell/commands/picture_list.h"
#include "ui/shell/dialogs/dialogs.h"
#include "ui/shell/look/naming.h"

#include <QLabel>

namespace triptych::ui {

const CollectedPuzzle* askForPuzzle(const std::vector<CollectedPuzzle>& puzzles, const Theme& theme,
                                    QWidget* parent) {
    std::vector<PictureList::Item> items;
    for (const auto& [firstLine, snapshot] : puzzles) {
        const QString name = Tr::tr("Puzzle %1, from line %2").arg(items.size() + 1).arg(firstLine) + '\n';
        items.push_back(snapshot ? PictureList::Item{name + snapshot->kind->title(), *snapshot}
                                 : PictureList::Item{name + Tr::tr("It has an error."), std::nullopt});
    }
    auto* list = named("puzzleList", new PictureList(items, theme));
    auto* label = new QLabel(Tr::tr("There are %n puzzle(s) here.", nullptr, list->count()));
    QDialog dialog(parent);
    layOutDialog(dialog, Tr::tr("Choose a puzzle"), {label, {list, 1}},
                 QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    list->setAccessibleName(dialog.windowTitle());
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted ? &puzzles.at(std::max(list->currentRow(), 0)) : nullptr;
}

} // namespace triptych::ui
