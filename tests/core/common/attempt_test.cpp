#include "core/common/attempt.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

#include <set>
#include <string>

namespace triptych::tests {

namespace {

/// Each letter is a move.
struct WordLine {
    std::string moves;

    [[nodiscard]] int length() const { return static_cast<int>(moves.size()); }
    [[nodiscard]] char moveAt(int step) const { return moves.at(step); }
    void truncate(int step) { moves.resize(step); }
};

using WordAttempt = Attempt<WordLine>;

WordAttempt played(const WordAttempt& attempt, int step, const std::string& moves) {
    return attempt.continued(step, [&](WordLine& line) { line.moves += moves; });
}

std::multiset<std::string> linesOf(const WordAttempt& attempt) {
    std::multiset<std::string> lines;
    for (const WordAttempt::Branch& branch : attempt.branches()) {
        lines.insert(branch.line->moves);
    }
    return lines;
}

/// A tree whose branches share exactly the moves that their words have in common.
bool isSound(const WordAttempt& attempt) {
    const auto& branches = attempt.branches();
    for (int first = 0; first < std::ssize(branches); ++first) {
        for (int second = 0; second < first; ++second) {
            const std::string& word = branches[first].line->moves;
            if (std::ranges::mismatch(word, branches[second].line->moves).in1 - word.begin() !=
                attempt.sharedLength(first, second)) {
                return false;
            }
        }
    }
    return WordAttempt::fromBranches(branches, attempt.selected()).has_value();
}

WordAttempt anyAttempt(std::set<std::string>& everPlayed) {
    WordAttempt attempt{WordLine{}};
    for (int move = *rc::gen::inRange(0, 30); move > 0; --move) {
        const int step = *rc::gen::inRange(0, attempt.line().length() + 1);
        const std::string letter(1, *rc::gen::element('a', 'b', 'c'));
        const std::string word = attempt.line().moves.substr(0, step) + letter;
        everPlayed.insert(word);
        attempt = played(attempt, step, letter);
        RC_ASSERT(attempt.line().moves.starts_with(word));
    }
    return attempt;
}

} // namespace

class AttemptTest : public QObject {
    Q_OBJECT

private slots:
    void anEarlierMoveBranchesAndAKnownOneDoesNot() {
        const WordAttempt main = played(WordAttempt{WordLine{}}, 0, "abc");
        const WordAttempt branched = played(main, 1, "x");
        QCOMPARE(linesOf(branched), (std::multiset<std::string>{"abc", "ax"}));
        QCOMPARE(branched.line().moves, "ax");
        QVERIFY(played(branched, 1, "b") == branched.withSelected(0));
        QCOMPARE(linesOf(main).size(), 1);
    }

    void noMoveIsEverLost() {
        QVERIFY(rc::check([] {
            std::set<std::string> everPlayed;
            const WordAttempt attempt = anyAttempt(everPlayed);
            RC_ASSERT(isSound(attempt));
            for (const std::string& word : everPlayed) {
                RC_ASSERT(std::ranges::any_of(
                    linesOf(attempt), [&](const std::string& line) { return line.starts_with(word); }));
            }
        }));
    }

    void promotingKeepsEveryLineAndDeletingTakesOnlyOne() {
        QVERIFY(rc::check([] {
            std::set<std::string> everPlayed;
            const WordAttempt attempt = anyAttempt(everPlayed);
            const WordAttempt promoted = attempt.withSelectedAsMain();
            RC_ASSERT(isSound(promoted) && linesOf(promoted) == linesOf(attempt));
            RC_ASSERT(promoted.selected() == 0 && promoted.line().moves == attempt.line().moves);

            std::multiset<std::string> rest = linesOf(attempt);
            if (rest.size() > 1) {
                rest.erase(attempt.line().moves);
            }
            RC_ASSERT(isSound(attempt.withoutSelected()) && linesOf(attempt.withoutSelected()) == rest);
        }));
    }

    void branchesThatFormNoTreeAreRefused() {
        const auto line = std::make_shared<const WordLine>(WordLine{"ab"});
        QVERIFY(!WordAttempt::fromBranches({}, 0));
        QVERIFY(!WordAttempt::fromBranches({{line}, {line, 1, 1}}, 0));
        QVERIFY(!WordAttempt::fromBranches({{line}, {line, 0, 2}}, 0));
        QVERIFY(!WordAttempt::fromBranches({{line}}, 1));
    }
};

TRIPTYCH_TEST(AttemptTest)

} // namespace triptych::tests

#include "attempt_test.moc"
