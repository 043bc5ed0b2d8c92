#pragma once

#include <cstddef>
#include <istream>
#include <string>
#include <string_view>

namespace triptych {

/// Lets bytes in memory be read as a stream, without copying them. They must outlive it.
class ByteStream : private std::streambuf, public std::istream {
public:
    explicit ByteStream(std::string_view bytes);
};

/// Turns bytes into characters, in constant memory. It tells UTF-8, UTF-16 and UTF-32 apart by the
/// byte-order mark, and UTF-16 without one by its zeros. Bytes that are not UTF-8 are read as the Windows
/// code pages spell spaces, quotes and dashes.
class TextDecoder {
public:
    static constexpr char32_t endOfText = 0xFFFFFFFFU;

    explicit TextDecoder(std::istream& bytes);

    /// The beginning is that of a picture, an archive, a word processor's file or the like.
    [[nodiscard]] bool isBinary() const { return m_binary; }
    /// The stream broke, as opposed to ending.
    [[nodiscard]] bool hasFailed() const { return m_stream.bad(); }

    [[nodiscard]] char32_t next();

private:
    void detectEncoding();
    /// Whether that many bytes are left, reading more if need be.
    [[nodiscard]] bool has(std::size_t count);
    [[nodiscard]] char32_t byteAt(std::size_t offset) const;
    [[nodiscard]] char32_t peekUnit() const;
    [[nodiscard]] char32_t nextOfUtf8();
    [[nodiscard]] char32_t nextOfWideUnits();

    std::istream& m_stream;
    std::string m_buffer;
    std::size_t m_at = 0;
    std::size_t m_unitBytes = 1;
    bool m_bigEndian = false;
    bool m_binary = false;
};

} // namespace triptych
