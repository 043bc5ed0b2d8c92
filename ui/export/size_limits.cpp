#include "ui/export/size_limits.h"

#include "ui/common/wording/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace triptych::ui {

FileResult<QSize> readSize(const QString& text, int longestSide) {
    const auto match = QRegularExpression(R"(^\s*([0-9]+)\s*[xX×]\s*([0-9]+)\s*$)").match(text);
    if (!match.hasMatch()) {
        return tl::unexpected(
            Tr::tr("A size is a width and a height, such as 1280x720, not “%1”.").arg(text));
    }
    // A number that overflows is read as 0, which is out of range too.
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return checkSize(size, longestSide).map([size] { return size; });
}

FileResult<void> checkSize(QSize size, int longestSide) {
    if (std::min(size.width(), size.height()) < shortestExportSide ||
        std::max(size.width(), size.height()) > longestSide) {
        return tl::unexpected(Tr::tr("The width and the height must each be from %1 to %2 pixels.")
                                  .arg(shortestExportSide)
                                  .arg(longestSide));
    }
    return {};
}

} // namespace triptych::ui
