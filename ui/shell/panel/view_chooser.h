#pragma once

#include "ui/view/puzzle_kind.h"

#include <QComboBox>

namespace triptych::ui {

class WindowModel;

/// Whether the view explains an algorithm, as opposed to showing the solution or taking part in it.
[[nodiscard]] bool isWhyView(const PuzzleKind& kind, const ViewInfo& view);
/// The Why views for Watch; the questions for Predict.
[[nodiscard]] std::vector<ViewInfo> viewsToChoose(const PuzzleKind& kind, Mode mode);

/// Chooses among `viewsToChoose`. It hides while there is no choice.
class ViewChooser : public QComboBox {
    Q_OBJECT

public:
    ViewChooser(WindowModel& model, Mode mode, const QString& name);

private:
    void follow();

    WindowModel& m_model;
    Mode m_mode;
};

} // namespace triptych::ui
