#include "tests/support/test_registry.h"
#include "tests/ui/export/export_support.h"
#include "ui/common/wording/numbers.h"
#include "ui/document/session.h"
#include "ui/export/frame_schedule.h"
#include "ui/export/material.h"
#include "ui/export/palette.h"

#include <QXmlStreamReader>

Q_DECLARE_METATYPE(triptych::ui::Material)

namespace triptych::tests {

using namespace ui;

namespace {

/// An odd width, whose rows a `QImage` pads.
Slide smallSlide() {
    return {{481, 270}, lightTheme()};
}

Worksheet usualWorksheet(const QString& puzzle, int count) {
    Worksheet worksheet{.kind = puzzleKind(puzzle), .seed = 7, .count = count};
    for (const RandomOption& option : worksheet.kind->description().randomOptions()) {
        worksheet.shape.insert(option.id, option.usual);
    }
    return worksheet;
}

/// A PDF's drawing, without the date and the identifier that differ each time.
QByteArray drawingOfPdf(const QByteArray& pdf) {
    const qsizetype start = pdf.indexOf("/Type /Page\n");
    return pdf.mid(start, pdf.lastIndexOf("endstream") - start);
}

} // namespace

class ExportMaterialsTest : public QObject {
    Q_OBJECT

private slots:
    void eachVariantHasItsOwnSheetAndAllShareOneKey() {
        Worksheet worksheet{.kind = puzzleKind("hanoi"), .shape = {{"disks", 3}}, .count = 2, .rises = true};
        worksheet.ownInputs = {"1 3\nhnt\n"};
        QCOMPARE(saveMaterial(worksheet, path("one.pdf")), SaveEnd::Saved);
        worksheet.variants = 3;
        QCOMPARE(saveMaterial(worksheet, path("three.pdf")), SaveEnd::Saved);
        QCOMPARE(pagesOfPdf(m_folder.read("one.pdf")), 2);
        QCOMPARE(pagesOfPdf(m_folder.read("three.pdf")), 4);
    }

    void init() { m_folder = ScratchFolder(); }

    void svgLooksLikePngInEveryView_data() {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("view");
        for (const PuzzleKind* kind : puzzleKinds()) {
            for (const ViewInfo& view : kind->views()) {
                QTest::newRow(qPrintable(kind->id() + " " + view.id)) << kind->id() << view.id;
            }
        }
    }

    void svgLooksLikePngInEveryView() {
        QFETCH(QString, puzzle);
        QFETCH(QString, view);
        Picture picture{taskSnapshot(puzzle), {{960, 540}, lightTheme()}, Picture::Format::Png, lastStep};
        picture.snapshot.view = view;
        QCOMPARE(saveMaterial(picture, path("a.png")), SaveEnd::Saved);
        picture.format = Picture::Format::Svg;
        QCOMPARE(saveMaterial(picture, path("a.svg")), SaveEnd::Saved);

        const QImage png(path("a.png"));
        QCOMPARE(png.size(), picture.slide.size);
        QImage blank(png.size(), QImage::Format_RGB32);
        blank.fill(picture.slide.theme.background);
        QVERIFY(shareThatDiffers(png, blank, 8) > 0.05);
        QVERIFY(!m_folder.read("a.svg").contains("<image"));
#ifdef Q_OS_WIN
        QSKIP("The Qt of the Windows build cannot read SVG.");
#endif
        QVERIFY(shareThatDiffers(png, QImage(path("a.svg")), 60) < 0.05);
    }

    void blackAndWhiteHasNoHue_data() { svgLooksLikePngInEveryView_data(); }

    void blackAndWhiteHasNoHue() {
        QFETCH(QString, puzzle);
        QFETCH(QString, view);
        Session session({puzzleKind(puzzle), taskSnapshot(puzzle).state, view, lastStep});
        session.waitUntilIdle();
        const QImage image = imageOf({{960, 540}, printTheme()}, session, session.moment());
        QCOMPARE(shareThatDiffers(image, image.convertToFormat(QImage::Format_Grayscale8), 16), 0);
    }

