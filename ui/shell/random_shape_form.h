#pragma once

#include "ui/view/puzzle_kind.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;

namespace triptych::ui {

/// Asks for the shape of a random puzzle, and for its seed. It is meant for a short-lived dialog, so it keeps
/// the language in which it was made.
class RandomShapeForm : public QWidget {
    Q_OBJECT

public:
    explicit RandomShapeForm(const PuzzleKind& kind, QWidget* parent = nullptr);

    [[nodiscard]] RandomShape shape() const;
    [[nodiscard]] quint64 seed() const;

    /// For rows of the dialog's own that should line up with these.
    [[nodiscard]] QFormLayout& rows() const { return *m_rows; }

private:
    void addOption(const RandomOption& option);
    void addSeed();
    void shuffle();

    QFormLayout* m_rows;
    QLineEdit* m_seed;
    QMap<QString, std::function<int()>> m_values;
};

} // namespace triptych::ui
