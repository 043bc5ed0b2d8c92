#include "ui/common/collect.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/try_model.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/words.h"

namespace triptych::ui::links {

const TryModel::Position& TryModel::positionAt(int step) const {
    if (!m_position || m_position->step != step) {
        const Drawing drawing = holdsPenAt(step) ? pen->drawing() : timeline().stateAt(step);
        const std::vector<int> cutOff = state().assisted ? drawing.cutOffPairs() : std::vector<int>();
        const bool allJoined = drawing.pairsJoined() == pairCount();
        m_position = Position{step, drawing, Picture(draft(), drawing), drawing.crosses(), cutOff, allJoined};
    }
    return *m_position;
}

bool TryModel::isBest(const Drawing& drawing) const {
    const auto& best = state().solution;
    return drawing.isFull() ||
           (best && best->found.provedBest && drawing.score() >= best->found.score - 1e-12);
}

QString TryModel::labelsOf(const std::vector<int>& pairs) const {
    constexpr int mostNamed = 6;
    auto labels = collect<QStringList>(pairs, [this](int pair) { return labelOf(pair); });
    if (labels.size() > mostNamed) {
        labels = labels.first(mostNamed) + QStringList{"…"};
    }
    return labels.join(u", ");
}

Job TryModel::reload(StateChanges changes) {
    if (changes.attempt) {
        pen.reset();
        hint.reset();
    }
    m_position.reset();
    return {};
}

namespace {

class TryNarration final : public PartOf<TryModel, TimelineNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::TryNarration)

public:
    [[nodiscard]] StepNumber openingStep() const override { return length(); }

    [[nodiscard]] std::optional<Headline> headlineAt(int step) const override {
        const TryModel::Position& position = model().positionAt(step);
        if (position.drawing.isFull()) {
            return Headline{tr("Full cover: 2 points"), tr("No answer scores more. Well done!"), Tone::Good};
        }
        if (model().isBest(position.drawing)) {
            return Headline{tr("The best possible score"), tr("This board has no full cover. Well done!"),
                            Tone::Good};
        }
        if (!position.cutOff.empty()) {
            return Headline{tr("Cut off: %1").arg(model().labelsOf(position.cutOff)),
                            tr("No free cells lead from end to end."), Tone::Warning};
        }
        const bool noCover = state().proof() != nullptr && state().assisted;
        const QString target = noCover ? tr("This board has no full cover. The solver's best score is %1.")
                                             .arg(Words::score(state().solution->found.score))
                                       : QString();
        if (position.allJoined) {
            const int empty = model().puzzle().playableArea() - position.drawing.cellsCovered();
            return Headline{tr("%n cell(s) still empty", nullptr, empty),
                            noCover ? target : tr("Every pair is joined, but only a full cover scores 2.")};
        }
        return Headline{tr("Your turn"), target};
    }

    [[nodiscard]] Finish finish() const override {
        const Drawing& drawing = model().timeline().finalState();
        if (!state().isPlayable()) {
            return Finish::NotYet;
        }
        if (model().isBest(drawing)) {
            return Finish::Best;
        }
        return drawing.pairsJoined() == model().pairCount() ? Finish::Done : Finish::NotYet;
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        return Words::standing(model().positionAt(static_cast<int>(step)).drawing);
    }

private:
    [[nodiscard]] QString describeStep(int step) const override {
        if (model().holdsPenAt(step) && model().pen->pair() == nobody) {
            return tr(
                "Draw a fragment, which takes the colour of the path that reaches it. Going along a link rubs it out.");
        }
        if (model().holdsPenAt(step)) {
            return (model().cursor.isShown()
                        ? tr("The arrow keys draw %1, and Enter lets go.")
                        : tr("Draw %1 to its other end. Go back along it to shorten it."))
                .arg(model().labelOf(model().pen->pair()));
        }
        if (step == 0) {
            return tr("Draw a path from each letter to its twin, and leave no cell empty.");
        }
        const TryModel::Position& position = model().positionAt(step);
        const QString move = model().describeMove(step);
        if (!position.cutOff.empty()) {
            return move + u' ' + tr("Now %1 cannot be joined.").arg(model().labelsOf(position.cutOff));
        }
        return position.allJoined ? move + u' ' + Words::result(position.drawing) : move;
    }
};

class TryPainter final : public PartOf<TryModel, TimelinePainter> {
    [[nodiscard]] const Picture& livePicture(int step) const override {
        if (model().hasHintAt(step) && model().hint->earlierBoard()) {
            return *model().hint->earlierBoard();
        }
        return model().holdsPenAt(step) ? model().positionAt(step).picture : model().pictureAt(step);
    }

    [[nodiscard]] int liftedPair(int step, const Canvas& canvas) const override {
        return model().holdsPenAt(step) ? model().pen->pair() : TimelinePainter::liftedPair(step, canvas);
    }

    void paintMarks(const BoardPainter& board, int step, double fraction) const override {
        const Theme& theme = board.theme();
        const TryModel::Position& position = model().positionAt(step);
        if (model().hasHintAt(step) && model().hint->earlierBoard()) {
            model().hint->paint(board);
            return;
        }
        for (const auto& [cell, side] : position.crosses) {
            markUnusedEdge(board, cell, neighbour(cell, side), theme.mutedText);
        }
        // A blank board is also a worksheet, which must give nothing away.
        if (step > 0 || model().pen) {
            for (const int pair : position.cutOff) {
                const auto [tip, goal] = position.drawing.gapOf(pair);
                markSeparated(board, tip, goal, theme.warning);
            }
        }
        if (position.allJoined && !model().pen) {
            markHoles(board, position.picture.emptyCells(), theme.warning);
        }
        if (model().holdsPenAt(step)) {
            markPen(board, *model().pen);
        } else {
            TimelinePainter::paintMarks(board, step, fraction);
        }
        if (model().hasHintAt(step)) {
            model().hint->paint(board);
        }
    }

    static void markPen(const BoardPainter& board, const Pen& pen) {
        const Drawing& drawing = pen.drawing();
        if (pen.pair() == nobody || drawing.isJoined(pen.pair())) {
            return;
        }
        for (const Cell way : drawing.waysFrom(pen.pair(), pen.tip())) {
            if (!drawing.isEnd(way)) {
                markWay(board, way, pen.pair());
            }
        }
        const Path* piece = drawing.pieceAt(pen.tip());
        markWaiting(board, otherEnd(drawing.puzzle().pairs[pen.pair()], piece ? piece->front() : pen.tip()),
                    board.colourOf(pen.pair()));
    }
};

} // namespace

PuzzleView makeTryView() {
    return withTryInput(makeView<TryModel, TryNarration, TryPainter>());
}

} // namespace triptych::ui::links
