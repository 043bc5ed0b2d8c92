#pragma once

#include <QDialog>

class QPushButton;

namespace triptych::ui {

class PuzzleKind;

/// A puzzle's ladder of levels, with the progress made. It is accepted when a level is chosen.
class LevelsDialog : public QDialog {
    Q_OBJECT

public:
    LevelsDialog(const PuzzleKind& kind, QWidget* parent);

    [[nodiscard]] int chosen() const { return m_chosen; }

private:
    void showProgress();
    void askToClear();

    const PuzzleKind& m_kind;
    std::vector<QPushButton*> m_levels;
    int m_chosen = 0;
};

} // namespace triptych::ui