    void aSmallPictureLooksLikeALargeOneScaledDown_data() { addPuzzleRows(); }

    void aSmallPictureLooksLikeALargeOneScaledDown() {
        QFETCH(QString, puzzle);
        Session session(taskSnapshot(puzzle));
        session.waitUntilIdle();
        const Moment end{session.narration().length()};
        const QSize size(480, 270);
        const QImage scaledDown = imageOf({size * 2, lightTheme()}, session, end)
                                      .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY(shareThatDiffers(imageOf({size, lightTheme()}, session, end), scaledDown, 90) < 0.004);
    }

    void captionNeverBecomesMarkup() {
        const QString caption = R"(</text><b font-family="x">Tháp & "1" ]]> <g ></g>)";
        const Slide slide{{1920, 540}, darkTheme(), caption + u'\x01'};
        QCOMPARE(saveMaterial(Picture{taskSnapshot("hanoi"), slide, Picture::Format::Svg}, path("a.svg")),
                 SaveEnd::Saved);

        QXmlStreamReader reader(m_folder.read("a.svg"));
        QString texts;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
                texts += reader.readElementText();
            }
        }
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        // It may be set on several lines.
        QVERIFY(texts.remove(u' ').contains(QString(caption).remove(u' ')));
    }

    void gifPlaysBackItsFrames_data() { addPuzzleRows(); }

    void gifPlaysBackItsFrames() {
        QFETCH(QString, puzzle);
        const Animation animation{taskSnapshot(puzzle), smallSlide(), {1, 3}, 5};
        QCOMPARE(saveMaterial(animation, path("a.gif")), SaveEnd::Saved);

        Session session(animation.snapshot);
        session.waitUntilIdle();
        const std::vector<TimedFrame> frames = scheduleFrames(animation.range, animation.speed).value();
        QImageReader reader(path("a.gif"));
        for (const TimedFrame& frame : frames) {
            QVERIFY(shareThatDiffers(reader.read(), imageOf(animation.slide, session, frame.moment), 24) <
                    0.001);
            QCOMPARE(reader.nextImageDelay(), frame.centiseconds * 10);
        }
        QCOMPARE(reader.imageCount(), std::ssize(frames));
        QCOMPARE(reader.loopCount(), -1);
    }

    void hanoiExampleFitsInAMegabyte() {
        QCOMPARE(saveMaterial(Animation{taskSnapshot("hanoi"), {{960, 540}, lightTheme()}}, path("a.gif")),
                 SaveEnd::Saved);
        QVERIFY(QImageReader(path("a.gif")).imageCount() > 13 * 12);
        QVERIFY(QFileInfo(path("a.gif")).size() < 1'000'000);
    }

    void framesRunFromFirstToLastOnTime_data() {
        QTest::addColumn<double>("speed");
        for (const double speed : {0.25, 1.0, 1.7, 5.0, 25.0, 33.3, 50.0}) {
            QTest::addRow("%g", speed) << speed;
        }
    }

    void framesRunFromFirstToLastOnTime() {
        QFETCH(double, speed);
        const StepNumber first = StepNumber(1) << 100;
        const std::vector<TimedFrame> frames = scheduleFrames({first, first + 30}, speed).value();
        QCOMPARE(frames.front().moment, Moment{first});
        QCOMPARE(frames.back().moment, Moment{first + 30});
        int centiseconds = 0;
        for (std::size_t frame = 1; frame + 1 < frames.size(); ++frame) {
            const auto [step, fraction, line] = frames[frame].moment;
            const Moment next = frames[frame + 1].moment;
            QVERIFY(fraction >= 0 && fraction < 1);
            QVERIFY(std::pair(step, fraction) < std::pair(next.step, next.fraction));
            centiseconds += frames[frame].centiseconds;
        }
        QVERIFY(centiseconds > 100 * 29 / speed - 8 && centiseconds <= 100 * 30 / speed);
    }

    void paletteKeepsFlatColoursExact() {
        const QRgb flat = qRgb(239, 237, 232);
        const QRgb nearlyTheSame = qRgb(241, 239, 234);
        QImage image(400, 400, QImage::Format_RGB32);
        for (int y = 0; y < 400; ++y) {
            for (int x = 0; x < 400; ++x) {
                const QRgb half = x < 200 ? flat : nearlyTheSame;
                image.setPixel(x, y, y < 5 ? qRgb(x / 2, y * 50, x % 2 * 20) : half);
            }
        }
        PaletteChooser chooser;
        chooser.sample(image);
        const QList<QRgb> palette = chooser.choose(64);
        QCOMPARE(palette.size(), 64);
        QVERIFY(palette.contains(flat) && palette.contains(nearlyTheSame));
    }

    void storyboardHasSixPicturesAPage() {
        QCOMPARE(saveMaterial(Storyboard{taskSnapshot("hanoi"), {0, 11}}, path("a.pdf")), SaveEnd::Saved);
        QCOMPARE(pagesOfPdf(m_folder.read("a.pdf")), 2);
        QCOMPARE(saveMaterial(Storyboard{taskSnapshot("hanoi"), {0, 12}}, path("a.pdf")), SaveEnd::Saved);
        QCOMPARE(pagesOfPdf(m_folder.read("a.pdf")), 3);
    }

    void twoBoardsAnimateSideBySideAndTheShorterWaits() {
        const Snapshot shorter = readSnapshot("hanoi", {"1 3\nh\n"}).value();
        const Slide slide{{640, 270}, lightTheme()};
        QCOMPARE(
            saveMaterial(Animation{shorter, slide, {12, lastStep}, 25, taskSnapshot("hanoi")}, path("a.gif")),
            SaveEnd::Saved);
        const QImage first = QImageReader(path("a.gif")).read();
        const auto half = [](const Snapshot& snapshot, StepNumber step) {
            Session session(snapshot);
            session.waitUntilIdle();
            return imageOf({{320, 270}, lightTheme()}, session, {step});
        };
        QVERIFY(shareThatDiffers(first.copy(0, 0, 320, 270), half(shorter, 1), 24) < 0.001);
        QVERIFY(shareThatDiffers(first.copy(320, 0, 320, 270), half(taskSnapshot("hanoi"), 12), 24) < 0.001);
    }

    void twoBoardsShareEachRowOfAStoryboard() {
        const Storyboard storyboard{.snapshot = readSnapshot("hanoi", {"1 3\nh\n"}).value(),
                                    .range = {0, 11},
                                    .beside = taskSnapshot("hanoi")};
        QCOMPARE(saveMaterial(storyboard, path("a.pdf")), SaveEnd::Saved);
        QCOMPARE(pagesOfPdf(m_folder.read("a.pdf")), 4);
    }

    void storyboardByChapterKeepsBothEnds() {
        const auto byChapter = [](StepRange range) {
            return storyboardSteps(range, Storyboard::Pictures::EachChapter, {0, 4, 4, 9, 20}).value();
        };
        QCOMPARE(byChapter({2, 12}), (std::vector<StepNumber>{2, 4, 9, 12}));
        QCOMPARE(byChapter({4, 9}), (std::vector<StepNumber>{4, 9}));
        QCOMPARE(byChapter({5, 5}), (std::vector<StepNumber>{5}));
        QCOMPARE(
            saveMaterial(Storyboard{endlessSnapshot(), {}, Storyboard::Pictures::EachChapter}, path("a.pdf")),
            SaveEnd::Saved);
    }

    void worksheetDependsOnItsSeedAlone_data() { addPuzzleRows(); }

    void worksheetDependsOnItsSeedAlone() {
        QFETCH(QString, puzzle);
        Worksheet worksheet = usualWorksheet(puzzle, 2);
        QCOMPARE(saveMaterial(worksheet, path("a.pdf")), SaveEnd::Saved);
        QCOMPARE(saveMaterial(worksheet, path("b.pdf")), SaveEnd::Saved);
        worksheet.seed += 100;
        QCOMPARE(saveMaterial(worksheet, path("c.pdf")), SaveEnd::Saved);
        // Both puzzles fit on one page, and the key must not share it.
        QCOMPARE(pagesOfPdf(m_folder.read("a.pdf")), 2);
        QVERIFY(drawingOfPdf(m_folder.read("a.pdf")) == drawingOfPdf(m_folder.read("b.pdf")));
        QVERIFY(drawingOfPdf(m_folder.read("a.pdf")) != drawingOfPdf(m_folder.read("c.pdf")));
    }

    void refusalNamesTheLimitAndWritesNothing_data() {
        QTest::addColumn<Material>("material");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* name, const Material& material, const QString& limit) {
            QTest::newRow(name) << material << limit;
        };
        const Snapshot hanoi = taskSnapshot("hanoi");
        Worksheet oneDisk = usualWorksheet("hanoi", 60);
        oneDisk.shape["disks"] = 1;
        row("huge picture", Picture{hanoi, {{8193, 500}, lightTheme()}}, "8192");
        row("tiny picture", Picture{hanoi, {{500, 199}, lightTheme()}}, "200");
        row("huge animation", Animation{hanoi, {{1921, 500}, lightTheme()}}, "1920");
        row("step past the end", Picture{hanoi, smallSlide(), Picture::Format::Png, 14}, "step 13");
        row("backwards", Storyboard{hanoi, {5, 4}}, "backwards");
        row("endless animation", Animation{endlessSnapshot(), smallSlide()}, formatCount(6000));
        row("slow animation", Animation{endlessSnapshot(), smallSlide(), {0, 121}, 1}, "120");
        row("no speed", Animation{hanoi, smallSlide(), {}, 0}, "0.25");
        row("long storyboard", Storyboard{endlessSnapshot(), {0, 300}}, "300");
        row("many puzzles", usualWorksheet("hanoi", 61), "60");
        row("too few different puzzles", oneDisk, "different");
    }

    void refusalNamesTheLimitAndWritesNothing() {
        QFETCH(Material, material);
        QFETCH(QString, limit);
        const auto result = saveMaterial(material, path("out"));
        QVERIFY(!result);
        QVERIFY2(result.error().contains(limit), qPrintable(result.error()));
        QCOMPARE(filesIn(m_folder), QStringList());
    }

    void cancellingKeepsTheOldFile_data() {
        QTest::addColumn<Material>("material");
        for (const PuzzleKind* kind : puzzleKinds()) {
            const Snapshot snapshot = taskSnapshot(kind->id());
            QTest::newRow(qPrintable(kind->id() + " picture")) << Material(Picture{snapshot, smallSlide()});
            QTest::newRow(qPrintable(kind->id() + " animation"))
                << Material(Animation{snapshot, smallSlide(), {0, 2}, 5});
            QTest::newRow(qPrintable(kind->id() + " storyboard")) << Material(Storyboard{snapshot});
            QTest::newRow(qPrintable(kind->id() + " worksheet")) << Material(usualWorksheet(kind->id(), 2));
        }
    }

    void cancellingKeepsTheOldFile() {
        QFETCH(Material, material);
        m_folder.write("out", "before");
        for (const int percentToStopAt : {0, 60}) {
            std::stop_source cancel;
            QList<int> reports;
            const auto report = [&](int percent) {
                reports << percent;
                if (percent >= percentToStopAt) {
                    cancel.request_stop();
                }
            };
            QCOMPARE(saveMaterial(material, path("out"), {cancel.get_token(), report}), SaveEnd::Cancelled);
            QVERIFY(std::ranges::is_sorted(reports));
            QCOMPARE(filesIn(m_folder), QStringList{"out"});
            QCOMPARE(m_folder.read("out"), "before");
        }
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    ScratchFolder m_folder;
};

TRIPTYCH_TEST(ExportMaterialsTest)

} // namespace triptych::tests

#include "export_materials_test.moc"
