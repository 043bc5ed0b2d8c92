#include "ui/paint/motion.h"

#include <algorithm>

namespace triptych::ui {

double eased(double fraction) {
    return fraction * fraction * (3 - 2 * fraction);
}

double phase(double fraction, double begin, double end) {
    return std::clamp((fraction - begin) / (end - begin), 0.0, 1.0);
}

QPointF between(QPointF from, QPointF to, double fraction) {
    return from + (to - from) * fraction;
}

} // namespace triptych::ui
