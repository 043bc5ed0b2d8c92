#pragma once

#include <QObject>

#include <functional>
#include <memory>

/// Many Qt Test classes share one executable, which keeps linking short.
namespace triptych::tests {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// Registers a test class under the name of its file, without folder or extension.
bool registerTest(const char* file, TestFactory factory);

/// `PROGRAM [PREFIX [Qt Test arguments]]` runs the test files whose names start with PREFIX.
int runTests(int argc, char** argv);

} // namespace triptych::tests

#define TRIPTYCH_TEST(Class)                                                                                 \
    static const bool registered##Class =                                                                    \
        ::triptych::tests::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
