#pragma once

#include <QString>

namespace triptych::ui {

/// An output to be marked. A long one stays in its file and is streamed from there.
struct StudentAnswer {
    QByteArray bytes{};
    QString longFilePath{};
    /// Such as "Bình/test1.out"; empty for one that was pasted.
    QString name{};

    friend bool operator==(const StudentAnswer&, const StudentAnswer&) = default;
};

} // namespace triptych::ui
