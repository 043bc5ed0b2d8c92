#include "core/common/random.h"
#include "tests/bench/harness.h"
#include "ui/puzzles/registry.h"
#include "ui/shell/main_window.h"

#include <QApplication>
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

/// The whole window at 1920×1080, showing one view of a task's largest input.
class FramedView : public QObject {
public:
    FramedView(const LargestInput& largest, const QString& view) : m_window(m_folder.path()) {
        const ui::PuzzleKind& kind = *ui::puzzleKind(largest.puzzle);
        ui::RandomShape shape = largest.shape;
        for (const ui::RandomOption& option : kind.description().randomOptions()) {
            shape.insert(option.id, shape.value(option.id, option.usual));
        }
        m_window.setWindowState(Qt::WindowNoState);
        m_window.resize(1920, 1080);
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

void describeFrames() {
    const std::vector<LargestInput> inputs{
        {"knights", {{"rows", 40}, {"columns", 26}, {"knights", 1040}}},
        {"links", {{"rows", 50}, {"columns", 50}, {"pairs", 26}, {"style", 1}}},
        {"hanoi", {{"disks", 64}}}};
    for (const LargestInput& largest : inputs) {
        for (const ui::ViewInfo& view : ui::puzzleKind(largest.puzzle)->views()) {
            if (view.mode != ui::Mode::Watch) {
                continue;
            }
            const QString name = largest.puzzle + '/' + view.id;
            const auto add = [&](const QString& act, auto frames, std::chrono::milliseconds budget) {
                const auto body = [largest, view, frames](benchmark::State& state) {
                    FramedView framed(largest, view.id);
                    frames(state, framed);
                    if (framed.framesPainted() < state.iterations()) {
                        state.SkipWithError("the board was not painted in every frame");
                    }
                };
                const std::string id = ("frames/" + name + '/' + act).toStdString();
                measure(id, body)->Iterations(100);
                expectWithin(("frame, " + name + ", " + act).toStdString(), id, budget);
            };
            add("playing", playFrames, 8ms);
            add("seeking", seekFrames, 33ms);
        }
    }
}

} // namespace

TRIPTYCH_BENCH(describeFrames)

} // namespace triptych::bench
