#include "tests/ui/random_play.h"

#include "ui/puzzles/registry.h"

#include <QFileInfo>
#include <QTest>

namespace triptych::tests {

Qt::Key anyKey(Random& random) {
    static const std::array common{Qt::Key_Left, Qt::Key_Right,  Qt::Key_Up, Qt::Key_Down, Qt::Key_Return,
                                   Qt::Key_1,    Qt::Key_Return, Qt::Key_2,  Qt::Key_3,    Qt::Key_Space};
    static const std::array rare{Qt::Key_Home,     Qt::Key_End,    Qt::Key_Delete, Qt::Key_Backspace,
                                 Qt::Key_Escape,   Qt::Key_Tab,    Qt::Key_Plus,   Qt::Key_Minus,
                                 Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Period, Qt::Key_Comma};
    switch (random.below(4)) {
    case 0:
        return anyOf(rare, random);
    case 1:
        return static_cast<Qt::Key>(random.between(Qt::Key_A, Qt::Key_Z));
    default:
        return anyOf(common, random);
    }
}

std::vector<ui::Example> smallExamples(const ui::PuzzleKind& kind) {
    std::vector<ui::Example> examples = kind.examples();
    std::erase_if(examples, [](const ui::Example& example) { return QFileInfo(example.path).size() > 100; });
    return examples;
}

void addRowForEachView() {
    QTest::addColumn<QString>("puzzle");
    QTest::addColumn<QString>("view");
    for (const ui::PuzzleKind* kind : ui::puzzleKinds()) {
        for (const ui::ViewInfo& view : kind->views()) {
            QTest::newRow(qPrintable(kind->id() + '/' + view.id)) << kind->id() << view.id;
        }
    }
}

} // namespace triptych::tests
