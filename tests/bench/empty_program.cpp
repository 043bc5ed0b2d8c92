#include <QtGlobal>

/// What any program that links QtCore pays to start.
int main() {
    return qVersion() == nullptr ? 1 : 0;
}
