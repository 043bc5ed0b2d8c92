#include "core/knights/puzzle.h"

namespace triptych::knights {

std::string columnName(int column) {
    std::string name;
    for (int rest = column; rest >= 0; rest = rest / 26 - 1) {
        name.insert(name.begin(), static_cast<char>('A' + rest % 26));
    }
    return name;
}

std::string squareName(Cell square) {
    return columnName(square.column) + std::to_string(square.row + 1);
}

} // namespace triptych::knights
