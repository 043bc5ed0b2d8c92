#include "ui/puzzles/knights/workbench.h"

#include "core/knights/format.h"
#include "ui/puzzles/knights/stages/edit_stage.h"
#include "ui/puzzles/knights/stages/predict_stages.h"
#include "ui/puzzles/knights/stages/review_stage.h"
#include "ui/puzzles/knights/stages/try_stage.h"
#include "ui/puzzles/knights/stages/watch_stage.h"
#include "ui/puzzles/knights/why/search_stage.h"
#include "ui/puzzles/knights/why/square_stage.h"
#include "ui/puzzles/knights/why/sum_stage.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {
namespace {

/// Up to this many squares a solve takes a few milliseconds, so the answer follows a drag without a flicker.
constexpr int largestInstantArea = 64 * 64;

template <typename View>
std::unique_ptr<Stage> makeView(KnightsWorkbench& workbench) {
    return std::make_unique<View>(workbench);
}

} // namespace

Plan::Plan(const Position& start, Solution found) : solution(std::move(found)), timeline(start) {
    if (solution.gathering) {
        timeline.append(*solution.gathering);
    }
}

void KnightsWorkbench::edit(const Puzzle& puzzle, const QString& description) {
    if (puzzle != m_puzzle) {
        setPuzzle(puzzle);
        host().edited(description);
    }
}

void KnightsWorkbench::setPuzzle(const Puzzle& puzzle) {
    m_puzzle = puzzle;
    m_plan = Plan(startOf(m_puzzle), {});
    m_attempt = m_plan.timeline;
    restoreSettings(savedSettings());
}

QString KnightsWorkbench::input() const {
    return QString::fromStdString(writePuzzle(m_puzzle));
}

Result<void> KnightsWorkbench::setInput(std::string_view text) {
    return readPuzzle(text).map([this](const Puzzle& puzzle) { setPuzzle(puzzle); });
}

void KnightsWorkbench::solve() {
    if (m_puzzle.size.area() <= largestInstantArea) {
        m_plan = Plan(startOf(m_puzzle), knights::solve(m_puzzle));
        return;
    }
    host().runSolve([this, puzzle = m_puzzle](const std::stop_token& stop, const Deliver& deliver) {
        const auto plan = std::make_shared<Plan>(startOf(puzzle), knights::solve(puzzle, stop));
        deliver([this, plan] { m_plan = std::move(*plan); });
    });
}

Headline KnightsWorkbench::headline() const {
    if (const Gathering* gathering = m_plan.gathering()) {
        return {Words::result(gathering->moves, gathering->meeting), Words::kingsWay(start(), *gathering)};
    }
    if (m_plan.solution.obstacle) {
        return Words::cannotGather(*m_plan.solution.obstacle);
    }
    if (host().isSolving()) {
        return {tr("Solving…")};
    }
    return {tr("Stopped"), tr("The search was stopped before it had the answer."), Tone::Warning};
}

QString KnightsWorkbench::outputPreview() const {
    if (m_plan.solution.outcome == Outcome::Cancelled) {
        return {};
    }
    return QString::number(m_plan.gathering() ? m_plan.gathering()->moves : -1) + u'\n';
}

tl::expected<OutputWriter, QString> KnightsWorkbench::output() const {
    if (m_plan.solution.outcome == Outcome::Cancelled) {
        return tl::unexpected(tr("The puzzle has not been solved yet."));
    }
    return [text = outputPreview().toStdString()](const auto& sink) { sink(text); };
}

void KnightsWorkbench::startAttempt(StepNumber step) {
    m_attempt = m_plan.timeline;
    m_attempt.truncate(static_cast<int>(std::min<StepNumber>(step, m_attempt.length())));
}

QJsonObject KnightsWorkbench::savedAttempt() const {
    return toJson(m_attempt);
}

bool KnightsWorkbench::restoreAttempt(const QJsonObject& saved) {
    std::optional<Timeline> attempt = attemptFrom(saved, m_puzzle);
    if (!attempt) {
        return false;
    }
    m_attempt = std::move(*attempt);
    return true;
}

QJsonObject KnightsWorkbench::savedSettings() const {
    return toJson(m_settings);
}

void KnightsWorkbench::restoreSettings(const QJsonObject& saved) {
    m_settings = settingsFrom(saved, m_puzzle);
}

std::unique_ptr<Stage> KnightsWorkbench::makeStage(const QString& id) {
    static const QHash<QString, std::unique_ptr<Stage> (*)(KnightsWorkbench&)> makers{
        {"search", makeView<SearchStage>},
        {"heat", makeView<SumStage>},
        {"square", makeView<SquareStage>},
        {"try", makeView<TryStage>},
        {"predict-square", makeView<PredictSquareStage>},
        {"predict-count", makeView<PredictCountStage>},
        {"edit", makeView<EditStage>},
        {"review", makeView<ReviewStage>}};
    return makers.value(id, makeView<WatchStage>)(*this);
}

Controls KnightsWorkbench::controls() {
    if (m_plan.solution.outcome != Outcome::Cancelled || host().isSolving()) {
        return {};
    }
    const auto solveAgain = [this] {
        solve();
        host().changed();
    };
    return {{"solve", tr("Solve"), tr("Search for the answer again"), Button{solveAgain, true}}};
}

} // namespace triptych::ui::knights
