#include "ui/puzzles/knights/why/riding_controls.h"

#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {
namespace {

struct RidingWords {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::RidingWords)
};

} // namespace

Controls ridingControls(const KnightsState& state, StepNumber landing) {
    const auto switchBetween = [&state, landing](Riding whenOn, Riding whenOff) {
        return [&state, landing, whenOn, whenOff](bool on) {
            return Edit{.state = state.with(
                            [&](KnightsState& next) { next.settings.riding = on ? whenOn : whenOff; }),
                        .seekTo = landing};
        };
    };
    const Settings& settings = state.settings;
    const bool mayRide = settings.riding != Riding::Forbidden;
    return {
        {"ride", RidingWords::tr("The king may ride"),
         RidingWords::tr("Switch it off to see what riding saves"),
         Toggle{mayRide, switchBetween(Riding::Allowed, Riding::Forbidden)}, true, Qt::Key_K},
        {"nearby", RidingWords::tr("Only pick him up nearby"),
         RidingWords::tr("A popular shortcut, which can be wrong: he mounts within two steps of his start"),
         Toggle{settings.riding == Riding::Nearby, switchBetween(Riding::Nearby, Riding::Allowed)}, mayRide,
         Qt::Key_N}};
}

QString ridingNote(const KnightsState& state) {
    const Riding riding = state.settings.riding;
    const Gathering* best = state.plan().gathering();
    if (riding == Riding::Allowed || !best) {
        return {};
    }
    const QString note = riding == Riding::Nearby
                             ? RidingWords::tr("This is with the shortcut. The true best is %1.")
                             : RidingWords::tr("This is on foot. With riding, the best is %1.");
    return note.arg(Words::moves(best->moves));
}

} // namespace triptych::ui::knights
