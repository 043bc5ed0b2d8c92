#include "app/cli/answer_output.h"

#include "ui/common/puzzle/command.h"
#include "ui/common/running/parallel.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <utility>

namespace triptych::app {
namespace {

/// Passes on what several threads write, in the order of their puzzles. The first unfinished one writes
/// straight through; the others are held back, and wait if they have much to say.
class OrderedOutput {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::OrderedOutput)

public:
    explicit OrderedOutput(std::size_t count) : m_parts(count) {}

    [[nodiscard]] bool hasSeveral() const { return m_parts.size() > 1; }
    [[nodiscard]] Supervisor& supervisor() { return m_supervisor; }

    void print(std::size_t index, std::string_view bytes) {
        constexpr std::size_t mostHeldBack = 1 << 20;
        std::unique_lock lock(m_mutex);
        m_turn.wait(lock, [&] {
            return index == m_first || m_parts[index].output.size() < mostHeldBack || m_failure;
        });
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        if (index == m_first) {
            m_supervisor.clearProgress();
            app::print(bytes);
        } else {
            m_parts[index].output += bytes;
        }
    }

    void remark(std::size_t index, const QString& line) {
        const std::scoped_lock lock(m_mutex);
        m_parts[index].remarks +=
            hasSeveral() ? tr("Puzzle %1: %2").arg(QString::number(index + 1), line) : line;
    }

    void reportProgress(std::size_t index, std::function<QString()> wording) {
        m_supervisor.start();
        const std::scoped_lock lock(m_mutex);
        if (index == m_first) {
            m_supervisor.showProgress(std::move(wording));
        }
    }

    void finish(std::size_t index) {
        const std::scoped_lock lock(m_mutex);
        m_parts[index].isFinished = true;
        while (m_first < m_parts.size() && m_parts[m_first].isFinished && !m_failure) {
            for (const QString& line : std::as_const(m_parts[m_first].remarks)) {
                app::remark(line);
            }
            if (++m_first < m_parts.size()) {
                app::print('\n' + std::exchange(m_parts[m_first].output, {}));
            }
        }
        m_turn.notify_all();
    }

    /// Ends the other threads' work, after one has failed.
    void abandon(std::exception_ptr failure) {
        const std::scoped_lock lock(m_mutex);
        m_failure = std::move(failure);
        m_turn.notify_all();
    }

private:
    struct Part {
        std::string output;
        QStringList remarks;
        bool isFinished = false;
    };

    std::mutex m_mutex;
    std::condition_variable m_turn;
    std::vector<Part> m_parts;
    std::size_t m_first = 0;
    std::exception_ptr m_failure;
    Supervisor m_supervisor;
};

class AnswerContext final : public ui::SolveContext {
public:
    AnswerContext(OrderedOutput& output, std::size_t index) : m_output(output), m_index(index) {}

    void print(std::string_view bytes) override {
        if (!m_obeysStop && m_output.supervisor().wasInterrupted()) {
            throw Exit{ExitCode::Interrupted};
        }
        m_output.print(m_index, bytes);
    }
    void remark(const QString& line) override { m_output.remark(m_index, line); }
    [[nodiscard]] std::stop_token stopToken() override {
        m_obeysStop = true;
        return m_output.supervisor().stopToken();
    }
    void reportProgress(std::function<QString()> wording) override {
        m_output.reportProgress(m_index, std::move(wording));
    }
    [[nodiscard]] bool sharesCores() const override { return m_output.hasSeveral(); }

private:
    OrderedOutput& m_output;
    std::size_t m_index;
    bool m_obeysStop = false;
};

ExitCode printOne(const PendingAnswer& answer, OrderedOutput& output, std::size_t index) {
    AnswerContext context(output, index);
    if (!answer) {
        context.remark(answer.error());
        return ExitCode::Unusable;
    }
    const Outcome outcome = (*answer)(context);
    if (outcome == Outcome::Solved) {
        return ExitCode::Success;
    }
    if (output.supervisor().wasInterrupted()) {
        return ExitCode::Interrupted;
    }
    return outcome == Outcome::Impossible ? ExitCode::FallsShort : ExitCode::OutOfTime;
}

} // namespace

ExitCode printAnswers(std::span<const PendingAnswer> answers) {
    OrderedOutput output(answers.size());
    std::vector codes(answers.size(), ExitCode::Interrupted);
    ui::forEachInParallel(static_cast<int>(answers.size()), [&](int index) {
        try {
            if (!output.supervisor().wasInterrupted()) {
                codes[index] = printOne(answers[index], output, index);
            }
            output.finish(index);
        } catch (...) {
            output.abandon(std::current_exception());
            throw;
        }
    });
    return std::ranges::max(codes);
}

} // namespace triptych::app
