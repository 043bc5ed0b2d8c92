#include "ui/shell/export/export_form.h"

#include "ui/common/wording/numbers.h"
#include "ui/export/size_limits.h"
#include "ui/shell/look/naming.h"

#include <QComboBox>
#include <QLineEdit>

#include <array>

namespace triptych::ui {

CheckedField<StepRange> ExportForm::addRange(StepRange usual, StepNumber length) {
    const auto first = addStep("first", tr("From step"), usual.first, length);
    const auto last = addStep("last", tr("To step"), usual.last, length);
    return [=]() -> tl::expected<StepRange, QString> {
        if (!first() || !last()) {
            return tl::unexpected(tr("A step is a whole number from 0 to %1.").arg(formatCount(length)));
        }
        return fitted({*first(), *last()}, length);
    };
}

CheckedField<QSize> ExportForm::addSize(QSize usual, int longestSide) {
    const auto nameOf = [](QSize size) { return QString("%1 × %2").arg(size.width()).arg(size.height()); };
    auto* choice = named("size", new QComboBox);
    choice->setEditable(true);
    choice->setInsertPolicy(QComboBox::NoInsert);
    for (const QSize size :
         std::to_array<QSize>({{960, 540}, {1024, 768}, {1280, 720}, {1920, 1080}, {3840, 2160}})) {
        if (checkSize(size, longestSide)) {
            choice->addItem(nameOf(size));
        }
    }
    choice->setCurrentIndex(choice->findText(nameOf(usual)));
    addRow(tr("Size"), choice, tr("Width and height in pixels: choose a size or type one"));
    return [choice, longestSide] { return readSize(choice->currentText(), longestSide); };
}

Field<Theme> ExportForm::addScreenColours(const Theme& onScreen) {
    const Field<int> chosen = addChoice("colours", tr("Colours"), tr("Black and white suits a photocopier"),
                                        {tr("As on screen"), tr("Light"), tr("Dark"), tr("Black and white")});
    return [=] { return std::array{onScreen, lightTheme(), darkTheme(), printTheme()}.at(chosen()); };
}

Field<Theme> ExportForm::addPaperColours() {
    const Field<int> chosen = addChoice("colours", tr("Colours"), tr("Black and white suits a photocopier"),
                                        {tr("Black and white"), tr("In colour")});
    return [=] { return chosen() == 0 ? printTheme() : lightTheme(); };
}

Field<QString> ExportForm::addCaption(const QString& usual, const QString& placeholder) {
    auto* edit = named("caption", new QLineEdit(usual));
    edit->setPlaceholderText(placeholder);
    edit->setCursorPosition(0);
    addRow(tr("Caption"), edit, tr("Your own words, as plain text"));
    return [edit] { return edit->text().trimmed(); };
}

Field<std::optional<StepNumber>> ExportForm::addStep(const QString& name, const QString& label,
                                                     StepNumber usual, StepNumber length) {
    // A spin box stops at 31 bits.
    auto* edit = named(name, new QLineEdit(formatCount(usual)));
    addRow(label, edit, tr("From 0, the start, to %1").arg(formatCount(length)));
    return [edit] { return parseCount(edit->text()); };
}

} // namespace triptych::ui
