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
    connect(&model.document(), &Document::lessonChanged, this, &ScenePictures::follow);
    connect(&model.appearance(), &Appearance::changed, this, &ScenePictures::follow);
    connect(&m_painting, &LatestJob::finished, this, &ScenePictures::paintNext, Qt::QueuedConnection);
}

QImage ScenePictures::at(int place) const {
    return place < std::ssize(m_entries) ? m_entries[place].image : QImage();
}

void ScenePictures::follow() {
    if (std::exchange(m_dark, m_model.theme().dark) != m_model.theme().dark) {
        m_entries.clear();
    }
    const std::vector<Entry> old = std::exchange(m_entries, {});
    // An edit leaves most scenes in order, so each search begins after the last match, and is short.
    std::size_t next = 0;
    for (const LessonScene& scene : m_model.document().lesson()) {
        Entry& entry = m_entries.emplace_back(Entry{pictureKeyOf(scene), {}});
        for (std::size_t ahead = 0; ahead < old.size(); ++ahead) {
            if (const std::size_t place = (next + ahead) % old.size(); old[place].scene == entry.scene) {
                entry.image = old[place].image;
                next = place + 1;
                break;
            }
        }
    }
    paintNext();
}

void ScenePictures::paintNext() {
    const auto missing = std::ranges::find_if(m_entries, &QImage::isNull, &Entry::image);
    if (m_painting.isBusy() || missing == m_entries.end()) {
        return;
    }
    m_painting.start(
        [this, scene = missing->scene, dark = m_dark](const std::stop_token& /*stop*/, const Post& post) {
            post([this, scene, dark, image = paintedScene(scene, dark ? darkTheme() : lightTheme())] {
                for (Entry& entry : m_entries) {
                    if (dark == m_dark && entry.scene == scene) {
                        entry.image = image;
                    }
                }
                emit painted();
            });
        });
}

} // namespace triptych::ui
