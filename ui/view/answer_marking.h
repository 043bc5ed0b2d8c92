#pragma once

#include "ui/view/edit.h"
#include "ui/view/narration.h"
#include "ui/view/student_answer.h"

#include <QCoreApplication>

#include <iosfwd>
#include <stop_token>

namespace triptych::ui {

/// Marks a student's answer on another thread, for a Review view's model. An answer that could not be
/// read to its end gets no score.
class AnswerMarking {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::AnswerMarking)

public:
    /// Runs on another thread, and returns the closure that stores its review in the model.
    using Mark = std::function<std::function<void()>(std::istream& answer, const std::stop_token& stop)>;

    [[nodiscard]] Job start(const StudentAnswer& answer, Mark mark);

    /// Why there is no review yet.
    [[nodiscard]] Headline absence() const;
    [[nodiscard]] static QString scoreTitle(const QString& score, double fullMarks);

private:
    bool m_stopped = false;
    QString m_failure;
};

} // namespace triptych::ui
