#pragma once

#include "ui/common/files/file_result.h"

#include <istream>
#include <memory>
#include <stop_token>
#include <string>

namespace triptych::ui {

/// The bytes of a file or a resource, undecoded. Reading stops as soon as `maxFileBytes` is passed.
[[nodiscard]] FileResult<std::string> readFile(const QString& path);
[[nodiscard]] FileResult<std::string> readStandardInput();
/// What stands for standard input in `FILE:LINE:COLUMN`.
[[nodiscard]] inline QString standardInputName() {
    return QStringLiteral("<stdin>");
}

/// For answers, which may be far larger than memory. After a stop request the stream ends early.
[[nodiscard]] FileResult<std::unique_ptr<std::istream>> streamFile(const QString& path,
                                                                   std::stop_token stop = {});
[[nodiscard]] FileResult<std::unique_ptr<std::istream>> streamStandardInput();

} // namespace triptych::ui
