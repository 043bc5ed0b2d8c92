#include "ui/shell/programs/run_preferences.h"

#include "ui/common/wording/language.h"
#include "ui/shell/dialogs/dialogs.h"
#include "ui/shell/dialogs/form.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/widgets.h"

#include <QDoubleSpinBox>
#include <QMessageBox>
#include <QSettings>

namespace triptych::ui {

namespace {

constexpr auto timeLimitKey = "programs/milliseconds";
constexpr auto memoryLimitKey = "programs/megabytes";
constexpr auto fileNameKey = "programs/fileName";
constexpr int leastMegabytes = 8;
constexpr int mostMegabytes = 65'536;

QString compilerKey(const Compiler& compiler) {
    return "programs/compiler/" + compiler.name;
}

RunSettings rememberedRunSettings() {
    const QSettings saved;
    RunSettings settings;
    if (const int milliseconds = saved.value(timeLimitKey).toInt(); milliseconds > 0) {
        settings.timeLimit = std::chrono::milliseconds(milliseconds);
    }
    if (const int megabytes = saved.value(memoryLimitKey).toInt(); megabytes > 0) {
        settings.memoryLimitBytes = std::clamp(megabytes, leastMegabytes, mostMegabytes) * megabyte;
    }
    if (const QString name = saved.value(fileNameKey).toString(); !name.isEmpty()) {
        settings.fileNames += name;
    }
    for (const Compiler& compiler : compilers()) {
        if (const QString path = saved.value(compilerKey(compiler)).toString(); !path.isEmpty()) {
            settings.compilerPaths.insert(compiler.name, path);
        }
    }
    return settings;
}

void addCompilerRow(QDialog& dialog, Form& form, const Compiler& compiler, const CompilerPaths& paths) {
    auto* path =
        named("path-" + compiler.name, new QLineEdit(QDir::toNativeSeparators(paths.value(compiler.name))));
    auto* browse = new QPushButton(RunPreferences::tr("Choose…"));
    path->setPlaceholderText(
        QDir::toNativeSeparators(locateCompiler(compiler, {}).value_or(RunPreferences::tr("not found"))));
    browse->setAutoDefault(false);
    form.addRow(compiler.name, path, RunPreferences::tr("Leave it empty to look in the usual places"),
                browse);
    QObject::connect(browse, &QPushButton::clicked, path, [&dialog, &compiler, path] {
        if (const QString chosen = QFileDialog::getOpenFileName(&dialog, compiler.name, path->text());
            !chosen.isEmpty()) {
            path->setText(QDir::toNativeSeparators(chosen));
        }
    });
    QObject::connect(&dialog, &QDialog::accepted, path, [&compiler, path] {
        QSettings().setValue(compilerKey(compiler),
                             QDir::fromNativeSeparators(path->text().trimmed().remove(u'"')));
    });
}

} // namespace

void RunPreferences::edit(QWidget* parent) {
    const RunSettings settings = rememberedRunSettings();
    QDialog dialog(parent);
    dialog.setMinimumWidth(dialog.fontMetrics().height() * 30);
    auto* seconds = new QDoubleSpinBox;
    seconds->setRange(0, 600);
    seconds->setLocale(currentLocale());
    seconds->setSpecialValueText(tr("as in the task"));
    seconds->setValue(
        std::chrono::duration<double>(settings.timeLimit.value_or(std::chrono::seconds(0))).count());
    QSpinBox* megabytes = newSpinBox("memoryLimit", leastMegabytes, mostMegabytes,
                                     static_cast<int>(settings.memoryLimitBytes / megabyte));
    auto* name = new QLineEdit(settings.fileNames.value(0));
    restrictInput(name, R"([\w-]*)");

    auto* form = new Form;
    form->addRow(tr("Seconds for one input"), seconds,
                 tr("Processor time. Type 0 for the task's own limit."));
    form->addRow(tr("Megabytes of memory"), megabytes, tr("For one input"));
    form->addRow(tr("Another file name"), name, tr("Programs may also read NAME.INP and write NAME.OUT"));
    for (const Compiler& compiler : compilers()) {
        addCompilerRow(dialog, *form, compiler, settings.compilerPaths);
    }
    layOutDialog(dialog, tr("Limits and compilers"), {form}, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (dialog.exec() == QDialog::Accepted) {
        QSettings saved;
        saved.setValue(timeLimitKey, qRound(seconds->value() * 1000));
        saved.setValue(memoryLimitKey, megabytes->value());
        saved.setValue(fileNameKey, name->text());
    }
}

std::optional<RunSettings> RunPreferences::forRunning(Whose whose, QWidget* parent) {
    RunSettings settings = rememberedRunSettings();
    const FileResult<void> sandbox = platformConfines() ? checkConfinement() : tl::unexpected(QString());
    settings.isConfined = sandbox.has_value();
    if (sandbox || (!platformConfines() && whose == Whose::Own)) {
        return settings;
    }
    const QString why = platformConfines() ? tr("The sandbox cannot start: %1").arg(sandbox.error())
                                           : tr("This system has no sandbox.");
    QMessageBox box(
        QMessageBox::Warning, "Triptych",
        why + "\n\n" +
            tr("Programs would run with your own rights: they could read and change your files. Run them only if you trust them."),
        QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* run = box.addButton(tr("&Run anyway"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == run ? std::optional(settings) : std::nullopt;
}

} // namespace triptych::ui
