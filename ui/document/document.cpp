#include "ui/document/document.h"

#include "core/common/limits.h"
#include "ui/common/files/saving.h"
#include "ui/common/wording/language.h"
#include "ui/puzzles/registry.h"

#include <QFileInfo>
#include <QScopedValueRollback>

#include <algorithm>

namespace triptych::ui {

/// A change that has already been made. Undo and redo both swap the document with the memento held.
class Document::Swap final : public QUndoCommand {
public:
    Swap(Document& document, Memento before, const QString& description, int mergeKey)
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
        for (const Snapshot& snapshot : later.m_other.puzzles) {
            if (std::ranges::count(m_other.puzzles, snapshot.kind, &Snapshot::kind) == 0) {
                m_other.puzzles.push_back(snapshot);
            }
        }
        CleanStates earliest = later.m_other.cleanStates;
        earliest.insert(m_other.cleanStates);
        m_other.cleanStates = earliest;
        return true;
    }

private:
    Document& m_document;
    Memento m_other;
    int m_mergeKey;
    Language m_language = currentLanguage();
    bool m_undone = false;
};

Document::Document() {
    for (const PuzzleKind* kind : puzzleKinds()) {
        const Snapshot example = snapshotOf(*kind, kind->examples().front());
        m_cleanStates.insert(kind, example.state);
        watch(*m_sessions.emplace_back(std::make_unique<Session>(example)));
    }
    m_shown = m_sessions.front().get();
}

Document::~Document() {
    // The stack's destructor emits signals, whose slots would read a half-destroyed document.
    m_undoStack.blockSignals(true);
}

Session* Document::beside() const {
    return m_comparison && &m_comparison->main() == m_shown ? &m_comparison->beside() : nullptr;
}

void Document::show(const QString& puzzle) {
    leaveCard();
    if (Session& next = sessionOf(puzzleKind(puzzle)); &next != m_shown) {
        Session& left = *std::exchange(m_shown, &next);
        left.cancelGesture();
        left.player().seek(left.moment().shownStep());
        emit changed(everything);
        emit playerChanged();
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

void Document::open(const Snapshot& snapshot, const QString& description) {
    open(snapshot, m_contents.beside, description);
}

void Document::open(const Snapshot& snapshot, const std::optional<Snapshot>& beside,
                    const QString& description) {
    Contents contents = m_contents;
    contents.awayFromLesson = true;
    contents.beside = beside;
    // Save must not overwrite one puzzle's file with another puzzle. A lesson keeps its file.
    if (contents.lesson.empty()) {
        contents.file = std::make_shared<File>();
    }
    replace({{snapshot}, contents}, description);
}

void Document::setBeside(const std::optional<Snapshot>& beside, const QString& description) {
    Contents contents = m_contents;
    contents.beside = beside;
    replace({.contents = contents}, description);
}

void Document::swapSides() {
    if (const Session* second = beside()) {
        Memento swapped{{second->snapshot()}, m_contents};
        swapped.contents->beside = m_shown->snapshot();
        // Unsaved work stays unsaved on the other side.
        swapped.cleanStates.insert(&m_shown->kind(),
                                   isUnsaved(*m_shown) ? nullptr : second->snapshot().state);
        m_undoStack.push(new Swap(*this, swap(swapped), tr("Swap the sides"), Unmerged));
    }
}

void Document::openWork(const SavedWork& work, const QString& filePath, const QString& description) {
    Contents contents{
        .lesson = work.lesson,
        .file = std::make_shared<File>(File{filePath, work.lesson, QFileInfo(filePath).lastModified()}),
        .beside = work.beside};
    contents.lessonPlace = work.puzzles.empty() ? 0 : -1;
    if (!work.puzzles.empty()) {
        replace({work.puzzles, contents}, description);
    } else if (work.lesson.front().isCard()) {
        replace({{work.firstSnapshot()}, contents}, description);
    } else {
        showScene(contents, {}, description, Unmerged);
    }
}

void Document::recoverWork(const SavedWork& work) {
    openWork(work, {}, tr("Bring the work back"));
    m_contents.file->lesson.clear();
    for (const Snapshot& snapshot : work.puzzles) {
        m_cleanStates.insert(snapshot.kind, nullptr);
    }
    emit lessonChanged();
}

SavedWork Document::work() const {
    SavedWork work{{m_shown->snapshot()}, lesson()};
    if (const Session* second = beside()) {
        work.beside = second->snapshot();
    }
    for (const auto& session : m_sessions) {
        if (session.get() != m_shown && m_touched.contains(&session->kind())) {
            work.puzzles.push_back(session->snapshot());
        }
    }
    return work;
}

bool Document::hasUnsavedWork() const {
    return hasUnsavedLesson() ||
           std::ranges::any_of(m_sessions, [this](const auto& session) { return isUnsaved(*session); });
}

void Document::markShownAsKept() {
    m_cleanStates.insert(&m_shown->kind(), m_shown->snapshot().state);
    emit lessonChanged();
}

bool Document::fileHasChanged() const {
    const QFileInfo file(filePath());
    return file.exists() && file.lastModified() != m_contents.file->modified;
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
        *m_contents.file = {path, lesson(), QFileInfo(path).lastModified()};
        for (const auto& session : m_sessions) {
            m_cleanStates.insert(&session->kind(), session->snapshot().state);
        }
        emit lessonChanged();
        emit saved();
    });
}

