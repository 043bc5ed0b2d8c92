#include "ui/shell/lesson/scene_strip.h"

#include "ui/document/lesson_editing.h"
#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/shell/lesson/scene_pictures.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace triptych::ui {

namespace {

class SceneDelegate final : public QStyledItemDelegate {
public:
    SceneDelegate(const WindowModel& model, const ScenePictures& pictures, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_pictures(pictures) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return {1, qRound(option.widget->width() * 0.55 + m_model.appearance().textSize() * 1.5)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = m_model.theme();
        const double em = m_model.appearance().textSize();
        const bool chosen = index.row() == m_model.document().lessonPlace();
        const QRectF room = QRectF(option.rect).adjusted(em / 2, em * 0.35, -em / 2, 0);
        const QRectF picture(
            room.topLeft(),
            QSizeF(ScenePictures::size).scaled(room.width(), room.height() - em * 1.5, Qt::KeepAspectRatio));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(option.rect, chosen ? mixed(theme.surface, theme.accent, 0.2) : theme.surface);
        const double ratio = painter->device()->devicePixelRatio();
        if (const QImage image = m_pictures.at(index.row()); !image.isNull()) {
            painter->drawImage(picture, image.scaled((picture.size() * ratio).toSize(), Qt::IgnoreAspectRatio,
                                                     Qt::SmoothTransformation));
        }
        drawBox(*painter, picture, 2, {}, chosen ? theme.accent : theme.line, chosen ? 2 : 1);
        painter->setFont(fontOf({.size = m_model.appearance().type().caption()}));
        painter->setPen(theme.text);
        painter->drawText(
            QRectF(picture.bottomLeft(), room.bottomRight()), Qt::AlignVCenter,
            QFontMetricsF(painter->font()).elidedText(index.data().toString(), Qt::ElideRight, room.width()));
        painter->restore();
    }

private:
    const WindowModel& m_model;
    const ScenePictures& m_pictures;
};

} // namespace

SceneStrip::SceneStrip(WindowModel& model, const ScenePictures& pictures, const QList<QAction*>& commands)
    : m_model(model) {
    setObjectName("scenes");
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new SceneDelegate(model, pictures, this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setContextMenuPolicy(Qt::CustomContextMenu);
    hide();
    keepTranslated(this, [this] {
        nameControl(this, tr("Scenes"), tr("Click a scene to show it, or drag it to another place"));
    });

    connect(this, &QWidget::customContextMenuRequested, this, [this, commands](QPoint at) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(commands);
        menu->popup(viewport()->mapToGlobal(at));
    });
    connect(&pictures, &ScenePictures::painted, viewport(), qOverload<>(&QWidget::update));
    connect(&model, &WindowModel::viewChanged, this, &SceneStrip::follow);
    connect(&model.document(), &Document::lessonChanged, this, &SceneStrip::follow);
}

void SceneStrip::mousePressEvent(QMouseEvent* event) {
    const int row = indexAt(event->position().toPoint()).row();
    const bool isLeft = event->button() == Qt::LeftButton;
    // A right click on the present scene must keep what has been changed, for the menu to act on.
    if (isLeft || row != m_model.document().lessonPlace()) {
        showScene(row);
    }
    m_held = m_target = isLeft ? row : -1;
}

void SceneStrip::mouseMoveEvent(QMouseEvent* event) {
    if (m_held >= 0 && count() > 0) {
        const QRect first = visualItemRect(item(0));
        m_target = std::clamp((qRound(event->position().y()) - first.top()) / first.height(), 0, count() - 1);
        scrollToItem(item(m_target));
        viewport()->update();
    }
}

void SceneStrip::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_held = -1;
    moveScene(m_model.document(), std::exchange(m_target, -1));
    viewport()->update();
}

void SceneStrip::keyPressEvent(QKeyEvent* event) {
    Document& document = m_model.document();
    if (event->key() == Qt::Key_Delete) {
        removeScene(document);
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        showScene(document.lessonPlace() + (event->key() == Qt::Key_Up ? -1 : 1));
    } else {
        event->ignore();
    }
}

void SceneStrip::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (m_target != m_held && m_target < count()) {
        const QRect box = visualItemRect(item(m_target));
        QPainter(viewport())
            .fillRect(0, m_target < m_held ? box.top() : box.bottom() - 3, width(), 4,
                      m_model.theme().accent);
    }
}

void SceneStrip::follow() {
    const Lesson& lesson = m_model.document().lesson();
    while (count() > std::ssize(lesson)) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row < std::ssize(lesson); ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(QString::number(row + 1) + ". " + lesson[row].name());
        entry->setToolTip(plainToolTip(lesson[row].name()));
    }
    setShown(this, !lesson.empty() && !m_model.appearance().isPresenting());
    setCurrentRow(m_model.document().lessonPlace());
    viewport()->update();
}

void SceneStrip::showScene(int row) {
    if (row >= 0 && row < count()) {
        m_model.document().showLessonScene(row);
    }
}

} // namespace triptych::ui
