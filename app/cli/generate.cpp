#include "app/cli/commands.h"
#include "app/console/console.h"
#include "core/common/limits.h"
#include "core/hanoi/generator.h"
#include "core/knights/generator.h"
#include "core/links/generator.h"

#include <algorithm>
#include <limits>

namespace triptych::app {
namespace {

struct Generate {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::Generate)
};

std::optional<int> countFrom(const Arguments& arguments, const QString& name, int least, int most) {
    const auto count = arguments.number(name, least, most);
    return count ? std::optional(static_cast<int>(*count)) : std::nullopt;
}

GridSize sizeFrom(const Arguments& arguments, int shortestSide, GridSize usual) {
    if (!arguments.has("size")) {
        return usual;
    }
    const QStringList sides =
        arguments.text("size").replace(u'×', u'x').split(u'x', Qt::KeepEmptyParts, Qt::CaseInsensitive);
    const GridSize size{sides.first().toInt(), sides.last().toInt()};
    if (sides.size() > 2 || std::min(size.rows, size.columns) < shortestSide ||
        std::max(size.rows, size.columns) > maxBoardSide) {
        arguments.refuse(Generate::tr("--size takes N or ROWSxCOLUMNS, each from %1 to %2, not “%3”.")
                             .arg(shortestSide)
                             .arg(maxBoardSide)
                             .arg(arguments.text("size")));
    }
    return size;
}

AnyPuzzle randomKnights(const Arguments& arguments, std::uint64_t seed) {
    const GridSize size = sizeFrom(arguments, 1, knights::usualBoard);
    const int count = countFrom(arguments, "knights", 0, size.area())
                          .value_or(std::min(knights::usualKnightCount, size.area()));
    return knights::generate(size, count, seed);
}

AnyPuzzle randomLinks(const Arguments& arguments, std::uint64_t seed) {
    links::GeneratorOptions options{.seed = seed};
    options.size = sizeFrom(arguments, 2, options.size);
    options.style = arguments.has("loose") ? links::Style::Loose : links::Style::Tight;
    options.pairs = countFrom(arguments, "pairs", 1, options.size.area() / 2);
    const bool unique = arguments.has("unique");
    if (unique && std::max(options.size.rows, options.size.columns) > links::maxUniqueSide) {
        arguments.refuse(Generate::tr("--unique is for boards of up to %1x%1.").arg(links::maxUniqueSide));
    }
    links::Generated generated = links::generate(options);
    if (unique && !generated.unique) {
        throw Exit{
            ExitCode::FallsShort,
            Generate::tr(
                "No board with exactly one solution turned up. Try more pairs, or leave --pairs out.")};
    }
    return std::move(generated.puzzle);
}

AnyPuzzle randomHanoi(const Arguments& arguments, std::uint64_t seed) {
    const auto arrangement =
        arguments.has("scattered") ? hanoi::Arrangement::Scattered : hanoi::Arrangement::Towers;
    return hanoi::generate(countFrom(arguments, "disks", 1, maxDisks).value_or(hanoi::usualDisks), seed,
                           arrangement);
}

AnyPuzzle randomPuzzle(PuzzleId id, const Arguments& arguments, std::uint64_t seed) {
    switch (id) {
    case PuzzleId::Knights:
        return randomKnights(arguments, seed);
    case PuzzleId::Links:
        return randomLinks(arguments, seed);
    case PuzzleId::Hanoi:
        return randomHanoi(arguments, seed);
    }
    Q_UNREACHABLE();
}

} // namespace

ExitCode generate(Arguments& arguments) {
    using enum PuzzleId;
    arguments.addOperand("PUZZLE", Generate::tr("knights, links or hanoi."));
    arguments.addOption("seed", "N", Generate::tr("Any whole number. It is required."));
    arguments.addOption(
        "size", "RxC",
        Generate::tr("rows and columns, or one number for a square. The defaults are 8 and 7."),
        {Knights, Links});
    arguments.addOption("knights", "N", Generate::tr("how many knights. The default is 4."), {Knights});
    arguments.addOption("pairs", "N", Generate::tr("how many pairs. The default suits the size."), {Links});
    arguments.addOption("loose", {}, Generate::tr("paths wander and double back, as in the contest."),
                        {Links});
    arguments.addOption("tight", {}, Generate::tr("paths are taut, as in a magazine. This is the default."),
                        {Links});
    arguments.addOption("unique", {}, Generate::tr("insist on exactly one solution; up to 9x9."), {Links});
    arguments.addOption("disks", "N", Generate::tr("how many disks. The default is 4."), {Hanoi});
    arguments.addOption("scattered", {}, Generate::tr("start and end with the disks spread over the pegs."),
                        {Hanoi});
    arguments.parse();

    const PuzzleId id = arguments.puzzleNamed(arguments.operands().first());
    arguments.refuseOptionsOfOtherPuzzles(id);
    if (arguments.has("loose") && arguments.has("tight")) {
        arguments.refuse(Generate::tr("Choose --loose or --tight, not both."));
    }
    const auto seed = arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
    if (!seed) {
        arguments.refuse(Generate::tr("--seed is missing. Any whole number will do."));
    }
    print(writeAnyPuzzle(randomPuzzle(id, arguments, static_cast<std::uint64_t>(*seed))));
    return ExitCode::Success;
}

} // namespace triptych::app
