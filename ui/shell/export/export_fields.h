#pragma once

#include "ui/export/step_range.h"
#include "ui/paint/theme.h"

#include <QCoreApplication>
#include <QSize>

#include <functional>
#include <optional>

class QFormLayout;

namespace triptych::ui {

/// Reads a field's present value.
template <typename Value>
using Field = std::function<Value()>;
/// Or says what is wrong with it.
template <typename Value>
using CheckedField = Field<tl::expected<Value, QString>>;

/// Adds to a form the rows that the export dialogs share.
class ExportFields {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::ExportFields)

public:
    explicit ExportFields(QFormLayout& form) : m_form(form) {}

    /// Gives the index of the option chosen.
    Field<int> addChoice(const QString& name, const QString& label, const QString& toolTip,
                         const QStringList& options);
    CheckedField<StepRange> addRange(StepRange usual, StepNumber length);
    CheckedField<QSize> addSize(QSize usual, int longestSide);
    Field<Theme> addScreenColours(const Theme& onScreen);
    Field<Theme> addPaperColours();
    Field<QString> addCaption(const QString& usual, const QString& placeholder);

private:
    Field<std::optional<StepNumber>> addStep(const QString& name, const QString& label, StepNumber usual,
                                             StepNumber length);

    QFormLayout& m_form;
};

} // namespace triptych::ui
