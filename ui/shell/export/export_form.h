#pragma once

#include "ui/export/step_range.h"
#include "ui/paint/theme.h"
#include "ui/shell/dialogs/form.h"

#include <optional>

namespace triptych::ui {

/// Reads a field's present value, or says what is wrong with it.
template <typename Value>
using CheckedField = Field<tl::expected<Value, QString>>;

/// A form that can add the rows that the export dialogs share.
class ExportForm : public Form {
    Q_OBJECT

public:
    CheckedField<StepRange> addRange(StepRange usual, StepNumber length);
    CheckedField<QSize> addSize(QSize usual, int longestSide);
    Field<Theme> addScreenColours(const Theme& onScreen);
    Field<Theme> addPaperColours();
    Field<QString> addCaption(const QString& usual, const QString& placeholder);

private:
    Field<std::optional<StepNumber>> addStep(const QString& name, const QString& label, StepNumber usual,
                                             StepNumber length);
};

} // namespace triptych::ui
