#include "tests/support/test_registry.h"
#include "tests/ui/window_driver.h"

#include <QGuiApplication>
#include <QScreen>
#include <QTest>

namespace triptych::tests {

class SecondScreenTest : public QObject {
    Q_OBJECT

private slots:
    void theClassGetsTheProjectorAndTheTeacherTheLaptop() {
        const QList<QScreen*> screens = QGuiApplication::screens();
        if (screens.size() != 2) {
            QSKIP("CTest gives this test two screens.");
        }
        WindowDriver driver;
        driver.trigger("lesson-hanoi");
        driver.trigger("present");
        const QWidget& teachers = driver.find("teacherScreen");
        QCOMPARE(driver.window().geometry(), screens[1]->geometry());
        QVERIFY(teachers.isVisible() && screens[0]->geometry().contains(teachers.geometry()));
        driver.trigger("present");
        QVERIFY(!teachers.isVisible() &&
                screens[0]->geometry().contains(driver.window().geometry().center()));
    }
};

TRIPTYCH_TEST(SecondScreenTest)

} // namespace triptych::tests

#include "second_screen_test.moc"