Session& Document::sessionOf(const PuzzleKind* kind) const {
    return **std::ranges::find(m_sessions, kind, [](const auto& session) { return &session->kind(); });
}

bool Document::isUnsaved(const Session& session) const {
    const StatePointer clean = m_cleanStates.value(&session.kind());
    if (!clean || !session.state().hasBoardOf(*clean)) {
        return true;
    }
    return !session.state().hasAttemptOf(*clean) && session.state().saved().attempt != clean->saved().attempt;
}

void Document::relay(Session& session) {
    const auto isOnShow = [this, &session] { return &session == m_shown || &session == beside(); };
    const auto forward = [&](auto* sender, auto signal, auto ownSignal) {
        connect(sender, signal, this, [this, isOnShow, ownSignal] {
            if (isOnShow()) {
                emit(this->*ownSignal)();
            }
        });
    };
    connect(&session, &Session::changed, this, [this, isOnShow](Changes changes) {
        if (isOnShow()) {
            emit changed(changes);
        }
    });
    forward(&session, &Session::changed, &Document::playerChanged);
    forward(&session, &Session::busyChanged, &Document::busyChanged);
    forward(&session.player(), &Player::moved, &Document::moved);
    forward(&session.player(), &Player::stateChanged, &Document::playerChanged);
}

void Document::compareWith(const std::optional<Snapshot>& beside) {
    m_comparison = beside ? std::make_unique<Comparison>(sessionOf(beside->kind), *beside) : nullptr;
    if (m_comparison) {
        relay(m_comparison->beside());
    }
}

void Document::setSpeed(std::optional<double> speed) {
    for (Session* shown : {m_shown, beside()}) {
        if (shown) {
            shown->player().setSpeed(speed);
        }
    }
}

void Document::watch(Session& session) {
    connect(&session, &Session::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::View)) {
            leaveCard();
        }
    });
    relay(session);
    connect(&session, &Session::copyRequested, this, &Document::copyRequested);
    connect(&session, &Session::edited, this, [this](const QString& name, const Snapshot& before) {
        m_touched.insert(before.kind);
        m_undoStack.push(new Swap(*this, {{before}}, name, m_gesture));
        emit edited(name);
    });
}

Document::Memento Document::swap(const Memento& memento) {
    Memento replaced{.contents = memento.contents ? std::optional(m_contents) : std::nullopt};
    for (const auto& [kind, state] : memento.cleanStates.asKeyValueRange()) {
        replaced.cleanStates.insert(kind, std::exchange(m_cleanStates[kind], state));
    }
    for (const Snapshot& snapshot : memento.puzzles) {
        Session& session = sessionOf(snapshot.kind);
        replaced.puzzles.push_back(session.snapshot());
        m_touched.insert(snapshot.kind);
        session.open(snapshot);
    }
    if (!memento.puzzles.empty()) {
        show(memento.puzzles.front().kind->id());
    }
    if (memento.contents) {
        const bool hadCard = cardOnShow() != nullptr;
        const Contents before = std::exchange(m_contents, *memento.contents);
        const bool reopensBoard = m_contents.beside && !memento.puzzles.empty();
        const bool changesBeside = before.beside != m_contents.beside;
        // A scene that is shown again starts both of its boards afresh.
        if (changesBeside || (reopensBoard && sceneOnShow() != nullptr)) {
            compareWith(m_contents.beside);
        } else if (reopensBoard) {
            m_comparison->beside().player().follow(m_comparison->main().moment());
        }
        if (changesBeside || reopensBoard || hadCard != (cardOnShow() != nullptr)) {
            emit changed(everything);
        }
        emit lessonChanged();
    }
    return replaced;
}

void Document::replace(Memento memento, const QString& description, int mergeKey) {
    SavedWork unsaved;
    for (const Snapshot& snapshot : memento.puzzles) {
        if (const Session& session = sessionOf(snapshot.kind); isUnsaved(session)) {
            unsaved.puzzles.push_back(session.snapshot());
        }
        memento.cleanStates.insert(snapshot.kind, snapshot.state);
    }
    if (!unsaved.puzzles.empty()) {
        emit unsavedWorkReplaced(unsaved);
    }
    m_undoStack.push(new Swap(*this, swap(memento), description, mergeKey));
    if (!memento.puzzles.empty()) {
        setSpeed(std::nullopt);
        emit puzzleReplaced();
    }
}

} // namespace triptych::ui
