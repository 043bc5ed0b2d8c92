#include "tests/support/test_registry.h"
#include "tests/ui/window_driver.h"
#include "ui/common/wording/language.h"
#include "ui/shell/code/listing_view.h"
#include "ui/shell/code/variables_view.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QScrollBar>
#include <QSettings>
#include <QTest>

#include <algorithm>
#include <ranges>

namespace triptych::tests {

class CodePaneTest : public QObject {
    Q_OBJECT

    static void openSearch(WindowDriver& driver) { driver.open("knights", "8 8\nD 4\nA 3\n", "search"); }
    static QString litMarker(WindowDriver& driver) {
        return driver.find<ui::ListingView>("listing").litMarker();
    }

    static QStringList changedValues(const QStringList& before, const QStringList& now) {
        const auto variableOf = [](const QStringList& texts) {
            std::vector<ui::Variable> variables{{"array", {}}};
            for (const QString& text : texts) {
                variables.front().values.push_back({text});
            }
            return variables;
        };
        QStringList changed;
        const ui::VariableTable table(variableOf(now), variableOf(before), 300, 12);
        for (const ui::VariableTable::Entry& entry : table.entries()) {
            if (entry.changed) {
                changed += entry.value.text;
            }
        }
        return changed;
    }

private slots:
    void thePickerNamesTheLanguageOnShow() {
        WindowDriver driver;
        driver.open("links", "2\nRR\nBB\n", "search");
        auto& picker = driver.find<QComboBox>("codeLanguage");
        picker.setCurrentText("C++");
        driver.session().setView("route");
        driver.settle();
        QCOMPARE(picker.currentText(), "Pseudocode");
        QVERIFY(!picker.isEnabled());
        driver.session().setView("search");
        driver.settle();
        QCOMPARE(picker.currentText(), "C++");
        picker.setCurrentText("Pseudocode");
        QVERIFY(picker.isEnabled());
    }

    void cleanup() {
        QSettings().remove("codeLanguage");
        ui::setLanguage(ui::Language::English);
    }

    void markersVanishAndCommentsFollowTheLanguage() {
        const QString source =
            "#include <queue>\n// @begin part\nx++;  // one more @vi thêm một @line add @line also\n"
            "// @end part\nreturn;\n// @begin part\n  y--;  // @line sub\n// @end part\n";
        using Lines = std::vector<ui::ListingLine>;
        QVERIFY(ui::readListing(source, ui::CodeLanguage::Cpp, "part").lines ==
                (Lines{{"x++;", "// one more", {"add", "also"}}, {}, {"  y--;", "", {"sub"}}}));
        ui::setLanguage(ui::Language::Vietnamese);
        QCOMPARE(ui::readListing(source, ui::CodeLanguage::Cpp).lines.at(1).text(), "x++;  // thêm một");
        QCOMPARE(ui::readListing("a\n  stop  # @vi dừng @line end", ui::CodeLanguage::Pseudocode)
                     .lines.at(1)
                     .text(),
                 "  dừng");
    }

    void pseudocodeFitsThePaneOfAProjector() {
        constexpr int columns = 38;
        for (const ui::Language language : {ui::Language::English, ui::Language::Vietnamese}) {
            ui::setLanguage(language);
            for (const char* puzzle : {"knights", "links", "hanoi"}) {
                const ui::Listing listing = ui::modelExcerpt(puzzle, ui::CodeLanguage::Pseudocode, {});
                QVERIFY(listing.lines.size() > 20);
                for (const ui::ListingLine& line : listing.lines) {
                    QVERIFY2(line.text().size() <= columns, qPrintable(line.text()));
                }
            }
        }
    }

    void steppingByLineVisitsEveryLineBothWays() {
        WindowDriver driver;
        openSearch(driver);
        const ui::CodeTrace& code = *driver.session().view().code;
        const QStringList expected = code.linesOf(1) + code.linesOf(2) + code.linesOf(3);
        for (const QString& marker : expected) {
            driver.key(Qt::Key_Right, Qt::ShiftModifier);
            QCOMPARE(litMarker(driver), marker);
        }
        QVERIFY(driver.session().moment() == ui::Moment{3});
        for (const QString& marker : expected | std::views::reverse) {
            QCOMPARE(litMarker(driver), marker);
            driver.press("previousLineButton");
        }
        QVERIFY(driver.session().moment() == ui::Moment{0});
    }

    void aClickRunsToTheLine() {
        WindowDriver driver;
        openSearch(driver);
        auto& listing = driver.find<ui::ListingView>("listing");
        const int row = qRound(listing.listingLayout().rowHeight());
        QCOMPARE(listing.viewport()->height() % row, 0);
        const auto clickPush = [&] {
            const QRect box = listing.listingLayout().boundsOf("push").toRect();
            listing.verticalScrollBar()->setValue(box.top() / row);
            QTest::mouseClick(listing.viewport(), Qt::LeftButton, {},
                              box.center() - QPoint(0, listing.verticalScrollBar()->value() * row));
            return driver.session().moment();
        };
        const ui::Moment first = clickPush();
        QCOMPARE(litMarker(driver), "push");
        QVERIFY(clickPush() != first);
        QCOMPARE(litMarker(driver), "push");
    }

    void theLanguageIsRememberedAndItsProgramCopied() {
        {
            WindowDriver driver;
            openSearch(driver);
            driver.find<QComboBox>("codeLanguage")
                .setCurrentIndex(static_cast<int>(ui::CodeLanguage::Pascal));
        }
        WindowDriver driver;
        openSearch(driver);
        QVERIFY(driver.find<ui::ListingView>("listing").listingLayout().listing().language ==
                ui::CodeLanguage::Pascal);
        driver.trigger("copyProgram");
        QVERIFY(QApplication::clipboard()->text().endsWith("end.\n"));
    }

    void pointingAtAValueRingsItOnTheBoard() {
        WindowDriver driver;
        openSearch(driver);
        driver.session().player().seek(3);
        auto& variables = driver.find<ui::VariablesView>("variables");
        const auto& entries = variables.table().entries();
        const auto placed =
            std::ranges::find_if(entries, [](const auto& entry) { return entry.value.place.has_value(); });
        QVERIFY(placed != entries.end());
        const QImage plain = driver.find("board").grab().toImage();
        QMouseEvent hover(QEvent::MouseMove, placed->box.center(), placed->box.center(), Qt::NoButton, {},
                          {});
        QApplication::sendEvent(&variables, &hover);
        QVERIFY(driver.find("board").grab().toImage() != plain);
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(&variables, &leave);
        QCOMPARE(driver.find("board").grab().toImage(), plain);
    }

    void onlyWhatChangedIsMarked() {
        QCOMPARE(changedValues({"1", "2", "3"}, {"1", "5", "3"}), QStringList{"5"});
        QCOMPARE(changedValues({"A1", "B2", "C3"}, {"B2", "C3", "D4"}), QStringList{"D4"});
        QCOMPARE(changedValues({"A1", "B2"}, {"B2"}), QStringList());
        const QStringList zeros(200, "0");
        QCOMPARE(changedValues(zeros + QStringList{"1"}, zeros + QStringList{"2"}), QStringList{"2"});
    }
};

TRIPTYCH_TEST(CodePaneTest)

} // namespace triptych::tests

#include "code_pane_test.moc"
