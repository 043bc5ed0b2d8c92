#pragma once

#include "ui/export/material.h"

#include <QDialog>

class QLabel;

namespace triptych::ui {

/// What a dialog's fields amount to, and a few words on how it will come out.
struct MaterialDraft {
    Material material;
    QString summary{};
};

/// The frame of every export's dialog. It checks the fields at each keystroke, says in place what is wrong,
/// and goes on only once nothing is.
class MaterialDialog : public QDialog {
    Q_OBJECT

public:
    using Reader = std::function<tl::expected<MaterialDraft, QString>()>;

    /// `fields` must already hold every field that `read` looks at.
    MaterialDialog(const QString& title, QWidget* fields, Reader read, QWidget* parent);

signals:
    void chosen(const triptych::ui::Material& material);

private:
    void review();

    Reader m_read;
    QLabel* m_verdict;
    QPushButton* m_save;
};

} // namespace triptych::ui
