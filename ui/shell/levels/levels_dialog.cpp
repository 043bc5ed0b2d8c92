#include "ui/shell/levels/levels_dialog.h"

#include "ui/common/wording/tr.h"
#include "ui/shell/dialogs/dialogs.h"
#include "ui/shell/levels/level_progress.h"
#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/naming.h"

#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace triptych::ui {

namespace {

void showProgress(const PuzzleKind& kind, const QList<QPushButton*>& levels) {
    const QStringList marks{{}, QStringLiteral(" ✓"), QStringLiteral(" ★")};
    bool nextFound = false;
    for (int level = 0; level < levels.size(); ++level) {
        const Finish finish = levelProgress(kind, level);
        const bool isNext = finish == Finish::NotYet && !std::exchange(nextFound, true);
        levels[level]->setText(QString::number(level + 1) + marks[static_cast<int>(finish)]);
        levels[level]->setProperty(FlatStyle::primary, isNext);
        if (isNext) {
            levels[level]->setFocus();
        }
    }
}

} // namespace

std::optional<int> askForLevel(const PuzzleKind& kind, QWidget* parent) {
    constexpr int levelsInRow = 6;
    QDialog dialog(parent);
    std::optional<int> chosen;
    QList<QPushButton*> levels;
    auto* grid = new QGridLayout;
    const QStringList ideas = kind.levelIdeas();
    for (int level = 0; level < ideas.size(); ++level) {
        QPushButton* button =
            levels.emplace_back(named("level" + QString::number(level + 1), new QPushButton));
        button->setMinimumSize(QSize(9, 6) * dialog.fontMetrics().height() / 2);
        button->setToolTip(plainToolTip(ideas[level]));
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, level] {
            chosen = level;
            dialog.accept();
        });
        grid->addWidget(button, level / levelsInRow, level % levelsInRow);
    }
    auto* legend = new QLabel(Tr::tr("✓ finished     ★ finished in the best possible way"));
    QDialogButtonBox* buttons =
        layOutDialog(dialog, Tr::tr("Levels: %1").arg(kind.title()), {grid, legend}, QDialogButtonBox::Close);
    QPushButton* clear = buttons->addButton(Tr::tr("Clear all &progress"), QDialogButtonBox::ResetRole);
    QObject::connect(named("clearProgress", clear), &QPushButton::clicked, &dialog, [&] {
        const QString question = Tr::tr("Forget which levels have been finished, in every puzzle?");
        if (QMessageBox::question(&dialog, "Triptych", question, QMessageBox::Yes | QMessageBox::Cancel) ==
            QMessageBox::Yes) {
            clearLevelProgress();
            showProgress(kind, levels);
            dialog.update();
        }
    });
    showProgress(kind, levels);
    dialog.exec();
    return chosen;
}

} // namespace triptych::ui
