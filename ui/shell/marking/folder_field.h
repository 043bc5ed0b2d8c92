#pragma once

#include <QObject>

class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace triptych::ui {

/// One row of a form: a label, a folder's path, and a button to browse for it.
class FolderField : public QObject {
    Q_OBJECT

public:
    FolderField(const QString& name, QGridLayout& form, int row, QWidget* parent);

    [[nodiscard]] QString folder() const;
    /// `label` has a mnemonic. `hint` says what the folder holds, and `prompt` titles the button and its
    /// dialog.
    void setTexts(const QString& label, const QString& hint, const QString& prompt);

signals:
    void changed();
    /// Enter was pressed, or the dialog accepted.
    void chosen();

private:
    void browse();

    QLabel* m_label;
    QLineEdit* m_path;
    QPushButton* m_browse;
};

} // namespace triptych::ui
