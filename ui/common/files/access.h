#pragma once

#include <QString>

/// What each platform says about reaching a file.
namespace triptych::ui {

enum class WriteObstacle { None, NoPermission, OpenElsewhere };

/// What would stop `path` from being made or replaced. It explains a failure, and changes nothing.
[[nodiscard]] WriteObstacle obstacleToWriting(const QString& path);

/// Whether merely looking at `path` could make the system connect to a computer that the path names. Ask this
/// of a path from someone else's file. Only the text is examined.
[[nodiscard]] bool mayNameAnotherComputer(const QString& path);

} // namespace triptych::ui
