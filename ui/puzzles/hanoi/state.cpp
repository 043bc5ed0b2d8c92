#include "ui/puzzles/hanoi/state.h"

#include "core/common/limits.h"
#include "core/hanoi/format.h"
#include "core/hanoi/listing.h"
#include "ui/common/collect.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/view/saved_attempt.h"

namespace triptych::ui::hanoi {
namespace {

constexpr int previewedMoves = 300;
/// Each leg takes a solve to restore. No person makes this many, so a file with more is damaged.
constexpr int mostSavedLegs = 5000;

std::optional<Move> moveFromDigits(const QString& digits) {
    const auto isPeg = [](QChar digit) { return digit >= u'1' && digit <= u'3'; };
    if (digits.size() != 2 || !isPeg(digits[0]) || !isPeg(digits[1])) {
        return std::nullopt;
    }
    return Move{static_cast<Peg>(digits[0].digitValue() - 1), static_cast<Peg>(digits[1].digitValue() - 1)};
}

bool replayLeg(const QJsonValue& leg, MoveLine& line) {
    const auto followed = parseStepNumber(leg["followed"].toString().toStdString());
    if (!followed || !leg["moves"].isString()) {
        return false;
    }
    const StepNumber before = line.length();
    line.follow(*followed);
    return line.length() - before == *followed &&
           std::ranges::all_of(leg["moves"].toString().split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& digits) {
                                   const auto move = moveFromDigits(digits);
                                   return move && !line.play(*move);
                               });
}

/// `{"legs": [{"followed": "3", "moves": "12 13"}]}`: three moves of the shortest way, then two of one's own.
QJsonObject lineToJson(const MoveLine& line) {
    if (line.length() == 0) {
        return {};
    }
    QJsonArray legs;
    for (const MoveLine::Leg& leg : line.legs()) {
        const auto moves = collect<QStringList>(
            leg.moves, [](Move move) { return Words::peg(move.from) + Words::peg(move.to); });
        legs << QJsonObject{{"followed", QString::fromStdString(toDecimal(leg.followed))},
                            {"moves", moves.join(u' ')}};
    }
    return {{"legs", legs}};
}

/// Nothing unless every move is legal in this puzzle.
std::optional<MoveLine> lineFromJson(const Puzzle& puzzle, const QJsonObject& saved) {
    const QJsonArray legs = saved["legs"].toArray();
    if (legs.isEmpty() != saved.isEmpty() || legs.size() > mostSavedLegs) {
        return std::nullopt;
    }
    MoveLine line(puzzle);
    for (const auto& leg : legs) {
        if (!replayLeg(leg, line)) {
            return std::nullopt;
        }
    }
    return line;
}

} // namespace

HanoiState::HanoiState(const Puzzle& puzzle) : BasicState(puzzle, MoveLine(puzzle)) {
    solution = std::make_shared<const Timeline>(puzzle);
}

tl::expected<StatePointer, StateFault> HanoiState::read(const SavedState& saved) {
    const Result<Puzzle> puzzle = readPuzzle(saved.input.toStdString());
    if (!puzzle) {
        return tl::unexpected(puzzle.error());
    }
    HanoiState state(*puzzle);
    state.settings.pegShape = saved.settings["triangle"].toBool() ? PegShape::Triangle : PegShape::Row;
    return withSavedAttempt(state, saved.attempt, std::bind_front(lineFromJson, *puzzle));
}

QString HanoiState::input() const {
    return QString::fromStdString(writePuzzle(*board));
}

SavedState HanoiState::saved() const {
    return {.input = input(),
            .attempt = attemptToJson(attempt, lineToJson),
            .settings =
                settings.pegShape == PegShape::Triangle ? QJsonObject{{"triangle", true}} : QJsonObject()};
}

Headline HanoiState::result() const {
    const StepNumber moves = solution->length();
    if (moves == 0) {
        return {Words::moves(0), tr("The start is already the goal.")};
    }
    if (formatCountBriefly(moves) != formatCount(moves)) {
        return {Words::moves(moves), tr("Exactly %1.").arg(formatCount(moves))};
    }
    return {Words::moves(moves), tr("The fewest possible for %n disk(s).", nullptr, disks())};
}

QString HanoiState::outputPreview() const {
    QString text;
    listMoves(*solution, 0, previewedMoves, [&text](std::string_view lines) {
        text += QString::fromLatin1(QByteArrayView(lines));
        return true;
    });
    if (const StepNumber more = solution->length() - previewedMoves; more > 0) {
        text += tr("… and %1 more move(s)", nullptr, pluralOf(more)).arg(formatCount(more)) + u'\n';
    }
    return text;
}

tl::expected<OutputWriter, QString> HanoiState::output() const {
    if (solution->length() > maxListedMoves) {
        return tl::unexpected(
            tr("The solution has %1 moves, and at most %2 can be listed. triptych-cli lists any part of it, with --from and --moves.")
                .arg(formatCountBriefly(solution->length()), formatCount(maxListedMoves)));
    }
    return [moves = solution](const TextSink& sink) { listMoves(*moves, 0, moves->length(), sink); };
}

StatePointer HanoiState::followingSolution(StepNumber step) const {
    MoveLine line(*board);
    line.follow(step);
    return with([&](HanoiState& next) { next.attempt = Attempt(line); });
}

Controls HanoiState::controls() const {
    const auto setTriangle = [this](bool on) {
        return Edit{withSetting(&Settings::pegShape, on ? PegShape::Triangle : PegShape::Row)};
    };
    return {{"triangle", tr("Pegs in a triangle"),
             tr("Stand the pegs in a ring, so that clockwise can be seen"),
             Toggle{settings.pegShape == PegShape::Triangle, setTriangle}}};
}

QString HanoiState::resultOf(const MoveLine& line) const {
    if (line.isFinished()) {
        return tr("done in %1").arg(formatCountBriefly(line.length()));
    }
    const StepNumber left = distance(board->colours, line.stateAt(line.length()), board->goal);
    return assisted ? tr("at best %1").arg(formatCountBriefly(line.length() + left)) : QString();
}

} // namespace triptych::ui::hanoi
