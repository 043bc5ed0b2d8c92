#include "ui/puzzles/hanoi/workbench.h"

#include "core/common/limits.h"
#include "core/hanoi/format.h"
#include "core/hanoi/listing.h"
#include "ui/puzzles/hanoi/saving.h"
#include "ui/puzzles/hanoi/stages/count_question_stage.h"
#include "ui/puzzles/hanoi/stages/edit_stage.h"
#include "ui/puzzles/hanoi/stages/move_question_stage.h"
#include "ui/puzzles/hanoi/stages/review_stage.h"
#include "ui/puzzles/hanoi/stages/try_stage.h"
#include "ui/puzzles/hanoi/why/graph_stage.h"
#include "ui/puzzles/hanoi/why/growth_stage.h"
#include "ui/puzzles/hanoi/why/milestone_stage.h"
#include "ui/puzzles/hanoi/why/recursion_stage.h"
#include "ui/puzzles/hanoi/why/table_stage.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/common/wording/numbers.h"

#include <QMap>

namespace triptych::ui::hanoi {
namespace {

constexpr int previewedMoves = 300;

template <typename Shown>
std::unique_ptr<Stage> stageOn(HanoiWorkbench& workbench) {
    return std::make_unique<Shown>(workbench);
}

} // namespace

HanoiWorkbench::HanoiWorkbench(Host& host)
    : Workbench(host), m_solution({{Colour::Pink}, {0}, {2}}), m_attempt(m_solution.puzzle()) {}

void HanoiWorkbench::edit(Puzzle changed, const QString& description) {
    if (changed != puzzle()) {
        setPuzzle(std::move(changed));
        host().edited(description);
    }
}

QString HanoiWorkbench::input() const {
    return QString::fromStdString(writePuzzle(puzzle()));
}

Result<void> HanoiWorkbench::setInput(std::string_view text) {
    return readPuzzle(text).map([this](Puzzle read) { setPuzzle(std::move(read)); });
}

Headline HanoiWorkbench::headline() const {
    const StepNumber moves = m_solution.length();
    if (moves == 0) {
        return {Words::moves(0), tr("The start is already the goal.")};
    }
    if (formatCountBriefly(moves) != formatCount(moves)) {
        return {Words::moves(moves), tr("Exactly %1.").arg(formatCount(moves))};
    }
    return {Words::moves(moves), tr("The fewest possible for %n disk(s).", nullptr, disks())};
}

QString HanoiWorkbench::outputPreview() const {
    QString text;
    listMoves(m_solution, 0, previewedMoves, [&text](std::string_view lines) {
        text += QString::fromLatin1(QByteArrayView(lines));
        return true;
    });
    if (const StepNumber more = m_solution.length() - previewedMoves; more > 0) {
        text += tr("… and %1 more move(s)", nullptr, pluralOf(more)).arg(formatCount(more)) + u'\n';
    }
    return text;
}

tl::expected<OutputWriter, QString> HanoiWorkbench::output() const {
    if (m_solution.length() > maxListedMoves) {
        return tl::unexpected(
            tr("The solution has %1 moves, and at most %2 can be listed. triptych-cli lists any part of it, with --from and --moves.")
                .arg(formatCountBriefly(m_solution.length()), formatCount(maxListedMoves)));
    }
    return [solution = m_solution](const TextSink& sink) { listMoves(solution, 0, solution.length(), sink); };
}

void HanoiWorkbench::startAttempt(StepNumber step) {
    m_attempt = Attempt(puzzle());
    m_attempt.follow(step);
}

QJsonObject HanoiWorkbench::savedAttempt() const {
    return attemptToJson(m_attempt);
}

bool HanoiWorkbench::restoreAttempt(const QJsonObject& saved) {
    auto restored = attemptFromJson(saved, puzzle());
    if (restored) {
        m_attempt = std::move(*restored);
    }
    return restored.has_value();
}

QJsonObject HanoiWorkbench::savedSettings() const {
    return m_pegShape == PegShape::Triangle ? QJsonObject{{"triangle", true}} : QJsonObject();
}

void HanoiWorkbench::restoreSettings(const QJsonObject& saved) {
    m_pegShape = saved["triangle"].toBool() ? PegShape::Triangle : PegShape::Row;
}

std::unique_ptr<Stage> HanoiWorkbench::makeStage(const QString& id) {
    static const QMap<QString, std::unique_ptr<Stage> (*)(HanoiWorkbench&)> makers{
        {"recursion", stageOn<RecursionStage>},
        {"table", stageOn<TableStage>},
        {"milestones", stageOn<MilestoneStage>},
        {"graph", stageOn<GraphStage>},
        {"growth", stageOn<GrowthStage>},
        {"try", stageOn<TryStage>},
        {"next-move", stageOn<MoveQuestionStage>},
        {"count", stageOn<CountQuestionStage>},
        {"edit", stageOn<EditStage>},
        {"review", stageOn<ReviewStage>}};
    return makers.value(id, stageOn<WatchStage>)(*this);
}

Controls HanoiWorkbench::controls() {
    const auto setTriangle = [this](bool on) {
        m_pegShape = on ? PegShape::Triangle : PegShape::Row;
        host().changed();
    };
    return {{"triangle", tr("Pegs in a triangle"),
             tr("Stand the pegs in a ring, so that clockwise can be seen"),
             Toggle{m_pegShape == PegShape::Triangle, setTriangle}}};
}

void HanoiWorkbench::setPuzzle(Puzzle puzzle) {
    m_attempt = Attempt(puzzle);
    m_solution = Timeline(std::move(puzzle));
}

} // namespace triptych::ui::hanoi
