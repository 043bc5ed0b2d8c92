#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace triptych::ui {

/// A failure is one translated sentence that names the file and the cause. Show it as plain text.
template <typename Value>
using FileResult = tl::expected<Value, QString>;

} // namespace triptych::ui
