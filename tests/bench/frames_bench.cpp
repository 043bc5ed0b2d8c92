#include "core/common/random.h"
#include "tests/bench/harness.h"
#include "ui/puzzles/registry.h"
#include "ui/shell/board/canvas_widget.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTemporaryDir>

#include <algorithm>

namespace triptych::bench {
namespace {

using namespace std::chrono_literals;

struct LargestInput {
    QString puzzle;
    /// The task's largest, as random options; the rest keep their usual values.
    ui::RandomShape shape;
};

constexpr QSize fullHd(1920, 1080);

/// The whole window, showing one view of a task's largest input.
class FramedView : public QObject {
public:
    FramedView(const LargestInput& largest, const QString& view, QSize size) : m_window(m_folder.path()) {
        const ui::PuzzleKind& kind = *ui::puzzleKind(largest.puzzle);
        ui::RandomShape shape = largest.shape;
        for (const ui::RandomOption& option : kind.description().randomOptions()) {
            shape.insert(option.id, shape.value(option.id, option.usual));
        }
        m_window.setWindowState(Qt::WindowNoState);
        m_window.resize(size);
        m_window.show();
        // Until the window has been exposed, Qt paints nothing.
        QApplication::processEvents();
        m_window.document().open(
            ui::snapshotOf(kind, kind.description().randomInput(shape, 1, {}).value(), view), {});
        m_window.document().session().waitUntilIdle();
        paint();
        m_window.findChild<QWidget*>("board")->installEventFilter(this);
    }

    [[nodiscard]] int framesPainted() const { return m_framesPainted; }
    bool eventFilter(QObject* /*board*/, QEvent* event) override {
        m_framesPainted += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    [[nodiscard]] ui::Player& player() { return m_window.document().player(); }

    [[nodiscard]] ui::Session& session() { return m_window.document().session(); }
    [[nodiscard]] ui::CanvasWidget& board() { return *m_window.findChild<ui::CanvasWidget*>("board"); }

    /// Lays out and paints what has changed, and lets no timer run.
    static void paint() {
        QApplication::sendPostedEvents();
        QApplication::sendPostedEvents();
    }

private:
    int m_framesPainted = 0;
    QTemporaryDir m_folder;
    ui::MainWindow m_window;
};

void playFrames(benchmark::State& state, FramedView& view) {
    ui::Player& player = view.player();
    player.setSpeed(50);
    for ([[maybe_unused]] const auto frame : state) {
        if (!player.isPlaying()) {
            state.PauseTiming();
            player.seek(player.length() / 2);
            player.play();
            FramedView::paint();
            state.ResumeTiming();
        }
        player.advance(1.0 / 60);
        FramedView::paint();
    }
}

void seekFrames(benchmark::State& state, FramedView& view) {
    Random random(1);
    for ([[maybe_unused]] const auto frame : state) {
        view.player().seek(view.player().length() * random.below(1001) / 1000);
        FramedView::paint();
    }
}

/// Draws a stroke to and fro along a row, one cell in each frame, as the pen of the grid's Try view.
void dragFrames(benchmark::State& state, FramedView& view) {
    ui::CanvasWidget& board = view.board();
    const auto send = [&board](QEvent::Type type, QPointF at) {
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(&board, &event);
    };
    // Half of the solution is drawn already, and the stroke starts wherever a press takes hold.
    view.session().apply({.state = view.session().state().followingSolution(1200), .seekTo = ui::lastStep});
    view.session().waitUntilIdle();
    const double cell = board.height() / 52.0;
    QPointF start = QRectF(board.rect()).center();
    while (start.y() > 0 && view.session().view().input->cursorAt(
                                start, board.canvas(), view.session().moment()) == Qt::ArrowCursor) {
        start -= QPointF(cell / 7, cell / 7);
    }
    send(QEvent::MouseButtonPress, start);
    FramedView::paint();
    int moves = 0;
    for ([[maybe_unused]] const auto frame : state) {
        send(QEvent::MouseMove, start + QPointF(cell * std::abs(++moves % 20 - 10), 0));
        FramedView::paint();
    }
}

void addFrames(const LargestInput& largest, const QString& view, const QString& act, QSize size,
               void (*frames)(benchmark::State&, FramedView&), std::chrono::milliseconds budget) {
    const auto body = [=](benchmark::State& state) {
        FramedView framed(largest, view, size);
        frames(state, framed);
        if (framed.framesPainted() < state.iterations()) {
            state.SkipWithError("the board was not painted in every frame");
        }
    };
    const QString name = largest.puzzle + '/' + view;
    const std::string id = ("frames/" + name + '/' + act).toStdString();
    measure(id, body)->Iterations(100);
    expectWithin(("frame, " + name + ", " + act).toStdString(), id, budget);
}

void describeFrames() {
    const LargestInput grid{"links", {{"rows", 50}, {"columns", 50}, {"pairs", 26}, {"style", 1}}};
    const std::vector<LargestInput> inputs{
        {"knights", {{"rows", 40}, {"columns", 26}, {"knights", 1040}}}, grid, {"hanoi", {{"disks", 64}}}};
    for (const LargestInput& largest : inputs) {
        for (const ui::ViewInfo& view : ui::puzzleKind(largest.puzzle)->views()) {
            if (view.mode == ui::Mode::Watch) {
                addFrames(largest, view.id, "playing", fullHd, playFrames, 8ms);
                addFrames(largest, view.id, "seeking", fullHd, seekFrames, 33ms);
            }
        }
        addFrames(largest, "watch", "playing-4k", fullHd * 2, playFrames, 8ms);
    }
    addFrames(grid, "try", "dragging", fullHd, dragFrames, 8ms);
}

} // namespace

TRIPTYCH_BENCH(describeFrames)

} // namespace triptych::bench
