#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace triptych::tests {
namespace {

std::map<QString, TestFactory>& registry() {
    static std::map<QString, TestFactory> factories;
    return factories;
}

} // namespace

bool registerTest(const char* file, TestFactory factory) {
    return registry().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(factory)).second;
}

int runTests(int argc, char** argv) {
    QStringList arguments(argv, argv + argc);
    const QString prefix = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    // Qt Test's crash handler can spin for minutes, and it hides a sanitizer's report.
    arguments += QStringLiteral("-nocrashhandler");
    int matches = 0;
    int failures = 0;
    for (const auto& [name, factory] : registry()) {
        if (name.startsWith(prefix)) {
            ++matches;
            failures += QTest::qExec(factory().get(), arguments);
        }
    }
    if (matches == 0) {
        qCritical("No test file starts with \"%s\".", qPrintable(prefix));
    }
    return matches == 0 || failures > 0 ? 1 : 0;
}

} // namespace triptych::tests
