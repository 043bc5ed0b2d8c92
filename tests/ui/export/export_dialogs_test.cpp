#include "tests/support/test_registry.h"
#include "tests/ui/export/export_support.h"
#include "ui/document/document.h"
#include "ui/shell/export/export_actions.h"
#include "ui/shell/export/export_run.h"
#include "ui/shell/export/material_dialog.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace triptych::tests {

using namespace ui;

namespace {

/// A window with nothing but the export actions, and the ways a person goes through their dialogs.
struct ExportDesk {
    explicit ExportDesk(const Snapshot& snapshot) {
        document.open(snapshot, {});
        document.session().waitUntilIdle();
        QObject::connect(actions, &ExportActions::reported, actions,
                         [this](const QString& text, Tone meaning) {
                             report = text;
                             tone = meaning;
                         });
    }

    void open(const QString& action) const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window->findChild<QAction*>(action)->trigger();
    }

    void type(const QString& field, const QString& text) const {
        auto* edit = window->findChild<QLineEdit*>(field);
        edit->selectAll();
        QTest::keyClicks(edit, text);
    }

    [[nodiscard]] MaterialDialog& dialog() const { return *window->findChild<MaterialDialog*>(); }
    [[nodiscard]] QString verdict() const { return window->findChild<QLabel*>("verdict")->text(); }
    [[nodiscard]] QPushButton& saveButton() const { return *window->findChild<QPushButton*>("save"); }

    void saveAs(const QString& name) const {
        saveButton().click();
        window->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath(name));
        static_cast<QDialog*>(window->findChild<QFileDialog*>())->accept();
    }

    ScratchFolder folder;
    Document document;
    QString report;
    std::optional<Tone> tone;
    std::unique_ptr<QWidget> window = std::make_unique<QWidget>();
    ExportActions* actions = new ExportActions(document, darkTheme, window.get());
};

constexpr int exportPatience = 120'000;

} // namespace

class ExportDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void pictureShowsTheStepOnShow_data() { addPuzzleRows(); }

    void pictureShowsTheStepOnShow() {
        QFETCH(QString, puzzle);
        ExportDesk desk(taskSnapshot(puzzle));
        desk.document.player().seek(3);
        desk.open("exportPicture");
        desk.dialog().findChild<QComboBox*>("size")->setEditText("640x360");
        desk.saveAs("no suffix");
        QTRY_COMPARE_WITH_TIMEOUT(desk.tone, Tone::Good, exportPatience);
        const QImage expected = imageOf({{640, 360}, darkTheme()}, desk.document.session(), {3});
        QCOMPARE(shareThatDiffers(QImage(desk.folder.filePath("no suffix.png")), expected, 0), 0);
    }

    void typedSuffixChoosesThePictureFormat() {
        ExportDesk desk(taskSnapshot("hanoi"));
        desk.open("exportPicture");
        desk.saveAs("board.SVG");
        QTRY_COMPARE_WITH_TIMEOUT(desk.tone, Tone::Good, exportPatience);
        QVERIFY(desk.folder.read("board.SVG").contains("<svg"));
    }

    void copyPutsTheViewOnTheClipboard() {
        ExportDesk desk(taskSnapshot("knights"));
        desk.document.player().seek(2);
        desk.actions->copyImageAction()->trigger();
        QCOMPARE(QGuiApplication::clipboard()->image(),
                 imageOf({usualPictureSize, darkTheme()}, desk.document.session(), {2}));
    }

    void theBoardBesideIsCopiedAndExportedToo() {
        ExportDesk desk(readSnapshot("hanoi", {"1 3\nh\n"}).value());
        desk.document.setBeside(taskSnapshot("hanoi"), {});
        desk.document.beside()->waitUntilIdle();
        desk.document.player().seek(5);
        desk.actions->copyImageAction()->trigger();
        QCOMPARE(QGuiApplication::clipboard()->image().copy(960, 0, 960, 1080),
                 imageOf({{960, 1080}, darkTheme()}, *desk.document.beside(), {5}));
        desk.open("exportStoryboard");
        QVERIFY(desk.verdict().contains("14 picture"));
        desk.tone.reset();
        desk.saveAs("both.pdf");
        QTRY_COMPARE_WITH_TIMEOUT(desk.tone, Tone::Good, exportPatience);
        QCOMPARE(pagesOfPdf(desk.folder.read("both.pdf")), 5);
    }

    void rangeTooLongIsRefusedInPlace() {
        ExportDesk desk(endlessSnapshot());
        desk.open("exportStoryboard");
        QVERIFY(desk.saveButton().isEnabled());
        desk.type("last", "1000000000000000000000000005");
        QVERIFY(!desk.saveButton().isEnabled());
        QVERIFY(desk.verdict().contains("at most 300"));
        desk.type("first", "1000000000000000000000000000");
        QVERIFY(desk.verdict().contains("6 picture"));
        desk.saveAs("far.pdf");
        QTRY_COMPARE_WITH_TIMEOUT(desk.tone, Tone::Good, exportPatience);
        const auto pages = pagesOfPdf(desk.folder.read("far.pdf"));
        QVERIFY(pages >= 1 && pages <= 6);
    }

    void stoppingLeavesNoFile_data() {
        QTest::addColumn<bool>("closeWindow");
        QTest::newRow("Escape") << false;
        QTest::newRow("window closed") << true;
    }

    void stoppingLeavesNoFile() {
        QFETCH(bool, closeWindow);
        ExportDesk desk(endlessSnapshot());
        desk.open("exportAnimation");
        desk.type("last", "6000");
        desk.saveAs("long.gif");
        auto* run = desk.window->findChild<ExportRun*>();
        QTRY_VERIFY_WITH_TIMEOUT(run->isVisible() && run->findChild<QProgressBar*>()->value() > 0,
                                 exportPatience);
        if (closeWindow) {
            desk.window.reset();
        } else {
            QTest::keyClick(run, Qt::Key_Escape);
            QTRY_VERIFY_WITH_TIMEOUT(desk.report.contains("cancelled"), exportPatience);
        }
        QCOMPARE(filesIn(desk.folder), QStringList());
    }

    void worksheetTakesTheFormsValues_data() { addPuzzleRows(); }

    void worksheetTakesTheFormsValues() {
        QFETCH(QString, puzzle);
        ExportDesk desk(taskSnapshot(puzzle));
        desk.open("exportWorksheet");
        MaterialDialog& dialog = desk.dialog();
        Worksheet chosen;
        connect(&dialog, &MaterialDialog::chosen, this,
                [&](const Material& material) { chosen = std::get<Worksheet>(material); });
        desk.type("seed", "9999999999999999999");
        dialog.findChild<QSpinBox*>("puzzleCount")->setValue(1);
        desk.saveAs("sheet.pdf");
        QCOMPARE(chosen.seed, 9'999'999'999'999'999'999U);
        QCOMPARE(chosen.count, 1);
        for (const RandomOption& option : puzzleKind(puzzle)->description().randomOptions()) {
            QCOMPARE(chosen.shape.value(option.id, -1), option.usual);
        }
        QTRY_COMPARE_WITH_TIMEOUT(desk.tone, Tone::Good, exportPatience);
        QCOMPARE(pagesOfPdf(desk.folder.read("sheet.pdf")), 2);
    }

    void everyControlIsNamedAndExplained() {
        ExportDesk desk(taskSnapshot("links"));
        for (const QAction* action : desk.actions->actions()) {
            desk.open(action->objectName());
            MaterialDialog& dialog = desk.dialog();
            for (const QWidget* control : dialog.findChildren<QWidget*>()) {
                const bool takesTab =
                    (control->focusPolicy() & Qt::TabFocus) != 0 && control->focusProxy() == nullptr;
                if (takesTab && control->isVisible()) {
                    QVERIFY2(!control->toolTip().isEmpty() && !control->accessibleName().isEmpty(),
                             qPrintable(action->objectName() + " " + control->objectName()));
                }
            }
            dialog.close();
        }
    }
};

TRIPTYCH_TEST(ExportDialogsTest)

} // namespace triptych::tests

#include "export_dialogs_test.moc"
