#include "ui/puzzles/knights/saving.h"

#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {
namespace {

constexpr QLatin1StringView gaitLetters("wjr");
constexpr std::array ridingNames{"allowed", "nearby", "forbidden"};

const std::array<Cell, 8>& directionsOf(Gait gait) {
    return gait == Gait::Walk ? kingSteps : jumps;
}

bool replayLeg(QStringView word, Position& position, Timeline& attempt) {
    const qsizetype gaitIndex = gaitLetters.indexOf(word.front());
    const qsizetype colon = word.indexOf(u':');
    if (gaitIndex < 0 || colon < 0) {
        return false;
    }
    const auto gait = static_cast<Gait>(gaitIndex);
    bool isNumber = false;
    const int knight = word.sliced(1, colon - 1).toInt(&isNumber);
    if (!isNumber || knight < 0 || knight >= (gait == Gait::Walk ? 1 : std::ssize(position.knights))) {
        return false;
    }
    for (const QChar digit : word.sliced(colon + 1)) {
        if (digit < u'0' || digit > u'7') {
            return false;
        }
        const Cell from = gait == Gait::Walk ? position.king : position.knights[knight];
        const Move move{gait, knight, from, from + directionsOf(gait)[digit.digitValue()]};
        if (refusalOf(position, move)) {
            return false;
        }
        apply(position, move);
        attempt.append(move);
    }
    return true;
}

} // namespace

QJsonObject toJson(const Settings& settings) {
    QJsonObject saved;
    if (settings.knight != 0) {
        saved["knight"] = settings.knight;
    }
    if (settings.square) {
        saved["square"] = nameOf(*settings.square);
    }
    if (settings.riding != Riding::Allowed) {
        saved["riding"] = ridingNames[static_cast<int>(settings.riding)];
    }
    if (settings.together) {
        saved["together"] = true;
    }
    return saved;
}

Settings settingsFrom(const QJsonObject& saved, const Puzzle& puzzle) {
    Settings settings{.together = saved["together"].toBool()};
    if (const int knight = saved["knight"].toInt(); knight > 0 && knight < std::ssize(puzzle.knights)) {
        settings.knight = knight;
    }
    if (saved.contains("square")) {
        settings.square = squareNamed(saved["square"].toString(), puzzle.size);
    }
    for (int riding = 0; riding < std::ssize(ridingNames); ++riding) {
        if (saved["riding"] == ridingNames[riding]) {
            settings.riding = static_cast<Riding>(riding);
        }
    }
    return settings;
}

QJsonObject toJson(const Timeline& attempt) {
    QStringList words;
    for (const Leg& leg : attempt.legs()) {
        const std::array<Cell, 8>& directions = directionsOf(leg.gait);
        QString word = gaitLetters[static_cast<int>(leg.gait)] + QString::number(leg.knight) + u':';
        for (int move = 0; move < leg.length(); ++move) {
            const auto direction =
                std::ranges::find(directions, leg.route[move + 1] - leg.route[move]) - directions.begin();
            word += QChar(static_cast<char16_t>(u'0' + direction));
        }
        words << word;
    }
    return words.isEmpty() ? QJsonObject() : QJsonObject{{"moves", words.join(u' ')}};
}

std::optional<Timeline> attemptFrom(const QJsonObject& saved, const Puzzle& puzzle) {
    if (!saved.isEmpty() && !saved["moves"].isString()) {
        return std::nullopt;
    }
    Position position = startOf(puzzle);
    Timeline attempt(position);
    const QString moves = saved["moves"].toString();
    for (const QStringView word : moves.tokenize(u' ', Qt::SkipEmptyParts)) {
        if (!replayLeg(word, position, attempt)) {
            return std::nullopt;
        }
    }
    return attempt;
}

} // namespace triptych::ui::knights
