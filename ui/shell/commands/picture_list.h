#pragma once

#include "ui/document/latest_job.h"
#include "ui/document/snapshot.h"

#include <QListWidget>

namespace triptych::ui {

/// A list of puzzles to choose from, each with a picture. The pictures are painted on another thread,
/// so rows may be hidden but not removed.
class PictureList : public QListWidget {
public:
    struct Item {
        QString text;
        /// Nothing when it cannot be read.
        std::optional<Snapshot> snapshot;
    };

    PictureList(const std::vector<Item>& items, const Theme& theme);

private:
    JoinedJob m_painting;
};

} // namespace triptych::ui
