#pragma once

#include <functional>
#include <iterator>

namespace triptych::ui {

/// A container with `project(item)` for each of the items, such as `collect<QStringList>(cells, nameOf)`.
template <typename Container, typename Range, typename Projection>
[[nodiscard]] Container collect(const Range& items, Projection project) {
    Container all;
    all.reserve(std::size(items));
    for (const auto& item : items) {
        all.push_back(std::invoke(project, item));
    }
    return all;
}

} // namespace triptych::ui
