#include "ui/puzzles/links/state.h"

#include "core/links/format.h"
#include "core/links/scoring.h"
#include "ui/puzzles/links/description/faults.h"
#include "ui/puzzles/links/words.h"

#include <algorithm>

namespace triptych::ui::links {

DrawnSolution::DrawnSolution(const Puzzle& puzzle, Solution solution, Pending work)
    : found(std::move(solution)), timeline(puzzle, scoreAnswer(puzzle, found.answer)), pending(work) {}

LinksState::LinksState(const Draft& draft)
    : BasicState(draft, Timeline(draft.puzzle)), m_emptyLine(attempt.branches().front().line) {}

std::optional<Solution> LinksState::best() const {
    return solution ? std::optional(solution->found) : std::nullopt;
}

const Proof* LinksState::proof() const {
    return solution && solution->found.proof ? &*solution->found.proof : nullptr;
}

QString LinksState::input() const {
    return QString::fromStdString(writeDraft(*board));
}

bool LinksState::needsSolving() const {
    return isPlayable() && (!solution || solution->pending != DrawnSolution::Pending::Nothing);
}

void LinksState::solve(const std::stop_token& stop, const std::function<void(StatePointer)>& report) const {
    using Pending = DrawnSolution::Pending;
    const auto show = [&](Solution found, Pending pending) {
        report(with([&](LinksState& next) {
            next.solution = std::make_shared<const DrawnSolution>(puzzle(), std::move(found), pending);
        }));
    };
    const Pending task = solution ? solution->pending : Pending::Search;
    const bool checksFile = task == Pending::NoCoverProof || task == Pending::BestProof;

    std::stop_source enough;
    const std::stop_callback passOn(stop, [&] { enough.request_stop(); });
    SolveOptions options{.stop = enough.get_token(), .resumeFrom = best(), .recordReplay = true};
    if (task == Pending::Nothing) {
        options.timeLimit = std::chrono::minutes(1);
    }
    options.onImproved = [&](const Solution& better) {
        if (task == Pending::NoCoverProof && better.proof) {
            enough.request_stop();
        } else if (!checksFile) {
            show(better, Pending::Search);
        }
    };
    Solution last = links::solve(puzzle(), options);
    if (checksFile) {
        // Confirming what a file says must not count as a change to it.
        last.searches = solution->found.searches;
    }
    show(std::move(last), Pending::Nothing);
}

Headline LinksState::result() const {
    if (!board->loneEnds.empty()) {
        return {tr("%1 needs its other end").arg(QString::fromStdString(board->loneEnds.front().label)),
                tr("The board is solved as soon as every end has a partner.")};
    }
    if (puzzle().pairs.empty()) {
        return {tr("No pairs yet"), tr("In Edit, click two cells to place a pair.")};
    }
    if (!solution) {
        return {tr("Searching…")};
    }
    return hasOutcome(Outcome::Solved) ? Headline{tr("Full cover: 2 points"), {}, Tone::Good}
                                       : partialResult();
}

QString LinksState::resultOf(const Timeline& line) const {
    return tr("score %1").arg(Words::score(line.finalState().score()));
}

Headline LinksState::partialResult() const {
    const QString score = Words::score(solution->found.score);
    const QString standing = solution->found.provedBest ? tr("The best possible score is %1.").arg(score)
                                                        : tr("The best score so far is %1.").arg(score);
    if (proof()) {
        return {tr("No full cover exists"), describe(*proof(), puzzle()) + u' ' + standing, Tone::Warning};
    }
    if (solving || needsSolving()) {
        return {tr("Searching…"), standing};
    }
    return {hasOutcome(Outcome::Cancelled) ? tr("Search stopped") : tr("Time ran out"),
            tr("A full cover may still exist.") + u' ' + standing};
}

QString LinksState::outputPreview() const {
    return solution ? QString::fromStdString(writeAnswer(solution->found.answer, puzzle().size)) : QString();
}

tl::expected<OutputWriter, QString> LinksState::output() const {
    if (!solution) {
        return tl::unexpected(tr("The board has no answer yet."));
    }
    return [text = outputPreview().toStdString()](const auto& sink) { sink(text); };
}

StatePointer LinksState::followingSolution(StepNumber step) const {
    Timeline line = solutionLine();
    line.truncate(static_cast<int>(std::clamp<StepNumber>(step, 0, line.length())));
    return with([&](LinksState& next) { next.attempt = Attempt(std::move(line)); });
}

Controls LinksState::controls() const {
    if (solving || !solution || solution->found.provedBest || hasOutcome(Outcome::Solved)) {
        return {};
    }
    return {{"keepSearching", tr("Keep searching"),
             tr("Search for up to a minute more, keeping the best so far"),
             Button{[] { return Edit{.solveAgain = true}; }, true}, true, Qt::Key_K}};
}

Controls LinksState::commands() const {
    const auto copy = [draft = board] {
        Edit edit = announcing(tr("The puzzle's puzz.link address is on the clipboard."), Tone::Good);
        edit.clipboardText = QString::fromStdString(writePuzzLink(draft->puzzle));
        return edit;
    };
    return {{"copyPuzzLink", tr("Copy as puzz.link"),
             tr("Copy an address that opens this board at puzz.link"), Button{copy},
             isPlayable() && puzzle().isPlain()}};
}

} // namespace triptych::ui::links
