#include "ui/puzzles/knights/why/why_controls.h"

#include "ui/common/wording/tr.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {

Controls ridingControls(const KnightsState& state, StepNumber landing) {
    const auto switchBetween = [&state, landing](Riding whenOn, Riding whenOff) {
        return [&state, landing, whenOn, whenOff](bool on) {
            return Edit{.state = state.withSetting(&Settings::riding, on ? whenOn : whenOff),
                        .seekTo = landing};
        };
    };
    const Settings& settings = state.settings;
    const bool mayRide = settings.riding != Riding::Forbidden;
    return {{"ride", Tr::tr("The king may ride"), Tr::tr("Switch it off to see what riding saves"),
             Toggle{mayRide, switchBetween(Riding::Allowed, Riding::Forbidden)}, true, Qt::Key_K},
            {"nearby", Tr::tr("Only pick him up nearby"),
             Tr::tr("A popular shortcut, which can be wrong: he mounts within two steps of his start"),
             Toggle{settings.riding == Riding::Nearby, switchBetween(Riding::Nearby, Riding::Allowed)},
             mayRide, Qt::Key_N}};
}

QString ridingNote(const KnightsState& state) {
    const Riding riding = state.settings.riding;
    const Gathering* best = state.plan().gathering();
    if (riding == Riding::Allowed || !best) {
        return {};
    }
    const QString note = riding == Riding::Nearby ? Tr::tr("This is with the shortcut. The true best is %1.")
                                                  : Tr::tr("This is on foot. With riding, the best is %1.");
    return note.arg(Words::moves(best->moves));
}

Controls knightControls(const KnightsState& state) {
    const auto count = static_cast<int>(state.board->knights.size());
    const auto turn = [&state, count](int by) {
        return Button{[&state, count, by] {
            return searchingFrom(state, (state.settings.knight + count + by) % count);
        }};
    };
    if (count < 2) {
        return {};
    }
    return {{"previous-knight", Tr::tr("Previous knight"), Tr::tr("Search from the knight before this one"),
             turn(-1), true, Qt::Key_P},
            {"next-knight", Tr::tr("Next knight"), Tr::tr("Search from the knight after this one"), turn(1),
             true, Qt::Key_N}};
}

Edit searchingFrom(const KnightsState& state, int knight) {
    return {.state = state.withSetting(&Settings::knight, knight), .seekTo = 0};
}

QString imaginedKnightNote(const KnightsState& state) {
    return state.board->knights.empty() ? Tr::tr("There is no knight, so imagine one on the king's square.")
                                        : QString();
}

Control meetingControl(const KnightsState& state, std::optional<Cell> shown) {
    const auto submit = [&state](const QString& name) {
        const GridSize size = state.board->size;
        const std::optional<Cell> square = squareNamed(name, size);
        if (square || name.trimmed().isEmpty()) {
            return meetingOn(state, square);
        }
        return announcing(Tr::tr("Type a square from A1 to %1.").arg(nameOf(size.cellAt(size.area() - 1))),
                          Tone::Warning);
    };
    return {"square", Tr::tr("Meeting square"),
            Tr::tr("Type a square such as B5, or nothing for the best, and press Enter"),
            Entry{shown ? nameOf(*shown) : QString(), submit}};
}

Edit meetingOn(const KnightsState& state, std::optional<Cell> square) {
    return {
        .state = state.withSetting(&Settings::square, square), .seekTo = 0, .announcement = Announcement()};
}

} // namespace triptych::ui::knights
