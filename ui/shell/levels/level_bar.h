#pragma once

#include "ui/document/latest_job.h"
#include "ui/document/snapshot.h"
#include "ui/shell/banner.h"

namespace triptych::ui {

/// Opens levels. While one is on show it names it, records how it was finished, and offers the next.
class LevelBar : public Banner {
    Q_OBJECT

public:
    explicit LevelBar(WindowModel& model);

    /// Lets the person choose among the levels of the puzzle on show.
    void chooseLevel();
    /// Levels count from 0.
    void openLevel(const PuzzleKind& kind, int number);

private:
    struct Level {
        Snapshot start;
        int number = 0;
        /// The solver made some of the moves, so it earns no star.
        bool finishedBySolver = false;
    };

    void follow();
    void describe(Finish finish);

    LatestJob m_generating;
    std::optional<Level> m_level;
    /// What the bar says now, or nothing while it is hidden.
    std::optional<Finish> m_described;
};

} // namespace triptych::ui
