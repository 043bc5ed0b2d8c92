#include "tests/support/test_registry.h"
#include "tests/ui/export/export_support.h"
#include "tests/ui/export/phone_browser.h"
#include "ui/export/material.h"
#include "ui/export/rich_text.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

namespace triptych::tests {

class WebPageTest : public QObject {
    Q_OBJECT

    /// Works the page as a reader would, and reports what it sees.
    static constexpr auto visit = R"js(<script>
const seen = [];
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const told = () => seen.push("told " + /\b10\b/.test(document.body.innerText));
const main = document.querySelector("main");
seen.push("drawn " + (main.querySelectorAll("svg path").length > 30), "fits " + (main.scrollWidth <= innerWidth));
seen.push("images " + document.images.length);
byId("next").click(); press("ArrowRight"); seen.push(byId("count").textContent);
press("ArrowLeft"); seen.push(byId("count").textContent, "lit " + !!main.querySelector("pre:not([hidden]) .lit"));
press(" ");
setTimeout(() => {
    seen.push("played " + byId("count").textContent);
    press("PageDown"); press("End"); told();
    byId("reveal").click(); told();
    press("ArrowRight"); seen.push("scene " + byId("scenes").selectedIndex);
    parent.postMessage(seen.join("; "), "*");
}, 5000);
</script>)js";

    [[nodiscard]] QString pageOf(const ui::Lesson& lesson) const {
        ui::saveMaterial(ui::WebPage{lesson}, m_folder.filePath("a.html")).value();
        return QString::fromUtf8(m_folder.read("a.html"));
    }

    ScratchFolder m_folder;

private slots:
    void markdownKeepsEmphasisAndListsAndNothingElse() {
        QCOMPARE(ui::htmlOfMarkdown("**a** *b*\n\n- c\n  1. d\n- e"),
                 "<p><strong>a</strong> <em>b</em></p><ul><li>c</li><ol><li>d</li></ol><li>e</li></ul>");
        QCOMPARE(ui::htmlOfMarkdown("2*n*m `a*b`"), "<p>2*n*m <code>a*b</code></p>");
        QVERIFY(ui::htmlOfMarkdown("```\nif x:\n  y\n```").contains(QRegularExpression("<pre>(<code>)?  y")));
        const QString html = ui::htmlOfMarkdown("<script>x</script> [a](javascript:x) ![b](file.png)");
        QVERIFY2(html.contains("&lt;script&gt;") && !html.contains("javascript") &&
                     !html.contains("file.png"),
                 qPrintable(html));
    }

    void aListCountsFromTheNumberThatWasTyped() {
        QCOMPARE(
            ui::htmlOfMarkdown("1. a\n\nb\n\n7) **c**\n7) d"),
            R"(<ol><li>a</li></ol><p>b</p><ol class="own-numbers"><li>7. <strong>c</strong></li><li>8. d</li></ol>)");
        QCOMPARE(ui::htmlOfMarkdown("1. a\n\n   b\n2. c"),
                 R"(<ol><li>a</li></ol><p>b</p><ol class="own-numbers"><li>2. c</li></ol>)");
        QCOMPARE(ui::htmlOfMarkdown("Not a list:\n3. a"), "<p>Not a list: 3. a</p>");
        QVERIFY(ui::htmlOfMarkdown("```\n3. a\n```").contains(">3. a<"));
    }

    void aReadyMadeLessonIsSmallAndKeepsItsNotesToItself_data() { addPuzzleRows(); }

    void aReadyMadeLessonIsSmallAndKeepsItsNotesToItself() {
        QFETCH(const QString, puzzle);
        const ui::Lesson lesson = ui::workFromFile(":/lessons/" + puzzle + ".triptych")->lesson;
        const QString page = pageOf(lesson);
        QVERIFY(page.toUtf8().size() < 6'000'000);
        for (const ui::LessonScene& scene : lesson) {
            QVERIFY(page.contains(scene.caption.text().toHtmlEscaped()) &&
                    !page.contains(scene.notes.text().toHtmlEscaped()));
        }
        QCOMPARE(ui::saveMaterial(ui::Handout{lesson}, m_folder.filePath("a.pdf")), ui::SaveEnd::Saved);
        QVERIFY(pagesOfPdf(m_folder.read("a.pdf")) > 3);
    }

