#pragma once

#include <QWidget>

#include <functional>

class QFormLayout;

namespace triptych::ui {

/// Reads a field's present value.
template <typename Value>
using Field = std::function<Value()>;

/// Labelled fields, one to a row. It is meant for a short-lived dialog, so it keeps the language in which it
/// was made.
class Form : public QWidget {
public:
    Form();

    /// The label is also the field's accessible name. A `companion` stands beside the field.
    void addRow(const QString& label, QWidget* field, const QString& toolTip, QWidget* companion = nullptr);
    /// Gives the index of the option chosen.
    Field<int> addChoice(const QString& name, const QString& label, const QString& toolTip,
                         const QStringList& options, int chosen = 0);

private:
    QFormLayout* m_rows;
};

} // namespace triptych::ui
