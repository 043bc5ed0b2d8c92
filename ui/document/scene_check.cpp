#include "ui/document/scene_check.h"

#include "ui/puzzles/registry.h"
#include "ui/common/wording/errors.h"

#include <QCoreApplication>

#include <algorithm>

namespace triptych::ui {

namespace {

/// Lets a workbench be tried out with no effect on anything.
class SceneCheck final : public Host {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::SceneCheck)

public:
    [[nodiscard]] Moment moment() const override { return {}; }
    void seek(StepNumber /*step*/) override {}
    void playTo(StepNumber /*step*/) override {}
    void showView(const QString& /*id*/) override {}
    void edited(const QString& /*description*/) override {}
    void changed() override {}
    void repaint() override {}
    void announce(const QString& /*text*/, Tone /*tone*/) override {}
    void copyToClipboard(const QString& /*text*/) override {}
    void runSolve(Job /*job*/) override {}
    void runForStage(Job /*job*/) override {}
    [[nodiscard]] bool isSolving() const override { return false; }
};

} // namespace

std::optional<QString> faultIn(const Scene& scene) {
    constexpr int longestQuote = 40;
    const PuzzleKind* kind = puzzleKind(scene.puzzle);
    if (!kind) {
        return SceneCheck::tr("There is no puzzle called “%1”.").arg(scene.puzzle.left(longestQuote));
    }
    const std::vector<View> views = kind->views();
    if (!scene.view.isEmpty() && std::ranges::find(views, scene.view, &View::id) == views.end()) {
        return SceneCheck::tr("This puzzle has no view called “%1”.").arg(scene.view.left(longestQuote));
    }
    SceneCheck host;
    const std::unique_ptr<Workbench> workbench = kind->makeWorkbench(host);
    if (const Result<void> read = workbench->setInput(scene.input.toStdString()); !read) {
        return describe(read.error());
    }
    workbench->restoreSettings(scene.settings);
    if (!scene.solution.isEmpty() && !workbench->restoreSolution(scene.solution)) {
        return SceneCheck::tr("The solution does not fit the puzzle.");
    }
    if (!workbench->restoreAttempt(scene.attempt)) {
        return SceneCheck::tr("The attempt does not fit the puzzle.");
    }
    return std::nullopt;
}

} // namespace triptych::ui
