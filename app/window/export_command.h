#pragma once

class QCommandLineParser;

/// `triptych FILE --export OUT`, which opens no window and needs no display.
namespace triptych::app {

/// `--export` and the options that go with it.
void addExportOptions(QCommandLineParser& parser);

/// Whether `--export`, or an option that is of no use without it, was given.
[[nodiscard]] bool wantsExport(const QCommandLineParser& parser);

/// Takes FILE from the positional arguments, reports on standard error, and returns the exit code.
[[nodiscard]] int runExport(const QCommandLineParser& parser);

} // namespace triptych::app
