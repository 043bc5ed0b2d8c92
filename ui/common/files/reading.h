#pragma once

#include "ui/common/files/file_result.h"

#include <istream>
#include <memory>
#include <stop_token>
#include <string>

namespace triptych::ui {

/// As UTF-8. A byte-order mark tells UTF-16 and UTF-32, and bytes that make no character become U+FFFD.
[[nodiscard]] std::string decodeText(const QByteArray& bytes);

/// The text of a file or a resource, as UTF-8. Reading stops as soon as `maxFileBytes` is passed.
[[nodiscard]] FileResult<std::string> readFile(const QString& path);
[[nodiscard]] FileResult<std::string> readStandardInput();
/// What stands for standard input in `FILE:LINE:COLUMN`.
[[nodiscard]] inline QString standardInputName() {
    return QStringLiteral("<stdin>");
}

/// For answers, which may be far larger than memory. The stream gives UTF-8. It ends early after a stop
/// request, and becomes `bad()` if the disk fails.
[[nodiscard]] FileResult<std::unique_ptr<std::istream>> streamFile(const QString& path,
                                                                   std::stop_token stop = {});
[[nodiscard]] FileResult<std::unique_ptr<std::istream>> streamStandardInput();

/// At most so many bytes from the start of a file. It is empty if the file cannot be read.
[[nodiscard]] QByteArray startOfFile(const QString& path, qint64 most);
[[nodiscard]] QByteArray endOfFile(const QString& path, qint64 most);

} // namespace triptych::ui