    void aLongSceneIsThinnedAndSaysSo() {
        QVERIFY(pageOf({{endlessSnapshot(), ui::lastStep}}).contains("only its chapters"));
        QVERIFY(!pageOf({{taskSnapshot("hanoi"), ui::lastStep}}).contains("too many steps"));
    }

    void itStepsAndHidesAnAnswerInARealBrowser_data() {
        QTest::addColumn<QString>("size");
        QTest::newRow("phone") << "360,740";
        QTest::newRow("desktop") << "1280,800";
    }

    void itStepsAndHidesAnAnswerInARealBrowser() {
        QFETCH(const QString, size);
        const QString browser = QStandardPaths::findExecutable("chromium");
        if (browser.isEmpty()) {
            QSKIP("This system has no chromium.");
        }
        ui::Snapshot search = taskSnapshot("knights");
        ui::Snapshot question = search;
        search.view = "search";
        question.view = "predict-count";
        const ui::Caption hostile{{{"", "</script><img src=x> {{data}}"}}};
        QString page = pageOf({{search, 3, hostile}, {question}, {.text = hostile}});
        m_folder.write("inner.html", page.replace("</body>", QString(visit) + "</body>").toUtf8());
        // A browser's window has a least width, but a frame has none.
        const QString outer =
            QStringLiteral("<iframe src=inner.html width=%1 height=%2></iframe>"
                           "<script>onmessage = (event) => document.title = event.data</script>")
                .arg(size.section(u',', 0, 0), size.section(u',', 1));
        QProcess process;
        process.start(browser,
                      {"--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
                       "--virtual-time-budget=20000", "--user-data-dir=" + m_folder.filePath("profile"),
                       "--dump-dom", m_folder.write("outer.html", outer.toUtf8())});
        QVERIFY(process.waitForFinished(120'000));
        const QString seen = QString::fromUtf8(process.readAllStandardOutput())
                                 .section("<title>", 1)
                                 .section("</title>", 0, 0);
        QCOMPARE(
            seen,
            "drawn true; fits true; images 0; 2 / 3; 1 / 3; lit true; played 3 / 3; told false; told true; scene 2");
    }

    void itFollowsAFingerOnAPhone() {
        const QString browser = QStandardPaths::findExecutable("chromium");
        if (browser.isEmpty()) {
            QSKIP("This system has no chromium.");
        }
        const ui::Lesson lesson{{.text = {{{"", "A card"}}}}, {taskSnapshot("knights"), 3}};
        PhoneBrowser phone(browser, m_folder.filePath("phone"));
        phone.open(m_folder.write("phone.html", pageOf(lesson).toUtf8()));
        const auto place = [&phone] { return phone.valueOf("[scene, frame]"); };
        const QLineF leftwards(240, 300, 120, 310);

        phone.drag({leftwards});
        QTRY_COMPARE(place(), "1,0");
        phone.drag({leftwards});
        QTRY_COMPARE(place(), "1,1");
        phone.tap("#next");
        QTRY_COMPARE(place(), "1,2");
        phone.drag({{leftwards.p2(), leftwards.p1()}});
        QTRY_COMPARE(place(), "1,1");

        // Neither a pinch nor moving the zoomed view takes a step.
        phone.drag({{160, 300, 70, 300}, {200, 300, 290, 300}});
        QTRY_COMPARE(phone.valueOf("visualViewport.scale > 1.5"), "true");
        const double left = phone.valueOf("visualViewport.offsetLeft").toDouble();
        phone.drag({{150, 200, 20, 200}});
        QTRY_VERIFY(phone.valueOf("visualViewport.offsetLeft").toDouble() > left + 10);
        QCOMPARE(place(), "1,1");
    }
};

TRIPTYCH_TEST(WebPageTest)

} // namespace triptych::tests

#include "web_page_test.moc"
