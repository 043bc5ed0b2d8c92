#include "ui/view/size_controls.h"

#include "core/common/limits.h"
#include "ui/common/wording/tr.h"

#include <algorithm>

namespace triptych::ui {

Controls sizeControls(GridSize size, int shortestSide,
                      const std::function<Edit(GridSize, const QString&)>& resize) {
    const auto side = [&](int GridSize::* which) {
        const auto set = [size, which, resize](int value) {
            GridSize wanted = size;
            wanted.*which = value;
            return resize(wanted, Tr::tr("Resize the board"));
        };
        // A file may hold a narrower board than the editor offers.
        return Number{size.*which, std::min(shortestSide, size.*which), maxBoardSide, set};
    };
    return {{"rows", Tr::tr("Rows"), Tr::tr("The height of the board"), side(&GridSize::rows)},
            {"columns", Tr::tr("Columns"), Tr::tr("The width of the board"), side(&GridSize::columns)}};
}

} // namespace triptych::ui
