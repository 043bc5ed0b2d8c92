#include "ui/shell/lesson/scene_pictures.h"

#include "ui/export/card_layout.h"
#include "ui/export/view_painting.h"
#include "ui/shell/window_model.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui {

namespace {

LessonScene pictureKeyOf(const LessonScene& scene) {
    return {.snapshot = scene.snapshot,
            .title = scene.isCard() ? scene.title : Caption(),
            .beside = scene.beside,
            .text = scene.text,
            .code = scene.code};
}

QImage paintedScene(const LessonScene& scene, const Theme& theme) {
    QImage image(ScenePictures::size, QImage::Format_ARGB32_Premultiplied);
    image.fill(scene.isCard() ? theme.surface : theme.background);
    QPainter painter(&image);
    if (scene.isCard()) {
        painter.translate(16, 12);
        CardLayout(scene, CodeLanguage::Pseudocode, image.size() - QSize(32, 24), TypeScale{20})
            .paint(painter, theme);
        return image;
    }
    const QSize size(image.width() / (scene.beside ? 2 : 1), image.height());
    painter.drawImage(0, 0, thumbnailOf(scene.snapshot, size, theme));
    if (scene.beside) {
        painter.drawImage(size.width(), 0, thumbnailOf(*scene.beside, size, theme));
    }
    return image;
}

} // namespace

ScenePictures::ScenePictures(WindowModel& model, QObject* parent) : QObject(parent), m_model(model) {
    connect(&model.document(), &Document::lessonChanged, this, &ScenePictures::paintNext);
    connect(&model, &WindowModel::viewChanged, this, &ScenePictures::paintNext);
    connect(&m_painting, &LatestJob::finished, this, &ScenePictures::paintNext, Qt::QueuedConnection);
}

QImage ScenePictures::of(const LessonScene& scene) const {
    const auto found = std::ranges::find(m_entries, pictureKeyOf(scene), &Entry::scene);
    return found == m_entries.end() ? QImage() : found->image;
}

void ScenePictures::paintNext() {
    const Lesson& lesson = m_model.document().lesson();
    if (m_painting.isBusy()) {
        return;
    }
    if (std::exchange(m_dark, m_model.theme().dark) != m_model.theme().dark) {
        m_entries.clear();
    }
    const auto missing =
        std::ranges::find_if(lesson, [this](const LessonScene& scene) { return of(scene).isNull(); });
    if (missing == lesson.end()) {
        std::erase_if(m_entries, [&](const Entry& entry) {
            return std::ranges::find(lesson, entry.scene, pictureKeyOf) == lesson.end();
        });
        return;
    }
    m_painting.start([this, scene = pictureKeyOf(*missing), theme = m_dark ? darkTheme() : lightTheme()](
                         const std::stop_token& /*stop*/, const Post& post) {
        post([this, entry = Entry{scene, paintedScene(scene, theme)}] {
            m_entries.push_back(entry);
            emit painted();
        });
    });
}

} // namespace triptych::ui
