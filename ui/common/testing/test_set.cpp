#include "ui/common/testing/test_set.h"

#include "ui/common/files/saving.h"
#include "ui/common/puzzle/command.h"
#include "ui/common/wording/tr.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace triptych::ui {
namespace {

constexpr QStringView listName = u"README.txt";

/// Solves as the command line does when it is given no options.
class QuietSolve final : public OptionValues, public SolveContext {
public:
    explicit QuietSolve(std::stop_token stop) : m_stop(std::move(stop)) {}

    [[nodiscard]] bool has(const QString& /*name*/) const override { return false; }
    [[nodiscard]] QString text(const QString& /*name*/) const override { return {}; }
    [[noreturn]] void refuse(const QString& sentence) const override {
        throw std::length_error(sentence.toStdString());
    }

    void print(std::string_view bytes) override { m_answer += bytes; }
    void remark(const QString& /*line*/) override {}
    [[nodiscard]] std::stop_token stopToken() override { return m_stop; }
    void reportProgress(std::function<QString()> /*wording*/) override {}
    [[nodiscard]] bool sharesCores() const override { return false; }

    [[nodiscard]] const std::string& answer() const { return m_answer; }

private:
    std::stop_token m_stop;
    std::string m_answer;
};

struct MadeTest {
    QString purpose;
    std::string input;
    std::string answer;
};

/// The family of each test in a set of the usual size.
std::vector<const InputFamily*> usualPlan(const TestDesign& design) {
    std::vector<const InputFamily*> plan;
    for (const InputFamily& family : design.families) {
        plan.insert(plan.end(), family.tests, &family);
    }
    return plan;
}

std::vector<MadeTest> makeTests(const PuzzleDescription& puzzle, const TestSetOptions& options) {
    const TestDesign design = puzzle.testDesign();
    const std::vector<const InputFamily*> plan = usualPlan(design);
    const auto usual = static_cast<int>(plan.size());
    const int count = options.count.value_or(usual);
    Random random(options.seed);
    std::set<std::string> inputs;
    std::vector<MadeTest> tests;
    for (int index = 0; index < count && !options.stop.stop_requested(); ++index) {
        // Any count keeps the proportions of the families. One that only repeats inputs yields to the next.
        const int place = ((index + 1) * usual - 1) / count;
        for (int attempt = 0; std::ssize(tests) == index; ++attempt) {
            const InputFamily& family = *plan[(place + attempt / 4) % usual];
            const TestBoard made = family.make(random);
            if (made.board.has_value() && inputs.insert(puzzle.write(made.board)).second) {
                tests.push_back(
                    {family.purpose, puzzle.write(made.board), rightAnswerTo(puzzle, made, options.stop)});
            }
        }
    }
    return tests;
}

FileResult<void> checkIsFree(const QDir& folder) {
    static const QRegularExpression ours(R"(^(test\d+|readme\.txt)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QStringList inTheWay = folder.entryList(QDir::AllEntries | QDir::System).filter(ours);
    if (!inTheWay.isEmpty()) {
        return tl::unexpected(
            Tr::tr("“%1” is already there, and nothing is overwritten. Choose a new folder.")
                .arg(QDir::toNativeSeparators(folder.filePath(inTheWay.first()))));
    }
    return {};
}

FileResult<void> writeTest(const QDir& folder, const QString& name, const MadeTest& test) {
    if (!folder.mkpath(name)) {
        return tl::unexpected(
            Tr::tr("The folder “%1” cannot be made.").arg(QDir::toNativeSeparators(folder.filePath(name))));
    }
    const QString stem = folder.filePath(name + u'/' + folder.dirName());
    return saveFile(stem + ".INP", test.input).and_then([&] { return saveFile(stem + ".OUT", test.answer); });
}

} // namespace

int usualTestSetSize(const PuzzleDescription& puzzle) {
    return static_cast<int>(usualPlan(puzzle.testDesign()).size());
}

std::string rightAnswerTo(const PuzzleDescription& puzzle, const TestBoard& board,
                          const std::stop_token& stop) {
    if (!board.answer.empty()) {
        return board.answer;
    }
    QuietSolve solve(stop);
    try {
        puzzle.printer(board.board, solve)(solve);
    } catch (const std::length_error& tooLong) {
        return tooLong.what();
    }
    return solve.answer();
}

FileResult<QStringList> writeTestSet(const PuzzleDescription& puzzle, const QString& folder,
                                     const TestSetOptions& options) {
    const QDir task(QDir::cleanPath(QDir(folder).absolutePath()));
    if (const auto free = checkIsFree(task); !free) {
        return tl::unexpected(free.error());
    }
    const std::vector<MadeTest> tests = makeTests(puzzle, options);
    if (options.stop.stop_requested()) {
        return tl::unexpected(Tr::tr("No tests were written, because the work was stopped."));
    }
    QStringList names;
    QStringList list;
    FileResult<void> written;
    for (auto test = tests.begin(); written && test != tests.end(); ++test) {
        names += QStringLiteral("Test%1").arg(names.size() + 1, tests.size() < 100 ? 2 : 3, 10, QChar(u'0'));
        list += names.last() + "  " + test->purpose;
        written = writeTest(task, names.last(), *test);
    }
    const QString heading =
        Tr::tr("%1, seed %2. What each test is for:").arg(puzzle.title()).arg(options.seed);
    written = written.and_then([&] {
        return saveFile(task.filePath(listName.toString()),
                        (heading + "\n\n" + list.join(u'\n') + u'\n').toUtf8());
    });
    if (!written) {
        for (const QString& name : names) {
            QDir(task.filePath(name)).removeRecursively();
        }
        return tl::unexpected(written.error());
    }
    return list;
}

} // namespace triptych::ui
