#pragma once

#include <QString>

namespace triptych::ui {

/// An output to be marked. A long one stays in its file and is streamed from there.
struct StudentAnswer {
    QByteArray bytes{};
    QString longFilePath{};

    friend bool operator==(const StudentAnswer&, const StudentAnswer&) = default;
};

} // namespace triptych::ui
