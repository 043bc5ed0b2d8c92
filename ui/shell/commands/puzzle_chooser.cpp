#include "ui/shell/commands/puzzle_chooser.h"

#include "ui/shell/commands/picture_list.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>

namespace triptych::ui {

PuzzleChooser::PuzzleChooser(const std::vector<CollectedPuzzle>& puzzles, const Theme& theme, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Choose a puzzle"));
    std::vector<PictureList::Item> items;
    for (const auto& [firstLine, snapshot] : puzzles) {
        const QString name = tr("Puzzle %1, from line %2").arg(items.size() + 1).arg(firstLine);
        items.push_back(snapshot ? PictureList::Item{name + '\n' + snapshot->kind->title(), *snapshot}
                                 : PictureList::Item{name + '\n' + tr("It has an error."), std::nullopt});
    }
    m_list = new PictureList(items, theme);
    m_list->setObjectName("puzzleList");
    m_list->setAccessibleName(windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        new QLabel(tr("There are %n puzzle(s) here.", nullptr, static_cast<int>(puzzles.size()))));
    column->addWidget(m_list, 1);
    column->addWidget(buttons);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

int PuzzleChooser::chosen() const {
    return std::max(m_list->currentRow(), 0);
}

} // namespace triptych::ui
