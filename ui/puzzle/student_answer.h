#pragma once

#include <QString>

#include <istream>
#include <memory>
#include <stop_token>

namespace triptych::ui {

/// An output to be marked. A long one stays in its file and is streamed from there.
struct StudentAnswer {
    QByteArray bytes{};
    QString longFilePath{};

    /// For use in a job. The stream ends early once `stop` is requested.
    [[nodiscard]] std::unique_ptr<std::istream> open(std::stop_token stop) const;

    friend bool operator==(const StudentAnswer&, const StudentAnswer&) = default;
};

} // namespace triptych::ui
