#pragma once

#include "ui/puzzles/links/core_names.h"

#include <memory>

namespace triptych::ui {
class Stage;
} // namespace triptych::ui

namespace triptych::ui::links {

class LinksWorkbench;

[[nodiscard]] std::unique_ptr<Stage> makeWatchStage(LinksWorkbench& workbench);
[[nodiscard]] std::unique_ptr<Stage> makeSearchStage(LinksWorkbench& workbench);
[[nodiscard]] std::unique_ptr<Stage> makeReplayStage(LinksWorkbench& workbench);
[[nodiscard]] std::unique_ptr<Stage> makeNumbersStage(LinksWorkbench& workbench);
[[nodiscard]] std::unique_ptr<Stage> makeParityStage(LinksWorkbench& workbench);
[[nodiscard]] std::unique_ptr<Stage> makeTryStage(LinksWorkbench& workbench);
[[nodiscard]] std::unique_ptr<Stage> makeNextCellStage(LinksWorkbench& workbench);
[[nodiscard]] std::unique_ptr<Stage> makeCoverStage(LinksWorkbench& workbench);
[[nodiscard]] std::unique_ptr<Stage> makeEditStage(LinksWorkbench& workbench);
[[nodiscard]] std::unique_ptr<Stage> makeReviewStage(LinksWorkbench& workbench);

} // namespace triptych::ui::links
