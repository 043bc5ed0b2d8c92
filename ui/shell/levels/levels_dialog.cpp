#include "ui/shell/levels/levels_dialog.h"

#include "ui/shell/levels/level_progress.h"
#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/naming.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace triptych::ui {

LevelsDialog::LevelsDialog(const PuzzleKind& kind, QWidget* parent) : QDialog(parent), m_kind(kind) {
    constexpr int levelsInRow = 6;
    setWindowTitle(tr("Levels: %1").arg(kind.title()));
    auto* grid = new QGridLayout;
    const QStringList ideas = kind.levelIdeas();
    for (int level = 0; level < ideas.size(); ++level) {
        QPushButton* button = m_levels.emplace_back(new QPushButton);
        button->setObjectName("level" + QString::number(level + 1));
        button->setMinimumSize(QSize(9, 6) * fontMetrics().height() / 2);
        button->setToolTip(plainToolTip(ideas[level]));
        connect(button, &QPushButton::clicked, this, [this, level] {
            m_chosen = level;
            accept();
        });
        grid->addWidget(button, level / levelsInRow, level % levelsInRow);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* clear = buttons->addButton(tr("Clear all &progress"), QDialogButtonBox::ResetRole);
    clear->setObjectName("clearProgress");
    connect(clear, &QPushButton::clicked, this, &LevelsDialog::askToClear);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addLayout(grid);
    column->addWidget(new QLabel(tr("✓ finished     ★ finished in the best possible way")));
    column->addWidget(buttons);
    showProgress();
}

void LevelsDialog::showProgress() {
    const QStringList marks{{}, QStringLiteral(" ✓"), QStringLiteral(" ★")};
    bool nextFound = false;
    for (int level = 0; level < std::ssize(m_levels); ++level) {
        const Finish finish = levelProgress(m_kind, level);
        const bool isNext = finish == Finish::NotYet && !std::exchange(nextFound, true);
        m_levels[level]->setText(QString::number(level + 1) + marks[static_cast<int>(finish)]);
        m_levels[level]->setProperty(FlatStyle::primary, isNext);
        if (isNext) {
            m_levels[level]->setFocus();
        }
    }
    update();
}

void LevelsDialog::askToClear() {
    if (QMessageBox::question(this, "Triptych",
                              tr("Forget which levels have been finished, in every puzzle?"),
                              QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes) {
        clearLevelProgress();
        showProgress();
    }
}

} // namespace triptych::ui
