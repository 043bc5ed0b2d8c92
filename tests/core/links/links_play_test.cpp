#include "core/common/random.h"
#include "core/links/editing.h"
#include "core/links/hint.h"
#include "core/links/hint_goal.h"
#include "core/links/pen.h"
#include "core/links/scoring.h"
#include "core/links/trace/backtracking.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <numeric>
#include <set>

namespace triptych::tests {

using namespace links;

namespace play {

const Puzzle task{{4, 4}, {{"R", {{{0, 0}, {2, 0}}}}, {"G", {{{1, 0}, {1, 2}}}}, {"B", {{{3, 2}, {3, 3}}}}}};
const Answer taskAnswer{2, 10, 10, 12, 2, 10, 8, 5, 4, 6, 10, 9, 3, 9, 2, 8};

Puzzle scattered(Random& random) {
    Puzzle puzzle{{random.between(2, 4), random.between(2, 5)}, {}};
    std::vector<int> cells(puzzle.size.area());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    const int pairs = random.between(1, std::min(3, puzzle.size.area() / 2));
    for (int pair = 0; pair < pairs; ++pair) {
        puzzle.pairs.push_back(
            {std::string(1, static_cast<char>('A' + pair)),
             {puzzle.size.cellAt(cells[2 * pair]), puzzle.size.cellAt(cells[2 * pair + 1])}});
    }
    return puzzle;
}

/// Tries every path of every pair in turn, with no cleverness.
bool canCover(const Puzzle& puzzle, std::set<Cell>& used, std::size_t pair, Cell tip) {
    for (const Side side : allSides) {
        const Cell next = neighbour(tip, side);
        if (next == puzzle.pairs[pair].ends[1]) {
            if (pair + 1 == puzzle.pairs.size()
                    ? std::ssize(used) == puzzle.size.area()
                    : canCover(puzzle, used, pair + 1, puzzle.pairs[pair + 1].ends[0])) {
                return true;
            }
        } else if (puzzle.size.contains(next) && used.insert(next).second) {
            if (canCover(puzzle, used, pair, next)) {
                return true;
            }
            used.erase(next);
        }
    }
    return false;
}

bool canCover(const Puzzle& puzzle) {
    std::set<Cell> used;
    for (const Pair& pair : puzzle.pairs) {
        used.insert(pair.ends.begin(), pair.ends.end());
    }
    return canCover(puzzle, used, 0, puzzle.pairs[0].ends[0]);
}

/// What is drawn becomes wall, and each tip an end.
bool canComplete(const Drawing& drawing) {
    Puzzle rest{drawing.puzzle().size, {}};
    std::set<Cell> used;
    for (int pair = 0; pair < std::ssize(drawing.paths()); ++pair) {
        const std::array<Cell, 2> gap = drawing.gapOf(pair);
        used.insert(gap.begin(), gap.end());
        used.insert(drawing.paths()[pair].begin(), drawing.paths()[pair].end());
        if (gap[0] != gap[1]) {
            rest.pairs.push_back({"", gap});
        }
    }
    return rest.pairs.empty() ? drawing.isFull() : canCover(rest, used, 0, rest.pairs[0].ends[0]);
}

Drawing dragged(const Drawing& drawing, const Path& through) {
    Pen pen = *Pen::holdAt(drawing, through.front());
    for (const Cell cell : through) {
        pen.moveTo(cell);
    }
    return pen.drawing();
}

/// Drags at random, also off the board, and checks that each stroke replays to what the pen showed.
Timeline scribbled(const Puzzle& puzzle, Random& random, bool& faithful) {
    Timeline attempt(puzzle);
    for (int drag = 0; drag < 25; ++drag) {
        auto pen = Pen::holdAt(attempt.finalState(), puzzle.size.cellAt(random.below(puzzle.size.area())));
        for (int jump = random.below(5); pen && jump > 0; --jump) {
            pen->moveTo({random.between(-1, puzzle.size.rows), random.between(-1, puzzle.size.columns)});
        }
        if (pen && pen->stroke()) {
            faithful = attempt.append(*pen->stroke()) && attempt.finalState() == pen->drawing() && faithful;
        }
    }
    return attempt;
}

bool isLegal(const Drawing& drawing) {
    std::set<Cell> seen;
    for (int pair = 0; pair < std::ssize(drawing.paths()); ++pair) {
        const Path& path = drawing.paths()[pair];
        for (std::size_t index = 0; index < path.size(); ++index) {
            const bool placed = index == 0 ? drawing.isEnd(path[0])
                                           : areNeighbours(path[index - 1], path[index]) &&
                                                 (index + 1 == path.size() || !drawing.isEnd(path[index]));
            if (!placed || drawing.pairAt(path[index]) != pair || !seen.insert(path[index]).second) {
                return false;
            }
        }
    }
    return true;
}

} // namespace play

class LinksPlayTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerGrowsACellAStepAndAPairAChapter() {
        const Timeline timeline(play::task, scoreAnswer(play::task, play::taskAnswer));
        QCOMPARE(timeline.length(), 16 - 3);
        QCOMPARE(timeline.chapters(), (std::vector{0, 10, 12}));
        QCOMPARE(answerFrom({4, 4}, timeline.finalState().paths()), play::taskAnswer);
        QVERIFY(timeline.finalState().isFull());
        QCOMPARE(timeline.stateAt(10).score(), 1.5 * 1 / 3 * 11 / 16);
    }

