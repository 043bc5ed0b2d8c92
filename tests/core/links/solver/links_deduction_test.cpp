#include "core/common/random.h"
#include "core/links/deduction/analysis.h"
#include "core/links/deduction/cover_search.h"
#include "core/links/deduction/deducer.h"
#include "core/links/deduction/levels.h"
#include "core/links/deduction/reasoned_hint.h"
#include "core/links/format.h"
#include "core/links/pen.h"
#include "core/links/scoring.h"
#include "tests/core/links/solver/links_oracle.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <bit>
#include <functional>
#include <set>

namespace triptych::tests {

using namespace links;

namespace deducing {

/// A board that has a cover, often more than one, and sometimes obstacles.
Puzzle smallBoard(Random& random) {
    const GridSize size{random.between(3, 5), random.between(4, 5)};
    const int obstacles = random.below(3);
    Puzzle puzzle = generate({.size = {size.rows, size.columns},
                              .seed = random.next(),
                              .style = Style::Loose,
                              .pairs = random.between(3, 5),
                              .blockedCells = obstacles / 2,
                              .walls = obstacles})
                        .puzzle;
    if (random.below(2) == 0) {
        puzzle.pairs.erase(puzzle.pairs.begin() + random.below(3));
    }
    return puzzle;
}

std::vector<Answer> coversOf(const Puzzle& puzzle) {
    std::vector<Answer> covers;
    for (const std::vector<Path>& paths : oracle::fullCovers(puzzle)) {
        covers.push_back(answerFrom(puzzle.size, paths));
    }
    return covers;
}

Marks marksOf(const Deduction& deduction) {
    return {deduction.links, deduction.cross ? std::vector{*deduction.cross} : std::vector<Link>()};
}

Marks marksOf(const Drawing& drawing) {
    Marks marks;
    const GridSize size = drawing.puzzle().size;
    for (int index = 0; index < size.area(); ++index) {
        const Cell cell = size.cellAt(index);
        for (const Side side : {Right, Down}) {
            if ((drawing.linksAt(cell) & side) != 0 || drawing.isCrossed(cell, side)) {
                (drawing.isCrossed(cell, side) ? marks.crosses : marks.links)
                    .push_back({cell, neighbour(cell, side)});
            }
        }
    }
    return marks;
}

bool canBeFinished(const Drawing& drawing, const std::vector<Answer>& covers) {
    const Marks marks = marksOf(drawing);
    return std::ranges::any_of(
        covers, [&](const Answer& cover) { return keepsMarks(cover, drawing.puzzle().size, marks); });
}

/// Whether each consequence is forced in its turn, and the flaw is there at the end.
bool isConvincing(const Refutation& refutation, PartialCover cover) {
    if (refutation.isDrawn) {
        cover.link(cover.edgeOf(refutation.edge));
    } else {
        cover.close(cover.edgeOf(refutation.edge));
    }
    for (const Link& link : refutation.consequences) {
        if (const PartialCover::Edge edge = cover.edgeOf(link);
            !cover.at(edge.cell).isForced() || !cover.isOpen(edge)) {
            return false;
        }
        cover.link(cover.edgeOf(link));
    }
    const std::optional<Flaw> flaw = FlawFinder().find(cover);
    return flaw && flaw->cells == refutation.flaw.cells;
}

void scribble(Timeline& line, int strokes, Random& random) {
    const GridSize size = line.puzzle().size;
    for (; strokes > 0; --strokes) {
        const Cell start = size.cellAt(random.below(size.area()));
        const Cell next = neighbour(start, allSides[random.below(4)]);
        if (std::optional<Pen> pen = Pen::startAt(line.finalState(), start); pen && random.below(4) > 0) {
            pen->moveTo(next);
            line.append(pen->stroke().value_or(Stroke{}));
        } else {
            line.append({nobody, {start, next}, Tool::Cross});
        }
    }
}

bool follow(Timeline& line, const ReasonedHint& hint) {
    return !hint.strokes.empty() &&
           std::ranges::all_of(hint.strokes, [&](const Stroke& stroke) { return line.append(stroke); });
}

Solution solutionOf(const Generated& board) {
    Solution solution;
    solution.outcome = Outcome::Solved;
    solution.answer = answerFrom(board.puzzle.size, board.paths);
    return solution;
}

} // namespace deducing

class LinksDeductionTest : public QObject {
    Q_OBJECT

private slots:
    void everyDeductionHoldsInAllCovers() {
        Random random(1);
        std::set<Rule> seen;
        for (int round = 0; round < 300; ++round) {
            const Puzzle puzzle = deducing::smallBoard(random);
            std::vector<Answer> covers = deducing::coversOf(puzzle);
            const std::string text = writePuzzle(puzzle);
            Deducer deducer(puzzle);
            while (!covers.empty() && !deducer.isSolved()) {
                QVERIFY2(!deducer.flaw(), text.c_str());
                std::optional<Deduction> deduction = deducer.next();
                const auto isKept = [&](const Answer& cover) {
                    return keepsMarks(cover, puzzle.size, deducing::marksOf(*deduction));
                };
                if (deduction) {
                    seen.insert(deduction->rule);
                    QVERIFY2(std::ranges::all_of(covers, isKept), text.c_str());
                    QVERIFY2(!deduction->refutation ||
                                 deducing::isConvincing(*deduction->refutation, deducer.cover()),
                             text.c_str());
                } else {
                    // A guess from some cover, after which the deductions must hold in those that agree with
                    // it.
                    int cell = 0;
                    while (deducer.cover().at(cell).need == 0) {
                        ++cell;
                    }
                    const unsigned sides = covers[random.below(static_cast<int>(covers.size()))][cell] &
                                           deducer.cover().at(cell).open;
                    deduction = Deduction{
                        .place = {},
                        .links = {deducer.cover().linkOf({cell, allSides[std::countr_zero(sides)]})}};
                    std::erase_if(covers, std::not_fn(isKept));
                }
                deducer.apply(*deduction);
            }
        }
        QCOMPARE(seen.size(), Grading().uses.size());
    }

