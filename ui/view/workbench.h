#pragma once

#include "core/common/error.h"
#include "ui/view/host.h"
#include "ui/view/stage.h"
#include "ui/view/student_answer.h"

#include <QJsonObject>

#include <memory>
#include <string_view>

namespace triptych::ui {

/// Writes the task's whole output, piece by piece, until the sink returns false. It owns what it needs,
/// so it may run on another thread.
using OutputWriter = std::function<void(const std::function<bool(std::string_view)>& sink)>;

/// One puzzle being worked on: its board, its solution, the person's attempt and the views' settings.
/// The shell calls `setInput` before anything else. What the shell calls never calls `Host::edited`.
class Workbench {
public:
    explicit Workbench(Host& host) : m_host(host) {}
    virtual ~Workbench() = default;
    Q_DISABLE_COPY_MOVE(Workbench)

    [[nodiscard]] Host& host() const { return m_host; }

    /// The task's input format, in which puzzles are also saved: `setInput(input())` changes nothing.
    [[nodiscard]] virtual QString input() const = 0;
    /// Takes a puzzle and drops the solution and the attempt; on an error, changes nothing.
    [[nodiscard]] virtual Result<void> setInput(std::string_view text) = 0;
    /// Works the solution out, through `Host::runSolve` unless it takes no time.
    virtual void solve() = 0;

    [[nodiscard]] virtual Headline headline() const = 0;
    /// The task's output, or its first few hundred lines and a line that says how many more there are.
    [[nodiscard]] virtual QString outputPreview() const = 0;
    /// Or why there is none to give: not solved yet, or too long to list.
    [[nodiscard]] virtual tl::expected<OutputWriter, QString> output() const = 0;

    /// Begins the attempt with the first `step` steps of the solution.
    virtual void startAttempt(StepNumber step) = 0;

    // Saving. An empty object means none, or the defaults. What is restored comes from a file, so it is
    // checked; false means damaged.
    [[nodiscard]] virtual QJsonObject savedAttempt() const = 0;
    [[nodiscard]] virtual bool restoreAttempt(const QJsonObject& saved) = 0;
    /// Needed only where solving again might give another answer. Restoring one replaces `solve()`.
    [[nodiscard]] virtual QJsonObject savedSolution() const { return {}; }
    [[nodiscard]] virtual bool restoreSolution(const QJsonObject& /*saved*/) { return false; }
    /// What the views show: a chosen knight, a switch. Values that do not fit the puzzle are ignored.
    [[nodiscard]] virtual QJsonObject savedSettings() const = 0;
    virtual void restoreSettings(const QJsonObject& saved) = 0;

    /// `id` is one of `PuzzleKind::views()`.
    [[nodiscard]] virtual std::unique_ptr<Stage> makeStage(const QString& id) = 0;
    /// Shown under the headline in Watch and Edit, such as "Keep searching".
    [[nodiscard]] virtual Controls controls() { return {}; }
    /// Buttons and toggles for the Puzzle menu.
    [[nodiscard]] virtual Controls commands() { return {}; }

    /// What the Review stage marks.
    [[nodiscard]] const StudentAnswer& studentAnswer() const { return m_studentAnswer; }
    void setStudentAnswer(StudentAnswer answer) { m_studentAnswer = std::move(answer); }

private:
    Host& m_host;
    StudentAnswer m_studentAnswer;
};

} // namespace triptych::ui
