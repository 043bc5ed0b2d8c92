#include "ui/shell/commands/recovery_dialog.h"

#include "ui/common/wording/tr.h"
#include "ui/document/opening.h"
#include "ui/shell/commands/picture_list.h"
#include "ui/shell/dialogs/dialogs.h"
#include "ui/shell/look/naming.h"

#include <QLabel>
#include <QPushButton>

namespace triptych::ui {

namespace {

PictureList::Item listItemOf(const Recovery::Copy& copy) {
    const QString time = copy.time.toString(u"yyyy-MM-dd HH:mm");
    const FileResult<SavedWork> work = workFromFile(copy.path);
    if (!work) {
        return {Tr::tr("A copy that cannot be read") + '\n' + time, std::nullopt};
    }
    QStringList parts;
    if (!work->lesson.empty()) {
        parts += Tr::tr("A lesson of %n scene(s)", nullptr, static_cast<int>(work->lesson.size()));
    }
    for (const Snapshot& puzzle : work->puzzles) {
        parts += puzzle.kind->title();
    }
    return {parts.join(", ") + '\n' + time, work->firstSnapshot()};
}

} // namespace

std::optional<Recovery::Copy> askForCopy(Recovery& recovery, const Theme& theme, QWidget* parent) {
    const std::vector<Recovery::Copy> copies = recovery.copies();
    std::vector<PictureList::Item> items;
    std::ranges::transform(copies, std::back_inserter(items), listItemOf);
    auto* list = named("copies", new PictureList(items, theme));
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    auto* label = new QLabel(copies.empty() ? Tr::tr("There is no unsaved work from earlier.")
                                            : Tr::tr("This work was never saved to a file."));

    QDialog dialog(parent);
    QDialogButtonBox* buttons =
        layOutDialog(dialog, Tr::tr("Unsaved work"), {label, {list, 1}}, QDialogButtonBox::Close);
    list->setAccessibleName(dialog.windowTitle());
    auto* bringBack = named("bringBackChosen", new QPushButton(Tr::tr("&Bring it back")));
    auto* discard = named("discardChosen", new QPushButton(Tr::tr("&Discard the selected")));
    buttons->addButton(bringBack, QDialogButtonBox::AcceptRole);
    buttons->addButton(discard, QDialogButtonBox::ActionRole);

    const auto followSelection = [=] {
        bringBack->setEnabled(list->selectedItems().size() == 1);
        discard->setEnabled(!list->selectedItems().isEmpty());
    };
    followSelection();
    QObject::connect(list, &QListWidget::itemSelectionChanged, &dialog, followSelection);
    QObject::connect(list, &QListWidget::itemDoubleClicked, bringBack, &QPushButton::click);
    QObject::connect(discard, &QPushButton::clicked, &dialog, [&] {
        for (QListWidgetItem* item : list->selectedItems()) {
            recovery.discard(copies.at(list->row(item)));
            item->setSelected(false);
            item->setHidden(true);
        }
    });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return copies.at(list->row(list->selectedItems().value(0)));
}

} // namespace triptych::ui
