#pragma once

#include "ui/view/control.h"

#include <QCoreApplication>

#include <iosfwd>
#include <stop_token>

namespace triptych::ui {

class Workbench;

/// Marks the workbench's student answer off the GUI thread, for a Review stage. An answer that could not be
/// read to its end gets no score.
class AnswerMarking {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::AnswerMarking)

public:
    /// Runs as a `Job`, and returns the closure that hands its review to the stage.
    using Mark = std::function<std::function<void()>(std::istream& answer, const std::stop_token& stop)>;

    void start(const Workbench& workbench, Mark mark);

    /// For as long as the stage has no review: why it has none.
    [[nodiscard]] Headline absence() const;
    [[nodiscard]] static QString scoreTitle(const QString& score, double fullMarks);

private:
    bool m_stopped = false;
    QString m_failure;
};

} // namespace triptych::ui
