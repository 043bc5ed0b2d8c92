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
    explicit CodePane(WindowModel& model);

    /// "Previous line" and "Next line", for a menu.
    [[nodiscard]] QList<QAction*> lineActions() const { return {m_previousLine, m_nextLine}; }

private:
    [[nodiscard]] QWidget* makeLineButton(QAction* action);
    [[nodiscard]] QWidget* makeProgramButton();
    [[nodiscard]] CodeLanguage language() const;
    [[nodiscard]] QString wholeProgram() const;
    void saveProgram();
    void follow();

    WindowModel& m_model;
    QComboBox* m_language;
    ListingView* m_listing;
    QAction* m_previousLine;
    QAction* m_nextLine;
};

} // namespace triptych::ui
