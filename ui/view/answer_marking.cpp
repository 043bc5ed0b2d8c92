#include "ui/view/answer_marking.h"

#include "ui/common/files/access.h"
#include "ui/common/files/reading.h"

#include <QDir>

#include <sstream>

namespace triptych::ui {

namespace {

FileResult<std::unique_ptr<std::istream>> streamOf(const StudentAnswer& answer, const std::stop_token& stop) {
    if (answer.longFilePath.isEmpty()) {
        return std::make_unique<std::istringstream>(answer.bytes.toStdString());
    }
    // The path may come from someone else's file. It must not make the system connect anywhere.
    if (mayNameAnotherComputer(answer.longFilePath)) {
        return tl::unexpected(
            AnswerMarking::tr("“%1” is not on a drive of this computer. Copy it to one first.")
                .arg(QDir::toNativeSeparators(answer.longFilePath)));
    }
    // A pipe or a device could block for ever.
    if (const QFileInfo file(answer.longFilePath); file.exists() && !file.isFile()) {
        return tl::unexpected(AnswerMarking::tr("“%1” is not an ordinary file.")
                                  .arg(QDir::toNativeSeparators(answer.longFilePath)));
    }
    return streamFile(answer.longFilePath, stop);
}

} // namespace

Job AnswerMarking::start(const StudentAnswer& answer, Mark mark) {
    m_stopped = false;
    m_failure.clear();
    const auto review = [this, answer, markStream = std::move(mark)](const std::stop_token& stop) {
        using Store = std::function<void()>;
        const auto stream = streamOf(answer, stop);
        if (!stream) {
            return Store([this, failure = stream.error()] { m_failure = failure; });
        }
        const Store store = markStream(**stream, stop);
        if ((*stream)->bad()) {
            return Store([this, path = QDir::toNativeSeparators(answer.longFilePath)] {
                m_failure = tr("“%1” could not be read to its end.").arg(path);
            });
        }
        // A stop ends the stream early, which the checker would take for a fault.
        return stop.stop_requested() ? Store([this] { m_stopped = true; }) : store;
    };
    return inBackground(review, [](const std::function<void()>& store) {
        store();
        return Edit{.changes = viewContent};
    });
}

Headline AnswerMarking::absence() const {
    if (m_stopped || !m_failure.isEmpty()) {
        return {tr("Not marked"), m_stopped ? tr("The marking was stopped.") : m_failure, Tone::Warning};
    }
    return {tr("Marking…")};
}

QString AnswerMarking::scoreTitle(const QString& score, double fullMarks) {
    return tr("Score %1 of %2").arg(score).arg(fullMarks);
}

} // namespace triptych::ui
