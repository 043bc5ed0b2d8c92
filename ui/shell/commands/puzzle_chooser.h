#pragma once

#include "ui/document/opening.h"

#include <QDialog>

class QListWidget;

namespace triptych::ui {

/// Asks which puzzle to open, of a text that holds several.
class PuzzleChooser : public QDialog {
    Q_OBJECT

public:
    PuzzleChooser(const std::vector<CollectedPuzzle>& puzzles, const Theme& theme, QWidget* parent);

    [[nodiscard]] int chosen() const;

private:
    QListWidget* m_list = nullptr;
};

} // namespace triptych::ui
