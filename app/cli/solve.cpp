#include "app/cli/commands.h"
#include "app/cli/puzzle_arguments.h"
#include "app/console/console.h"
#include "app/console/supervisor.h"

namespace triptych::app {
namespace {

struct Solve {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::Solve)
};

class ConsoleContext final : public ui::SolveContext {
public:
    void print(std::string_view bytes) override {
        m_supervisor.clearProgress();
        app::print(bytes);
    }
    void remark(const QString& line) override { app::remark(line); }
    [[nodiscard]] std::stop_token stopToken() override { return m_supervisor.stopToken(); }
    void reportProgress(std::function<QString()> wording) override {
        m_supervisor.showProgress(std::move(wording));
    }
    [[nodiscard]] bool sharesCores() const override { return false; }

    [[nodiscard]] bool wasInterrupted() const { return m_supervisor.wasInterrupted(); }

private:
    Supervisor m_supervisor;
};

ExitCode exitCodeOf(Outcome outcome, bool interrupted) {
    if (outcome == Outcome::Solved) {
        return ExitCode::Success;
    }
    if (interrupted) {
        return ExitCode::Interrupted;
    }
    return outcome == Outcome::Impossible ? ExitCode::FallsShort : ExitCode::OutOfTime;
}

} // namespace

ExitCode solve(Arguments& arguments) {
    arguments.addOperand("[FILE]", Solve::tr("The puzzle. Without it, or with -, standard input is read."));
    addPuzzleOption(arguments);
    const PuzzleOptions puzzleOptions(arguments, &ui::PuzzleDescription::solveOptions);
    arguments.parse();

    const ui::AnyPuzzle puzzle = readPuzzle(arguments, arguments.operands().value(0, "-"));
    puzzleOptions.refuseAllButThoseOf({puzzle.description});
    ConsoleContext context;
    const Outcome outcome = puzzle.description->printer(puzzle.board, arguments)(context);
    return exitCodeOf(outcome, context.wasInterrupted());
}

} // namespace triptych::app
