#pragma once

#include <QCoreApplication>

namespace triptych::ui {

/// The translation context for code that has no `tr` of its own, such as free functions.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::Tr)
};

} // namespace triptych::ui
