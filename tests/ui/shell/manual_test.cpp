#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "ui/shell/help/manual_window.h"

#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>

namespace triptych::tests {

class ManualTest : public QObject {
    Q_OBJECT

    struct Reader {
        explicit Reader(const QString& folder) : window(folder, nullptr) {
            window.show();
            QCoreApplication::processEvents();
        }

        ui::ManualWindow window;
        QLineEdit& search = *window.findChild<QLineEdit*>();
        QListWidget& contents = *window.findChild<QListWidget*>();
        QTextBrowser& page = *window.findChild<QTextBrowser*>();
    };

    ScratchFolder m_folder;

private slots:
    void initTestCase() {
        m_folder.write("README.md", "# Home\n\n[Pegs](pegs.md) and [boards](boards.md#bàn-cờ-lớn).\n");
        m_folder.write("pegs.md", "# Pegs\n\nA disk moves. Then another disk.\n");
        m_folder.write("boards.md", "# Boards\n\n" + QByteArray("No disk here.\n\n").repeated(100) +
                                        "## Bàn cờ, lớn\n\nThe end.\n");
    }

    void everyPageOfTheRealManualIsThere() {
        const Reader reader(ui::ManualWindow::installedFolder());
        QVERIFY(reader.contents.count() > 5);
        for (int row = 0; row < reader.contents.count(); ++row) {
            // A page that is missing is listed under its file's name.
            const QString title = reader.contents.item(row)->text();
            QVERIFY2(!title.endsWith(".md"), qPrintable(title));
        }
    }

    void aLinkOpensItsPageAtItsHeading() {
        const Reader reader(m_folder.path());
        QVERIFY(reader.page.toPlainText().startsWith("Home"));
        emit reader.page.anchorClicked(QUrl("boards.md#bàn-cờ-lớn"));
        QCOMPARE(reader.contents.currentItem()->text(), "Boards");
        QVERIFY(reader.page.verticalScrollBar()->value() > reader.page.height());
    }

    void searchGoesThroughEveryPageThatMatches() {
        const Reader reader(m_folder.path());
        QTest::keyClicks(&reader.search, "DISK");
        QVERIFY(reader.contents.item(0)->isHidden());
        QCOMPARE(reader.contents.currentItem()->text(), "Pegs");
        QTest::keyClick(&reader.search, Qt::Key_Return);
        QCOMPARE(reader.contents.currentItem()->text(), "Pegs");
        QTest::keyClick(&reader.search, Qt::Key_Return);
        QCOMPARE(reader.contents.currentItem()->text(), "Boards");
        QCOMPARE(reader.page.textCursor().selectedText(), "disk");
    }

    void aMissingManualIsNamed() {
        const Reader reader(m_folder.filePath("nowhere"));
        QVERIFY(reader.page.toPlainText().contains("README.md"));
    }
};

TRIPTYCH_TEST(ManualTest)

} // namespace triptych::tests

#include "manual_test.moc"
