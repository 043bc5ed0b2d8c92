#include "core/knights/editing.h"
#include "ui/common/wording/numbers.h"
#include "ui/paint/motion.h"
#include "ui/puzzles/knights/paint/heat_painter.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/numbers_painter.h"
#include "ui/puzzles/knights/paint/routes.h"
#include "ui/puzzles/knights/views/board_view.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/puzzles/knights/why/queue_figure.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {
namespace {

using Visit = SearchTrace::Visit;

struct SearchModel final : BoardModel {
    SearchTrace trace{{1, 1}, {}};

    Job refresh(StateChanges changes) override {
        if (changes.settings) {
            trace = {puzzle().size,
                     puzzle().knights.empty() ? puzzle().king : puzzle().knights[state().settings.knight]};
        }
        return {};
    }

    [[nodiscard]] int labelledBy(StepNumber step) const {
        return trace.stateAt(static_cast<int>(step)).found - trace.stateAt(static_cast<int>(step) - 1).found;
    }

    [[nodiscard]] const Visit& takenAt(StepNumber step) const {
        return trace.visits()[trace.stateAt(static_cast<int>(step)).taken - 1];
    }
};

class SearchNarration final : public NarrationOf<SearchModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::SearchNarration)

public:
    using ModelReader::ModelReader;

    [[nodiscard]] StepNumber length() const override { return model().trace.length(); }

    [[nodiscard]] std::optional<Headline> headline(StepNumber /*step*/) const override {
        return Headline{tr("Jumps from %1").arg(nameOf(model().trace.visits().front().square)),
                        model().puzzle().knights.empty()
                            ? tr("There is no knight, so imagine one on the king's square.")
                            : QString()};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        const auto [taken, found] = model().trace.stateAt(static_cast<int>(step));
        return {{tr("Labelled"), formatCount(found)}, {tr("In the queue"), formatCount(found - taken)}};
    }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (step == 0) {
            return tr("The knight's own square, %1, gets distance 0 and starts the queue.")
                .arg(nameOf(model().trace.visits().front().square));
        }
        if (step == length()) {
            const auto missed =
                static_cast<int>(model().puzzle().size.area() - std::ssize(model().trace.visits()));
            return missed == 0
                       ? tr("The queue is empty, and every square has its fewest jumps.")
                       : tr("The queue is empty, so the knight can never reach the %n hatched square(s).",
                            nullptr, missed);
        }
        const Visit& visit = model().takenAt(step);
        if (const int count = model().labelledBy(step); count > 0) {
            return tr("From %1, label %n new square(s) with %2, at the back of the queue.", nullptr, count)
                .arg(nameOf(visit.square))
                .arg(visit.distance + 1);
        }
        const QString form = model().labelledBy(step + 1) > 0
                                 ? tr("Take %1, at distance %2, from the front of the queue.")
                                 : tr("Take %1, at distance %2: no jump from it lands anywhere new.");
        return form.arg(nameOf(visit.square)).arg(visit.distance);
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        if (step == length()) {
            return tr("The queue is empty");
        }
        const int count = model().labelledBy(step);
        return count > 0
                   ? tr("Label %n square(s) with %1", nullptr, count).arg(model().takenAt(step).distance + 1)
                   : tr("Take %1").arg(nameOf(model().takenAt(step).square));
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        return {model().trace.waveStarts().begin(), model().trace.waveStarts().end()};
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return tr("From the squares at distance %1").arg(chapter);
    }
};

struct SearchPainter final : ChessPainter<SearchModel> {
    using ChessPainter::ChessPainter;

    void paintStill(const BoardPainter& board, int step) const override {
        const BoardLayout& layout = board.layout();
        const std::vector<Visit>& visits = model().trace.visits();
        const auto [taken, found] = model().trace.stateAt(static_cast<int>(step));
        board.paintSquares();

        std::vector<bool> labelled(model().puzzle().size.area());
        NumbersPainter numbers(NumbersPainter::sizeFor(visits.back().distance, board.side()));
        for (int index = 0; index < found; ++index) {
            const Visit& visit = visits[index];
            labelled[model().puzzle().size.indexOf(visit.square)] = true;
            if (!board.shows(visit.square)) {
                continue;
            }
            const QColor colour = waveColour(model().trace, visit.distance, board.theme());
            // A square in the queue holds a chip like the queue's own; one that is done is filled.
            if (index < taken || board.side() < 12) {
                board.fill(visit.square, colour);
            } else {
                paintChip(board.painter(), scaled(layout.rectOf(visit.square), board.side() < 30 ? 0.9 : 0.7),
                          colour, board.theme());
            }
            if (index > 0) {
                numbers.add(layout.centreOf(visit.square), visit.distance, colour);
            }
        }
        const Cell origin = visits.front().square;
        if (step == model().trace.length()) {
            layout.forCellsIn(board.canvas().visible, [&](Cell square) {
                if (!labelled[model().puzzle().size.indexOf(square)]) {
                    paintHatching(board.painter(), layout.rectOf(square), board.theme());
                }
            });
        }
        numbers.paint(board.painter(), board.canvas());
        paintCornerKnights(board, model().puzzle().knights, origin);
        board.paintKnight(layout.visibleBox(origin), board.colourOfKnight(state().settings.knight));
    }

    void paintInMotion(const BoardPainter& board, Moment moment) const override {
        const StepNumber step = moment.shownStep();
        if (step > 0 && step < model().trace.length()) {
            paintRimmedFrame(board, model().takenAt(step).square, board.theme().bad);
            paintArrows(board, step, moment.fraction > 0 ? eased(moment.fraction) : 1);
        }
    }

    void paintArrows(const BoardPainter& board, StepNumber step, double fraction) const {
        const int found = model().trace.stateAt(static_cast<int>(step)).found;
        for (int index = found - model().labelledBy(step); index < found; ++index) {
            paintArrow(board, model().takenAt(step).square, model().trace.visits()[index].square,
                       board.theme().bad, fraction);
        }
    }
};

class SearchInput final : public SquareChooser<SearchModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::SearchInput)

public:
    using SquareChooser::SquareChooser;

    Controls controls(Moment /*moment*/) override {
        const auto count = static_cast<int>(model().puzzle().knights.size());
        const auto turn = [this, count](int by) {
            return Button{
                [this, count, by] { return searchFrom((state().settings.knight + count + by) % count); }};
        };
        if (count < 2) {
            return {};
        }
        return {{"previous-knight", tr("Previous knight"), tr("Search from the knight before this one"),
                 turn(-1), true, Qt::Key_P},
                {"next-knight", tr("Next knight"), tr("Search from the knight after this one"), turn(1), true,
                 Qt::Key_N}};
    }

private:
    [[nodiscard]] bool accepts(Cell square, Moment /*moment*/) const override {
        return hasKnightOn(model().puzzle(), square);
    }
    [[nodiscard]] Edit choose(Cell square) override {
        return searchFrom(occupantsOf(model().start(), square).top);
    }
    [[nodiscard]] Edit searchFrom(int knight) const {
        return {.state = state().with([&](KnightsState& next) { next.settings.knight = knight; }),
                .seekTo = 0};
    }
};

struct SearchQueue final : QueueFigure {
    explicit SearchQueue(const SearchModel& model) : QueueFigure(model.trace) {}
};

} // namespace

PuzzleView makeSearchView() {
    return makeView<SearchModel, SearchNarration, SearchPainter, SearchInput, SearchQueue>();
}

} // namespace triptych::ui::knights
