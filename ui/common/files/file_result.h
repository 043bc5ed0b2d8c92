#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace triptych::ui {

/// A failure is a translated sentence that names the cause, and the file if there is one. Show it as plain
/// text.
template <typename Value>
using FileResult = tl::expected<Value, QString>;

} // namespace triptych::ui
