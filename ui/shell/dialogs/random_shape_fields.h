#pragma once

#include "ui/shell/dialogs/form.h"
#include "ui/view/puzzle_kind.h"

#include <QCoreApplication>

class QLineEdit;

namespace triptych::ui {

/// The rows of a form that ask for the shape of a random puzzle, and for its seed.
class RandomShapeFields {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::RandomShapeFields)

public:
    RandomShapeFields(Form& form, const PuzzleKind& kind);

    [[nodiscard]] RandomShape shape() const;
    [[nodiscard]] quint64 seed() const;

private:
    QLineEdit* m_seed;
    QMap<QString, Field<int>> m_options;
};

} // namespace triptych::ui