    void aFaultyAnswerIsFollowedUpToItsFault() {
        Answer answer = play::taskAnswer;
        answer[7] = Up;
        const Scorecard scorecard = scoreAnswer(play::task, answer);
        const Timeline timeline(play::task, scorecard);
        QCOMPARE(timeline.length(), 4);
        QVERIFY(timeline.moveAt(3).to == scorecard.fault->cell);
    }

    void aFastDragSkipsNoCellAndDraggingBackShortens() {
        const Drawing blank(play::task);
        QVERIFY(play::dragged(blank, {{0, 0}, {0, 3}}).paths()[0] == (Path{{0, 0}, {0, 1}, {0, 2}, {0, 3}}));
        QVERIFY(play::dragged(blank, {{0, 0}, {0, 3}, {0, 1}}).paths()[0] == (Path{{0, 0}, {0, 1}}));
    }

    void crossingCutsTheOtherPathUntilThePenBacksOff() {
        const Drawing green = play::dragged(Drawing(play::task), {{1, 0}, {1, 2}});
        QVERIFY(green.isJoined(1));
        QVERIFY(play::dragged(green, {{0, 0}, {0, 1}, {2, 1}}).paths()[1].empty());
        QVERIFY(play::dragged(green, {{0, 0}, {0, 1}, {2, 1}, {0, 1}}).isJoined(1));
    }

    void thePenStopsAtAnotherEndAndAtTheBorder() {
        Pen pen = *Pen::holdAt(Drawing(play::task), {0, 0});
        QVERIFY(pen.moveTo({1, 0}) == Refusal::OtherEnd);
        QVERIFY(pen.moveTo({-1, 0}) == Refusal::OffBoard);
        QVERIFY(!pen.stroke());
    }

    void aPathThatWallsInAnEndCutsItsPairOff() {
        QVERIFY(Drawing(play::task).cutOffPairs().empty());
        const Drawing drawing = play::dragged(Drawing(play::task), {{0, 0}, {0, 1}, {2, 1}, {2, 0}});
        QCOMPARE(drawing.cutOffPairs(), std::vector{1});
    }

