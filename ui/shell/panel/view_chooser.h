#pragma once

#include "ui/view/puzzle_kind.h"

#include <QComboBox>

namespace triptych::ui {

class Display;

/// Whether the view explains an algorithm, as opposed to showing the solution or taking part in it.
[[nodiscard]] bool isWhyView(const PuzzleKind& kind, const View& view);
/// The Why views for Watch; the questions for Predict.
[[nodiscard]] std::vector<View> viewsToChoose(const PuzzleKind& kind, Mode mode);

/// Chooses among `viewsToChoose`. It hides while there is no choice.
class ViewChooser : public QComboBox {
    Q_OBJECT

public:
    ViewChooser(Display& display, Mode mode, const QString& name);

private:
    void follow();

    Display& m_display;
    Mode m_mode;
};

} // namespace triptych::ui