    void eachKindOfFlawIsFoundWithItsPlace() {
        const auto flawOf = [](const char* text) { return Deducer(readPuzzle(text).value()).flaw().value(); };
        const Flaw cell = flawOf("2 3\nAA.\n..#");
        QVERIFY(cell.kind == Flaw::Kind::CellCutOff && cell.cells == (std::vector<Cell>{{0, 2}}));
        const Flaw region = flawOf("2 5\nAA#..\n..#..");
        QVERIFY(region.kind == Flaw::Kind::CellCutOff && region.cells.size() == 4);
        const Flaw stranded = flawOf("2 3\nABA\n#B#");
        QVERIFY(stranded.kind == Flaw::Kind::StrandedPair && stranded.pairs == std::vector{0});
        const Flaw gap = flawOf("3 5\nA.#.A\n.....\nB.#.B");
        QVERIFY(gap.kind == Flaw::Kind::Bottleneck && gap.cells[0].row == 1 &&
                gap.pairs == (std::vector{0, 1}));
    }

    void aHintBlamesTheEarliestMarkExactlyWhenTheDrawingCannotBeFinished() {
        Random random(2);
        std::set<ReasonedHint::Kind> seen;
        for (int round = 0; round < 120; ++round) {
            const Puzzle puzzle = deducing::smallBoard(random);
            const std::vector<Answer> covers = deducing::coversOf(puzzle);
            Timeline line(puzzle);
            deducing::scribble(line, random.below(6), random);
            const bool isSound = deducing::canBeFinished(line.finalState(), covers);
            const ReasonedHint hint =
                reasonedHint(line, line.length(), {}, {.timeLimit = std::chrono::minutes(1)});
            seen.insert(hint.kind);
            QCOMPARE(hint.kind == ReasonedHint::Kind::NoFullCover, covers.empty());
            if (covers.empty()) {
                continue;
            }
            QCOMPARE(hint.kind == ReasonedHint::Kind::Mistake, !isSound);
            QVERIFY(deducing::follow(line, hint));
            QVERIFY(deducing::canBeFinished(line.finalState(), covers));
            if (const std::optional<Blame>& blame = hint.blame) {
                QVERIFY(blame->certainty == Blame::Certainty::Earliest &&
                        line.moveAt(blame->move).to == blame->edge.to);
                QVERIFY(line.append({nobody,
                                     {blame->edge.from, blame->edge.to},
                                     blame->isCross ? Tool::Cross : Tool::Fragment}));
                QVERIFY(!deducing::canBeFinished(line.finalState(), covers));
            }
        }
        QVERIFY(seen.contains(ReasonedHint::Kind::Mistake) && seen.contains(ReasonedHint::Kind::Deduced));
    }

    void aKnownCoverMakesHintsCertainWithNoTimeToSearch() {
        const Generated board = generate({{50, 50}, 1, Style::Loose});
        Timeline line(board.puzzle);
        QVERIFY(line.append({0, board.paths[0]}));
        for (int round = 0; round < 3; ++round) {
            const ReasonedHint hint =
                reasonedHint(line, line.length(), deducing::solutionOf(board), {.timeLimit = {}});
            QVERIFY(hint.cover && deducing::follow(line, hint));
            QVERIFY(deducing::canBeFinished(line.finalState(), {*hint.cover}));
        }
    }

