#include "ui/puzzles/links/workbench.h"

#include "core/links/scoring.h"
#include "core/links/format.h"
#include "ui/puzzles/links/saving.h"
#include "ui/puzzles/links/stage_makers.h"
#include "ui/puzzles/links/words.h"
#include "ui/common/wording/faults.h"

#include <QMap>

#include <algorithm>

namespace triptych::ui::links {

void LinksWorkbench::setDraft(Draft draft) {
    m_draft = std::move(draft);
    m_palette = Palette(m_draft);
    m_searching = false;
    m_solution.reset();
    m_answer = Timeline(puzzle());
    setAttempt(m_answer);
}

void LinksWorkbench::continueAttempt(int step, const std::vector<Stroke>& strokes) {
    m_attempt.truncate(step);
    for (const Stroke& stroke : strokes) {
        m_attempt.append(stroke);
    }
    ++m_attemptRevision;
}

QString LinksWorkbench::input() const {
    return QString::fromStdString(writeDraft(m_draft));
}

Result<void> LinksWorkbench::setInput(std::string_view text) {
    return readDraft(text).map([this](Draft draft) { setDraft(std::move(draft)); });
}

void LinksWorkbench::solve() {
    if (isPlayable()) {
        search({});
    }
}

Headline LinksWorkbench::headline() const {
    if (!m_draft.loneEnds.empty()) {
        return {tr("%1 needs its other end").arg(QString::fromStdString(m_draft.loneEnds.front().label)),
                tr("The board is solved as soon as every end has a partner.")};
    }
    if (puzzle().pairs.empty()) {
        return {tr("No pairs yet"), tr("In Edit, click two cells to place a pair.")};
    }
    if (!m_solution) {
        return {tr("Searching…")};
    }
    if (m_solution->outcome == Outcome::Solved) {
        return {tr("Full cover: 2 points"), {}, Tone::Good};
    }
    return partialHeadline();
}

Headline LinksWorkbench::partialHeadline() const {
    const QString score = Words::score(m_solution->score);
    const QString best = m_solution->provedBest ? tr("The best possible score is %1.").arg(score)
                                                : tr("The best score so far is %1.").arg(score);
    if (m_solution->proof) {
        return {tr("No full cover exists"), describe(*m_solution->proof, puzzle()) + u' ' + best,
                Tone::Warning};
    }
    if (m_searching) {
        return {tr("Searching…"), best};
    }
    return {m_solution->outcome == Outcome::Cancelled ? tr("Search stopped") : tr("Time ran out"),
            tr("A full cover may still exist.") + u' ' + best};
}

QString LinksWorkbench::outputPreview() const {
    return m_solution ? QString::fromStdString(writeAnswer(m_solution->answer, puzzle().size)) : QString();
}

tl::expected<OutputWriter, QString> LinksWorkbench::output() const {
    if (!m_solution) {
        return tl::unexpected(tr("The board has no answer yet."));
    }
    return [text = writeAnswer(m_solution->answer, puzzle().size)](const auto& sink) { sink(text); };
}

void LinksWorkbench::startAttempt(StepNumber step) {
    Timeline attempt = m_answer;
    attempt.truncate(static_cast<int>(std::clamp<StepNumber>(step, 0, attempt.length())));
    setAttempt(std::move(attempt));
}

QJsonObject LinksWorkbench::savedAttempt() const {
    return attemptToJson(m_attempt);
}

bool LinksWorkbench::restoreAttempt(const QJsonObject& saved) {
    auto attempt = attemptFromJson(puzzle(), saved);
    if (!attempt) {
        return false;
    }
    setAttempt(std::move(*attempt));
    return true;
}

QJsonObject LinksWorkbench::savedSolution() const {
    return m_solution ? solutionToJson(*m_solution) : QJsonObject();
}

bool LinksWorkbench::restoreSolution(const QJsonObject& saved) {
    auto solution = isPlayable() ? solutionFromJson(puzzle(), saved) : std::nullopt;
    if (!solution) {
        return false;
    }
    m_searching = false;
    setSolution(std::move(*solution));
    return true;
}

QJsonObject LinksWorkbench::savedSettings() const {
    if (m_pruningRules == PruningRules{}) {
        return {};
    }
    return {{"deadEnds", m_pruningRules.deadEnds},
            {"strandedPairs", m_pruningRules.strandedPairs},
            {"unreachableRegions", m_pruningRules.unreachableRegions}};
}

void LinksWorkbench::restoreSettings(const QJsonObject& saved) {
    m_pruningRules = {saved["deadEnds"].toBool(true), saved["strandedPairs"].toBool(true),
                      saved["unreachableRegions"].toBool(true)};
}

std::unique_ptr<Stage> LinksWorkbench::makeStage(const QString& id) {
    static const QMap<QString, decltype(&makeWatchStage)> makers{
        {"search", makeSearchStage}, {"solver", makeReplayStage}, {"numbers", makeNumbersStage},
        {"parity", makeParityStage}, {"try", makeTryStage},       {"next", makeNextCellStage},
        {"cover", makeCoverStage},   {"edit", makeEditStage},     {"review", makeReviewStage}};
    return makers.value(id, makeWatchStage)(*this);
}

Controls LinksWorkbench::controls() {
    if (m_searching || !m_solution || m_solution->provedBest || m_solution->outcome == Outcome::Solved) {
        return {};
    }
    return {{"keepSearching", tr("Keep searching"),
             tr("Search for up to a minute more, keeping the best so far"),
             Button{[this] { keepSearching(); }, true}, true, Qt::Key_K}};
}

Controls LinksWorkbench::commands() {
    const auto copy = [this] {
        host().copyToClipboard(QString::fromStdString(writePuzzLink(puzzle())));
        host().announce(tr("The puzzle's puzz.link address is on the clipboard."), Tone::Good);
    };
    return {{"copyPuzzLink", tr("Copy as puzz.link"),
             tr("Copy an address that opens this board at puzz.link"), Button{copy}, isPlayable()}};
}

void LinksWorkbench::search(SolveOptions options) {
    m_searching = true;
    options.recordReplay = true;
    host().runSolve(
        [this, board = puzzle(), options](const std::stop_token& stop, const Deliver& deliver) mutable {
            options.stop = stop;
            if (options.resumeFrom) {
                // So that the views show the search going on before it has found anything better.
                deliver([this, start = *options.resumeFrom] { setSolution(start); });
            }
            options.onImproved = [&](const Solution& better) {
                deliver([this, better] { setSolution(better); });
            };
            deliver([this, last = links::solve(board, options)] {
                m_searching = false;
                setSolution(last);
            });
        });
}

void LinksWorkbench::keepSearching() {
    search({.timeLimit = std::chrono::minutes(1), .resumeFrom = m_solution});
    host().changed();
}

void LinksWorkbench::setSolution(Solution solution) {
    m_answer = Timeline(puzzle(), scoreAnswer(puzzle(), solution.answer));
    m_solution = std::move(solution);
}

void LinksWorkbench::setAttempt(Timeline attempt) {
    m_attempt = std::move(attempt);
    ++m_attemptRevision;
}

} // namespace triptych::ui::links
