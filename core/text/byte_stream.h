#pragma once

#include <istream>
#include <string_view>

namespace triptych {

/// Lets bytes in memory be read as a stream, without copying them. They must outlive it.
class ByteStream : private std::streambuf, public std::istream {
public:
    explicit ByteStream(std::string_view bytes) : std::istream(this) {
        // A stream buffer wants mutable pointers, but reading never writes through them.
        char* begin = const_cast<char*>(bytes.data());
        setg(begin, begin, begin + bytes.size());
    }
};

} // namespace triptych
