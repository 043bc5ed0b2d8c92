#include "ui/document/document.h"

#include "core/common/limits.h"
#include "ui/document/opening.h"
#include "ui/common/files/saving.h"
#include "ui/puzzles/registry.h"
#include "ui/common/wording/language.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace triptych::ui {

/// A change that has already been made. Undo and redo both swap the document with the snapshot held.
class Document::Swap final : public QUndoCommand {
public:
    Swap(Document& document, Snapshot before, const QString& description, int mergeKey)
        : QUndoCommand(description), m_document(document), m_other(std::move(before)), m_mergeKey(mergeKey) {}

    [[nodiscard]] QString description() const { return m_language == currentLanguage() ? text() : QString(); }

    void undo() override {
        m_other = m_document.swap(m_other);
        m_undone = true;
    }

    void redo() override {
        if (std::exchange(m_undone, false)) {
            m_other = m_document.swap(m_other);
        }
    }

    [[nodiscard]] int id() const override { return m_mergeKey == Unmerged ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& later = *static_cast<const Swap*>(command);
        if (later.m_mergeKey != m_mergeKey) {
            return false;
        }
        for (const Scene& scene : later.m_other.scenes) {
            if (std::ranges::count(m_other.scenes, scene.puzzle, &Scene::puzzle) == 0) {
                m_other.scenes.push_back(scene);
            }
        }
        return true;
    }

private:
    Document& m_document;
    Snapshot m_other;
    int m_mergeKey;
    Language m_language = currentLanguage();
    bool m_undone = false;
};

Document::Document() {
    for (const PuzzleKind* kind : puzzleKinds()) {
        watch(*m_sessions.emplace_back(std::make_unique<Session>(sceneOf(*kind, kind->examples().front()))));
    }
    m_shown = m_sessions.front().get();
}

Document::~Document() {
    // The stack announces that it is empty as it goes, when nothing may be read any more.
    m_undoStack.blockSignals(true);
}

void Document::show(const QString& puzzle) {
    if (Session& next = sessionOf(puzzle); &next != m_shown) {
        Player& leftBehind = std::exchange(m_shown, &next)->player();
        leftBehind.seek(leftBehind.moment().shownStep());
        emit contentChanged();
        emit opened();
        emit puzzleReplaced();
        emit busyChanged();
    }
}

QString Document::changeDescription(int index) const {
    const auto* change = static_cast<const Swap*>(m_undoStack.command(index));
    return change ? change->description() : QString();
}

Result<void> Document::typeInput(const QString& text) {
    const QScopedValueRollback<int> typing(m_gesture, TypingInput);
    return m_shown->typeInput(text, tr("Type the puzzle"));
}

void Document::openScene(const Scene& scene, const QString& description) {
    Contents contents = m_contents;
    contents.awayFromLesson = true;
    // Save must not replace one puzzle's file with another puzzle; but a lesson is built of many.
    if (contents.lesson.empty()) {
        contents.file = std::make_shared<File>();
    }
    apply({{scene}, contents}, description);
}

void Document::openWork(const SavedWork& work, const QString& filePath, const QString& description) {
    const int place = work.puzzles.empty() ? 0 : -1;
    apply({work.puzzles.empty() ? std::vector{work.firstScene()} : work.puzzles,
           Contents{work.lesson, place, std::make_shared<File>(File{filePath, work.lesson})}},
          description);
}

void Document::recoverWork(const SavedWork& work) {
    openWork(work, {}, tr("Bring the work back"));
    m_contents.file->lesson.clear();
    emit lessonChanged();
}

SavedWork Document::work() const {
    SavedWork work{{m_shown->scene()}, lesson()};
    for (const auto& session : m_sessions) {
        if (session.get() != m_shown && m_touched.contains(session->kind().id())) {
            work.puzzles.push_back(session->scene());
        }
    }
    return work;
}

FileResult<void> Document::save(const QString& path) {
    const QByteArray bytes = writeSavedWork(work());
    if (std::cmp_greater(bytes.size(), maxFileBytes)) {
        return tl::unexpected(
            tr("The work was not saved: it is over %1 MB, and so could not be opened again. "
               "Take some of the largest scenes out of the lesson.")
                .arg(maxFileBytes >> 20U));
    }
    return saveFile(path, bytes).map([&] {
        *m_contents.file = {path, lesson()};
        emit lessonChanged();
    });
}

void Document::setLesson(Lesson lesson, int place, const QString& description) {
    apply({.contents = Contents{std::move(lesson), place, m_contents.file}}, description);
}

void Document::closeLesson() {
    apply({.contents = Contents{}}, tr("Close the lesson"));
}

void Document::typeCaption(const QString& text) {
    Contents contents = m_contents;
    contents.lesson.at(lessonPlace()).caption.setText(text);
    apply({.contents = contents}, tr("Edit the caption"), TypingCaption);
}

void Document::showLessonScene(int place, StepNumber step) {
    Scene scene = lesson().at(place).scene;
    scene.step = step;
    Contents contents = m_contents;
    contents.lessonPlace = place;
    contents.awayFromLesson = false;
    apply({{scene}, contents}, tr("Show the lesson"), GivingLesson);
}

Session& Document::sessionOf(const QString& puzzle) const {
    return **std::ranges::find(m_sessions, puzzle, [](const auto& session) { return session->kind().id(); });
}

void Document::watch(Session& session) {
    const auto relay = [&](auto* sender, auto signal, auto ownSignal) {
        connect(sender, signal, this, [this, &session, ownSignal] {
            if (&session == m_shown) {
                emit(this->*ownSignal)();
            }
        });
    };
    relay(&session, &Session::contentChanged, &Document::contentChanged);
    relay(&session, &Session::opened, &Document::opened);
    relay(&session, &Session::repaintNeeded, &Document::repaintNeeded);
    relay(&session, &Session::narrationChanged, &Document::narrationChanged);
    relay(&session, &Session::busyChanged, &Document::busyChanged);
    relay(&session, &Session::solveStarted, &Document::solveStarted);
    relay(&session.player(), &Player::moved, &Document::moved);
    relay(&session.player(), &Player::stateChanged, &Document::playerChanged);
    connect(&session, &Session::copyRequested, this, &Document::copyRequested);
    connect(&session, &Session::editMade, this, [this](const QString& description, const Scene& before) {
        m_touched.insert(before.puzzle);
        m_undoStack.push(new Swap(*this, {{before}}, description, m_gesture));
    });
}

Document::Snapshot Document::swap(const Snapshot& snapshot) {
    Snapshot replaced;
    for (const Scene& scene : snapshot.scenes) {
        Session& session = sessionOf(scene.puzzle);
        replaced.scenes.push_back(session.scene());
        m_touched.insert(scene.puzzle);
        session.open(scene);
    }
    if (!snapshot.scenes.empty()) {
        show(snapshot.scenes.front().puzzle);
    }
    if (snapshot.contents) {
        replaced.contents = std::exchange(m_contents, *snapshot.contents);
        emit lessonChanged();
    }
    return replaced;
}

void Document::apply(const Snapshot& snapshot, const QString& description, int mergeKey) {
    m_undoStack.push(new Swap(*this, swap(snapshot), description, mergeKey));
    if (!snapshot.scenes.empty()) {
        player().setSpeed(std::nullopt);
        emit puzzleReplaced();
    }
}

} // namespace triptych::ui
