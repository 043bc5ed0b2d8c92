#include "core/common/step_number.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

namespace triptych::tests {

class StepNumberTest : public QObject {
    Q_OBJECT

private slots:
    void decimalTextRoundTrips() {
        QVERIFY(rc::check([](std::uint32_t high, std::uint64_t low) {
            const StepNumber number = absl::MakeInt128(high, low);
            RC_ASSERT(parseStepNumber(toDecimal(number)) == std::optional(number));
        }));
    }

    void theLargestNumberFitsAndTheNextDoesNot() {
        QCOMPARE(toDecimal(absl::Int128Max()), "170141183460469231731687303715884105727");
        QVERIFY(parseStepNumber("170141183460469231731687303715884105727") == absl::Int128Max());
        QVERIFY(!parseStepNumber("170141183460469231731687303715884105728"));
    }

    void onlyDigitsAreRead() {
        for (const char* text : {"", "-1", "1e3", " 1", "1.0"}) {
            QVERIFY2(!parseStepNumber(text), text);
        }
    }
};

TRIPTYCH_TEST(StepNumberTest)

} // namespace triptych::tests

#include "step_number_test.moc"
