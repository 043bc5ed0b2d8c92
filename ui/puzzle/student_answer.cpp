#include "ui/puzzle/student_answer.h"

#include "ui/files/reading.h"

#include <QFileInfo>

#include <sstream>

namespace triptych::ui {

std::unique_ptr<std::istream> StudentAnswer::open(std::stop_token stop) const {
    // The path may come from someone else's file, and a pipe or a device could block for ever.
    if (QFileInfo(longFilePath).isFile()) {
        if (auto stream = streamFile(longFilePath, std::move(stop))) {
            return std::move(*stream);
        }
    }
    return std::make_unique<std::istringstream>(bytes.toStdString());
}

} // namespace triptych::ui
