#pragma once

#include "ui/document/latest_job.h"
#include "ui/document/lesson.h"

#include <QImage>

namespace triptych::ui {

class WindowModel;

/// A small picture of each scene of the lesson. They are painted on another thread, and only once.
class ScenePictures : public QObject {
    Q_OBJECT

public:
    static constexpr QSize size{320, 200};

    ScenePictures(WindowModel& model, QObject* parent);

    /// Of the scene at this place in the lesson. Null until it has been painted.
    [[nodiscard]] QImage at(int place) const;

signals:
    void painted();

private:
    struct Entry {
        /// Without what a picture does not show.
        LessonScene scene;
        QImage image;
    };

    void follow();
    void paintNext();

    WindowModel& m_model;
    /// One for each scene, in the same order.
    std::vector<Entry> m_entries;
    JoinedJob m_painting;
    bool m_dark = false;
};

} // namespace triptych::ui