    void anyDraggingLeavesALegalAttemptThatReplays() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            bool faithful = true;
            const Timeline attempt = play::scribbled(play::scattered(random), random, faithful);
            QVERIFY(faithful);
            Drawing drawing(attempt.puzzle());
            for (int step = 0; step < attempt.length(); ++step) {
                drawing.apply(attempt.moveAt(step));
                QVERIFY(play::isLegal(drawing));
                QVERIFY(drawing == attempt.stateAt(step + 1));
            }
            Timeline copy(attempt.puzzle());
            for (const Stroke& stroke : attempt.strokes()) {
                QVERIFY(copy.append(stroke));
            }
            QVERIFY(copy.finalState() == drawing);
            QCOMPARE(copy.chapters(), attempt.chapters());
        }
    }

    void aStrokeThatBreaksTheRulesIsNotDrawn() {
        for (const Stroke& stroke : {Stroke{0, {}}, Stroke{7, {{0, 0}, {0, 1}}}, Stroke{0, {{0, 0}, {2, 2}}},
                                     Stroke{0, {{9, 9}, {9, 8}}}, Stroke{0, {{0, 0}, {1, 0}}}}) {
            Timeline attempt(play::task);
            QVERIFY(!attempt.append(stroke));
            QCOMPARE(attempt.length(), 0);
        }
    }

    void hintsLeadFromAnyDrawingToTheGoalWithNoWastedMove() {
        const std::vector<Path> goal = scoreAnswer(play::task, play::taskAnswer).paths;
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            bool faithful = true;
            Timeline attempt = play::scribbled(play::task, random, faithful);
            Drawing hinted = attempt.finalState();
            int moves = attempt.length();
            for (const Stroke& stroke : strokesTowards(hinted, goal)) {
                QVERIFY(attempt.append(stroke));
            }
            QCOMPARE(answerFrom({4, 4}, attempt.finalState().paths()), play::taskAnswer);
            for (; const auto hint = hintTowards(hinted, goal); ++moves) {
                QVERIFY(moves < attempt.length() && !hinted.refusalOf(hint->move));
                hinted.apply(hint->move);
            }
            QVERIFY(hinted.isFull());
            QCOMPARE(moves, attempt.length());
        }
    }

    void hintGoalKeepsADrawingExactlyWhenExhaustiveSearchCanCompleteIt() {
        Random random(4);
        std::array<int, 2> seen{};
        for (int round = 0; round < 400; ++round) {
            const Puzzle puzzle = play::scattered(random);
            if (!play::canCover(puzzle)) {
                QCOMPARE(hintGoalFor(Drawing(puzzle), {}).prospect, Prospect::NoFullCover);
                continue;
            }
            bool faithful = true;
            Timeline attempt = play::scribbled(puzzle, random, faithful);
            const HintGoal goal = hintGoalFor(attempt.finalState(), {});
            const bool completable = play::canComplete(attempt.finalState());
            ++seen[static_cast<std::size_t>(completable)];
            QCOMPARE(goal.prospect, completable ? Prospect::Completable : Prospect::MustChange);
            QCOMPARE(goal.mustChange.empty(), completable);
            for (const Stroke& stroke : strokesTowards(attempt.finalState(), goal.paths)) {
                QVERIFY(attempt.append(stroke) && (stroke.cells.size() > 1 || !completable));
            }
            QVERIFY(attempt.finalState().isFull());
        }
        QVERIFY(seen[0] > 5 && seen[1] > 5);
    }

    void editsPairEndsUpAndLeaveLoneOnes() {
        Draft draft = withEndPlaced(Draft{{{3, 3}, {}}, {}}, {2, 2});
        QVERIFY(draft.loneEnds == (std::vector<LoneEnd>{{"R", {2, 2}}}));
        QVERIFY(withEndPlaced(draft, {2, 2}) == draft);
        draft = withEndPlaced(draft, {0, 1});
        QVERIFY(draft.puzzle.pairs == (std::vector<Pair>{{"R", {{{0, 1}, {2, 2}}}}}));
        QCOMPARE(nextLabel(draft), "G");
        QVERIFY(withEndMoved(draft, {2, 2}, {0, 1}) == draft);
        QVERIFY(withEndMoved(draft, {2, 2}, {0, 0}).puzzle.pairs[0].ends ==
                (std::array<Cell, 2>{{{0, 0}, {0, 1}}}));
        QVERIFY(resized(draft, {2, 3}).loneEnds == withEndRemoved(draft, {2, 2}).loneEnds);
        QCOMPARE(resized(draft, {2, 3}).loneEnds.size(), 1);
        QVERIFY(withPairRemoved(draft, {0, 1}) == (Draft{{{3, 3}, {}}, {}}));
    }

    void pairsAreNumberedOnceLettersRunOut() {
        Draft draft{{{8, 8}, {}}, {}};
        for (int index = 0; index < 60; ++index) {
            draft = withEndPlaced(draft, draft.puzzle.size.cellAt(index));
        }
        QCOMPARE(draft.puzzle.pairs.size(), 30);
        for (int pair = 0; pair < 30; ++pair) {
            QCOMPARE(draft.puzzle.pairs[pair].label, std::to_string(pair + 1));
        }
    }

    void theTeachingSearchAgreesWithExhaustiveSearchUnderEveryChoiceOfRules() {
        Random random(3);
        int covered = 0;
        for (int round = 0; round < 250; ++round) {
            const Puzzle puzzle = play::scattered(random);
            const bool expected = play::canCover(puzzle);
            covered += static_cast<int>(expected);
            const int unpruned = Backtracking(puzzle, {false, false, false}, {1'000'000, 0}).nodes();
            for (unsigned on = 0; on < 8; ++on) {
                const Backtracking search(puzzle, {(on & 1U) != 0, (on & 2U) != 0, (on & 4U) != 0},
                                          {1'000'000, 1'000'000});
                QCOMPARE(search.outcome(), expected ? Outcome::Solved : Outcome::Impossible);
                QVERIFY(search.isWhole() && search.nodes() <= unpruned);
                const SearchBoard last = search.stateAt(search.length());
                QVERIFY(expected ? scoreAnswer(puzzle, last.answer()).isFull() : last == SearchBoard(puzzle));
            }
        }
        QVERIFY(covered > 20 && covered < 230);
    }

    void anUndoRestoresThePositionBeforeItsMove() {
        const Puzzle snake{{4, 4}, {{"A", {{{0, 0}, {0, 1}}}}}};
        const Backtracking search(snake, {false, false, false}, {10'000, 10'000});
        std::vector<int> standing;
        for (int step = 0; step < search.length(); ++step) {
            if (search.eventAt(step).extends()) {
                standing.push_back(step);
            } else if (search.eventAt(step).kind == SearchEventKind::Undo) {
                QVERIFY(search.stateAt(step + 1) == search.stateAt(standing.back()));
                standing.pop_back();
            }
        }
        QCOMPARE(standing.size(), 15);
        QVERIFY(search.nodes() > 15);
    }

    void aLongSearchKeepsItsBeginningAndSaysSo() {
        const Puzzle oddOneOut{{8, 8}, {{"A", {{{0, 0}, {7, 7}}}}}};
        const Backtracking search(oddOneOut, {}, {2000, 300});
        QCOMPARE(search.outcome(), Outcome::OutOfTime);
        QCOMPARE(search.nodes(), 2000);
        QCOMPARE(search.length(), 300);
        QVERIFY(!search.isWhole());
    }
};

TRIPTYCH_TEST(LinksPlayTest)

} // namespace triptych::tests

#include "links_play_test.moc"
