#include "app/cli/answers.h"
#include "app/console/console.h"
#include "core/knights/solver.h"
#include "ui/common/wording/faults.h"

namespace triptych::app {
namespace {

std::string squaresLine(std::string word, const std::vector<Cell>& squares) {
    for (const Cell square : squares) {
        word += ' ' + knights::squareName(square);
    }
    return word + '\n';
}

std::string routesText(const knights::Gathering& gathering) {
    std::string text = std::to_string(gathering.moves) + '\n';
    text += squaresLine("meet", {gathering.meeting});
    text += squaresLine("king", gathering.kingRoute);
    if (const auto& ride = gathering.ride) {
        text += squaresLine("ride", {gathering.knightRoutes[ride->carrier].front(), ride->pickup});
    }
    for (const knights::Route& route : gathering.knightRoutes) {
        text += squaresLine("knight", route);
    }
    return text;
}

} // namespace

ExitCode printAnswer(const knights::Puzzle& puzzle, const AnswerOptions& options) {
    if (const auto moves = options.routes ? std::nullopt : knights::fewestMoves(puzzle)) {
        print(std::to_string(*moves) + '\n');
        return ExitCode::Success;
    }
    const knights::Solution solution = knights::solve(puzzle);
    if (solution.gathering) {
        print(routesText(*solution.gathering));
        return ExitCode::Success;
    }
    print("-1\n");
    remark(ui::describe(*solution.obstacle));
    return ExitCode::FallsShort;
}

} // namespace triptych::app
