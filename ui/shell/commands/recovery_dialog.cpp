#include "ui/shell/commands/recovery_dialog.h"

#include "ui/document/opening.h"
#include "ui/shell/commands/picture_list.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace triptych::ui {

namespace {

PictureList::Item listItemOf(const Recovery::Copy& copy) {
    const QString time = copy.time.toString(u"yyyy-MM-dd HH:mm");
    const FileResult<SavedWork> work = workFromFile(copy.path);
    if (!work) {
        return {RecoveryDialog::tr("A copy that cannot be read") + '\n' + time, std::nullopt};
    }
    QStringList parts;
    if (!work->lesson.empty()) {
        parts +=
            RecoveryDialog::tr("A lesson of %n scene(s)", nullptr, static_cast<int>(work->lesson.size()));
    }
    for (const Snapshot& puzzle : work->puzzles) {
        parts += puzzle.kind->title();
    }
    return {parts.join(", ") + '\n' + time, work->firstSnapshot()};
}

} // namespace

RecoveryDialog::RecoveryDialog(Recovery& recovery, const Theme& theme, QWidget* parent)
    : QDialog(parent), m_recovery(recovery), m_copies(recovery.copies()) {
    setObjectName("recoveryDialog");
    setWindowTitle(tr("Unsaved work"));
    std::vector<PictureList::Item> items;
    std::ranges::transform(m_copies, std::back_inserter(items), listItemOf);
    m_list = new PictureList(items, theme);
    m_list->setObjectName("copies");
    m_list->setAccessibleName(windowTitle());
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* bringBack = buttons->addButton(tr("&Bring it back"), QDialogButtonBox::AcceptRole);
    QPushButton* discard = buttons->addButton(tr("&Discard the selected"), QDialogButtonBox::ActionRole);
    bringBack->setObjectName("bringBackChosen");
    discard->setObjectName("discardChosen");
    auto* column = new QVBoxLayout(this);
    column->addWidget(new QLabel(m_copies.empty() ? tr("There is no unsaved work from earlier.")
                                                  : tr("This work was never saved to a file.")));
    column->addWidget(m_list, 1);
    column->addWidget(buttons);

    const auto followSelection = [this, bringBack, discard] {
        bringBack->setEnabled(m_list->selectedItems().size() == 1);
        discard->setEnabled(!m_list->selectedItems().isEmpty());
    };
    followSelection();
    connect(m_list, &QListWidget::itemSelectionChanged, this, followSelection);
    connect(m_list, &QListWidget::itemDoubleClicked, bringBack, &QPushButton::click);
    connect(discard, &QPushButton::clicked, this, &RecoveryDialog::discardSelected);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

const Recovery::Copy& RecoveryDialog::chosen() const {
    return m_copies.at(m_list->row(m_list->selectedItems().value(0)));
}

void RecoveryDialog::discardSelected() {
    for (QListWidgetItem* item : m_list->selectedItems()) {
        m_recovery.discard(m_copies.at(m_list->row(item)));
        item->setSelected(false);
        item->setHidden(true);
    }
}

} // namespace triptych::ui
