#pragma once

#include "tests/support/scratch_folder.h"
#include "ui/document/opening.h"
#include "ui/puzzles/registry.h"

#include <QDir>
#include <QImageReader>
#include <QTest>

namespace triptych::tests {

/// The rows of a test that runs over every puzzle, with its id in the column `puzzle`.
inline void addPuzzleRows() {
    QTest::addColumn<QString>("puzzle");
    for (const ui::PuzzleKind* kind : ui::puzzleKinds()) {
        QTest::newRow(qPrintable(kind->id())) << kind->id();
    }
}

inline ui::Snapshot taskSnapshot(const QString& puzzle) {
    const ui::PuzzleKind& kind = *ui::puzzleKind(puzzle);
    return ui::snapshotOf(kind, kind.examples().front());
}

/// 3^64 - 1 steps.
inline ui::Snapshot endlessSnapshot() {
    return ui::readSnapshot("hanoi", {"1 3\n" + QString(64, u't') + "\n"}).value();
}

inline QStringList filesIn(const ScratchFolder& folder) {
    return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
}

inline qsizetype pagesOfPdf(const QByteArray& pdf) {
    return pdf.trimmed().endsWith("%%EOF") ? pdf.count("/Type /Page\n") : 0;
}

/// The part of the pixels in which some channel differs by more than `tolerance`.
inline double shareThatDiffers(const QImage& first, const QImage& second, int tolerance) {
    if (first.isNull() || first.size() != second.size()) {
        return 1;
    }
    int differing = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb a = first.pixel(x, y);
            const QRgb b = second.pixel(x, y);
            const int gap =
                std::max({qAbs(qRed(a) - qRed(b)), qAbs(qGreen(a) - qGreen(b)), qAbs(qBlue(a) - qBlue(b))});
            differing += gap > tolerance ? 1 : 0;
        }
    }
    return static_cast<double>(differing) / (first.width() * first.height());
}

} // namespace triptych::tests
