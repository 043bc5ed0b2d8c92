#include "tests/support/test_registry.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return triptych::tests::runTests(argc, argv);
}
