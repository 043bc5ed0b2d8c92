#include "ui/puzzle/student_answer.h"

#include "ui/files/reading.h"

#include <sstream>

namespace triptych::ui {

std::unique_ptr<std::istream> StudentAnswer::open(std::stop_token stop) const {
    if (!longFilePath.isEmpty()) {
        if (auto stream = streamFile(longFilePath, std::move(stop))) {
            return std::move(*stream);
        }
    }
    return std::make_unique<std::istringstream>(bytes.toStdString());
}

} // namespace triptych::ui
