#include "ui/view/size_controls.h"

#include "core/common/limits.h"

#include <QCoreApplication>

#include <algorithm>

namespace triptych::ui {

namespace {

struct SizeWords {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::SizeWords)
};

} // namespace

Controls sizeControls(GridSize size, int shortestSide,
                      const std::function<Edit(GridSize, const QString&)>& resize) {
    const auto side = [&](int GridSize::* which) {
        const auto set = [size, which, resize](int value) {
            GridSize wanted = size;
            wanted.*which = value;
            return resize(wanted, SizeWords::tr("Resize the board"));
        };
        // A file may hold a narrower board than the editor offers.
        return Number{size.*which, std::min(shortestSide, size.*which), maxBoardSide, set};
    };
    return {{"rows", SizeWords::tr("Rows"), SizeWords::tr("The height of the board"), side(&GridSize::rows)},
            {"columns", SizeWords::tr("Columns"), SizeWords::tr("The width of the board"),
             side(&GridSize::columns)}};
}

} // namespace triptych::ui