    void withNoTimeToSearchAMarkThatLeavesTheKnownCoverIsOnlySuspected() {
        const Generated board = generate({{30, 30}, 1, Style::Loose});
        const Solution known = deducing::solutionOf(board);
        int suspected = 0;
        for (int column = 0; column < 29; ++column) {
            const Link stray{{15, column}, {15, column + 1}};
            Timeline line(board.puzzle);
            if (hasLink(known.answer, board.puzzle.size, stray) ||
                !line.append({nobody, {stray.from, stray.to}, Tool::Fragment})) {
                continue;
            }
            const ReasonedHint hint = reasonedHint(line, line.length(), known, {.timeLimit = {}});
            QVERIFY(hint.blame && hint.blame->edge == stray);
            QCOMPARE(hint.blame->certainty == Blame::Certainty::Suspected,
                     Deducer(board.puzzle, {{stray}}).drawForcedLinks());
            suspected += hint.blame->certainty == Blame::Certainty::Suspected ? 1 : 0;
            QVERIFY(deducing::follow(line, hint));
            QVERIFY(deducing::canBeFinished(line.finalState(), {known.answer}));
        }
        QVERIFY(suspected > 0);
    }

    void briefHintsFinishABoardWhateverIsScribbledOnIt() {
        const Generated board = generate({{15, 15}, 3});
        Timeline line(board.puzzle);
        Random random(4);
        Solution known = deducing::solutionOf(board);
        for (int count = 0; !line.finalState().isFull(); ++count) {
            if (count < 100 && count % 20 == 0) {
                deducing::scribble(line, 1, random);
            }
            const ReasonedHint hint = reasonedHint(line, line.length(), known,
                                                   {.timeLimit = std::chrono::minutes(1)}, Patience::Brief);
            QVERIFY(count < 1000 && hint.cover && deducing::follow(line, hint));
            QVERIFY(deducing::canBeFinished(line.finalState(), {*hint.cover}));
            known.answer = *hint.cover;
        }
    }

    void everyLevelIsSolvedByReasonedHintsAlone() {
        QCOMPARE(ladder().size(), 30U);
        Rule hardest = Rule::OnlyExit;
        for (const Level& level : ladder()) {
            const Generated board = generateLevel(level);
            const std::string text = writePuzzle(board.puzzle);
            QVERIFY(level.rule == hardest || (level.rule > hardest && level.side <= 7));
            hardest = level.rule;
            Timeline line(board.puzzle);
            Rule needed = Rule::OnlyExit;
            while (!line.finalState().isFull()) {
                const ReasonedHint hint = reasonedHint(line, line.length(), deducing::solutionOf(board));
                QVERIFY2(hint.deduction && deducing::follow(line, hint), text.c_str());
                needed = std::max(needed, hint.deduction->rule);
            }
            QVERIFY2(needed == level.rule, text.c_str());
        }
    }

    void theAnalysisCountsCoversAsExhaustiveSearchDoes() {
        Random random(3);
        std::set<CoverCount> seen;
        for (int round = 0; round < 100; ++round) {
            const Puzzle puzzle = deducing::smallBoard(random);
            const std::vector<Answer> covers = deducing::coversOf(puzzle);
            const Analysis analysis = analyse(puzzle, {.timeLimit = std::chrono::minutes(1)});
            seen.insert(analysis.count);
            QCOMPARE(analysis.count, static_cast<CoverCount>(std::min<std::size_t>(covers.size(), 2)));
            QCOMPARE(analysis.grading.has_value(), covers.size() == 1);
            if (covers.size() > 1) {
                QVERIFY(std::ranges::count(covers, analysis.otherCover.value()) == 1 &&
                        analysis.otherCover != analysis.cover);
                QVERIFY(analysis.differingCells.size() >= 4);
            }
        }
        QCOMPARE(seen.size(), 3U);
    }

    void aLargeLooseBoardHasASecondCover() {
        const Generated board = generate({{30, 30}, 1, Style::Loose});
        const Analysis analysis = analyse(
            board.puzzle, {.timeLimit = std::chrono::minutes(1), .known = deducing::solutionOf(board)});
        QCOMPARE(analysis.count, CoverCount::Several);
        QVERIFY(scoreAnswer(board.puzzle, analysis.otherCover.value()).isFull());
    }

    void aBoardOfAGradeHasThatGradeAndOneCover() {
        for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard}) {
            const Generated board = generate({.size = {7, 7}, .seed = 1, .grade = grade});
            QCOMPARE(gradeOf(board.puzzle).grade(), grade);
        }
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Generated board = generate({.size = {5, 5},
                                              .seed = seed,
                                              .style = Style::Loose,
                                              .blockedCells = 2,
                                              .walls = 2,
                                              .grade = Grade::Easy});
            QVERIFY(board.unique &&
                    oracle::fullCovers(board.puzzle) == std::vector<std::vector<Path>>{board.paths});
        }
    }
};

TRIPTYCH_TEST(LinksDeductionTest)

} // namespace triptych::tests

#include "links_deduction_test.moc"
