#pragma once

#include "ui/common/programs/code_language.h"

#include <QWidget>

class QComboBox;

namespace triptych::ui {

class ListingView;
class WindowModel;

/// The model program beside the board: its language, the excerpt that the view runs, and the variables.
class CodePane : public QWidget {
    Q_OBJECT

public:
    /// The two actions each get a button.
    CodePane(WindowModel& model, QAction* previousLine, QAction* nextLine);

private:
    [[nodiscard]] QWidget* makeProgramButton();
    [[nodiscard]] CodeLanguage language() const;
    [[nodiscard]] QString wholeProgram() const;
    void saveProgram();
    void follow();

    WindowModel& m_model;
    QComboBox* m_language;
    ListingView* m_listing;
};

} // namespace triptych::ui
