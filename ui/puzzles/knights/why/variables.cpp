#include "ui/puzzles/knights/why/variables.h"

#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {

Variable squareVariable(const QString& name, std::optional<Cell> square) {
    return square ? Variable{name, {{nameOf(*square), square}}} : Variable{name, {}};
}

Variable movesVariable(const QString& name, std::optional<Cell> square, std::optional<int> moves) {
    const QString text = moves && moves != noTotal ? QString::number(*moves) : QStringLiteral("∞");
    return square ? Variable{name, {{text, square}}} : Variable{name, {}};
}

Variable numberVariable(const QString& name, std::optional<int> number) {
    return number ? Variable{name, {{QString::number(*number)}}} : Variable{name, {}};
}

} // namespace triptych::ui::knights
