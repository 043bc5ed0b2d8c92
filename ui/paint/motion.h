#pragma once

#include <QPointF>

namespace triptych::ui {

/// Starts and ends gently. Takes and gives 0 to 1.
[[nodiscard]] double eased(double fraction);

/// How far `fraction` has come through the part of a move from `begin` to `end`, from 0 to 1.
[[nodiscard]] double phase(double fraction, double begin, double end);

[[nodiscard]] QPointF between(QPointF from, QPointF to, double fraction);

} // namespace triptych::ui
