#pragma once

namespace triptych {

enum class ErrorCode { Empty };

} // namespace triptych
