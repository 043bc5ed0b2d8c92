#pragma once

#include "ui/document/comparison.h"
#include "ui/document/saved_work.h"

#include <QDateTime>
#include <QSet>
#include <QUndoStack>

namespace triptych::ui {

/// All that is open in a window: a session for each puzzle, the lesson, and one undo history over them.
class Document : public QObject {
    Q_OBJECT

public:
    /// Each puzzle starts on its first example.
    Document();
    ~Document() override;

    /// The session on show. The signals below are about it and the board beside it.
    [[nodiscard]] Session& session() const { return *m_shown; }
    /// The board that stands beside it, if any.
    [[nodiscard]] Session* beside() const;
    /// Whichever of the two the transport drives.
    [[nodiscard]] Session& leader() const { return beside() ? m_comparison->leader() : *m_shown; }
    [[nodiscard]] Player& player() const { return leader().player(); }
    [[nodiscard]] const std::vector<std::unique_ptr<Session>>& sessions() const { return m_sessions; }
    void show(const QString& puzzle);

    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    /// Empty if the stack has no such change, or if it was made, and so worded, in another language.
    [[nodiscard]] QString changeDescription(int index) const;
    /// The edits between these two make one undo step.
    void beginGesture() { m_gesture = ++m_gestureCount; }
    void endGesture() { m_gesture = Unmerged; }
    [[nodiscard]] Result<void> typeInput(const QString& text);

    /// Replaces one puzzle and shows it. The lesson stays.
    void open(const Snapshot& snapshot, const QString& description);
    /// Likewise, with another board beside it, or with none.
    void open(const Snapshot& snapshot, const std::optional<Snapshot>& beside, const QString& description);
    void setBeside(const std::optional<Snapshot>& beside, const QString& description);
    void swapSides();
    /// Replaces the lesson, and those puzzles that the work holds. `filePath` is where Save then writes.
    void openWork(const SavedWork& work, const QString& filePath, const QString& description);
    /// Likewise, but the work counts as unsaved.
    void recoverWork(const SavedWork& work);

    /// The puzzle on show, the others that were worked on, and the lesson.
    [[nodiscard]] SavedWork work() const;
    /// Whether the lesson, a board or an attempt has changed since it was opened or saved.
    [[nodiscard]] bool hasUnsavedWork() const;
    /// Stops counting the puzzle on show as unsaved, as when it has been added to the lesson.
    void markShownAsKept();
    [[nodiscard]] const QString& filePath() const { return m_contents.file->path; }
    /// Whether something else has written that file since it was opened or saved here.
    [[nodiscard]] bool fileHasChanged() const;
    [[nodiscard]] FileResult<void> save(const QString& path);

    [[nodiscard]] const Lesson& lesson() const { return m_contents.lesson; }
    [[nodiscard]] bool hasUnsavedLesson() const {
        return !lesson().empty() && lesson() != m_contents.file->lesson;
    }
    /// The scene of the lesson that was last shown or added, or -1.
    [[nodiscard]] int lessonPlace() const { return m_contents.lessonPlace; }
    /// That scene, unless another puzzle has been opened or chosen since.
    [[nodiscard]] const LessonScene* sceneOnShow() const;
    /// That scene if it is a card, which then covers the board.
    [[nodiscard]] const LessonScene* cardOnShow() const;
    /// Leaves the board as it is.
    void setLesson(Lesson lesson, int place, const QString& description);
    /// Shows the scene at that place too.
    void setLessonAndShow(Lesson lesson, int place, const QString& description);
    /// Replaces the present scene. A run of typing makes one undo step.
    void typeScene(const LessonScene& scene);
    void closeLesson();
    /// By default at its first step.
    void showLessonScene(int place, std::optional<StepNumber> step = {});

signals:
    void changed(triptych::ui::Changes changes);
    /// An edit with this name has been recorded. `changed` follows.
    void edited(const QString& name);
    /// The puzzle on show is a different one, and not through an edit.
    void puzzleReplaced();
    void moved();
    void playerChanged();
    void busyChanged();
    void copyRequested(const QString& text);
    /// The lesson, the place in it, or the file.
    void lessonChanged();
    /// Another scene is about to take the place of what is on show.
    void aboutToLeaveScene();
    void saved();
    /// Something was opened in place of this unsaved work, which now only Undo can bring back.
    void unsavedWorkReplaced(const triptych::ui::SavedWork& work);

private:
    struct File {
        QString path;
        /// As it was last opened or saved.
        Lesson lesson;
        QDateTime modified{};
    };

    /// All that is not part of a single puzzle.
    struct Contents {
        Lesson lesson;
        int lessonPlace = -1;
        /// Shared with the undo steps of the same work, because saving cannot be undone.
        std::shared_ptr<File> file = std::make_shared<File>();
        bool awayFromLesson = false;
        std::optional<Snapshot> beside{};
    };

    using CleanStates = QMap<const PuzzleKind*, StatePointer>;

    /// The part of the document that an undo step replaces.
    struct Memento {
        std::vector<Snapshot> puzzles{};
        std::optional<Contents> contents{};
        /// Entries of `m_cleanStates`.
        CleanStates cleanStates{};
    };

    /// Neighbouring undo steps with the same key merge. Gestures count upwards from 1.
    enum MergeKey { Unmerged = 0, TypingInput = -1, TypingScene = -2, GivingLesson = -3 };

    class Swap;

    [[nodiscard]] Session& sessionOf(const PuzzleKind* kind) const;
    [[nodiscard]] bool isUnsaved(const Session& session) const;
    void watch(Session& session);
    void relay(Session& session);
    void compareWith(const std::optional<Snapshot>& beside);
    void setSpeed(std::optional<double> speed);
    void leaveCard();
    void showScene(Contents contents, std::optional<StepNumber> step, const QString& description,
                   int mergeKey);
    /// Puts the memento in place, and returns what it replaced.
    Memento swap(const Memento& memento);
    void replace(Memento memento, const QString& description, int mergeKey = Unmerged);

    std::vector<std::unique_ptr<Session>> m_sessions;
    Session* m_shown = nullptr;
    std::unique_ptr<Comparison> m_comparison;
    Contents m_contents;
    /// Each puzzle as it was last opened or saved. Null after recovery, when it is in no file.
    CleanStates m_cleanStates;
    /// The puzzles that were opened or edited, and so go into a saved file.
    QSet<const PuzzleKind*> m_touched;
    QUndoStack m_undoStack;
    int m_gesture = Unmerged;
    int m_gestureCount = 0;
};

} // namespace triptych::ui
