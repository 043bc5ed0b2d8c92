#include "core/text/decoder.h"

#include "core/text/characters.h"

#include <algorithm>
#include <array>
#include <bit>

namespace triptych {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t blockBytes = 4096;
constexpr std::size_t sampleBytes = 512;
constexpr char32_t replacementCharacter = 0xFFFD;

struct ByteOrderMark {
    std::string_view bytes;
    std::size_t unitBytes;
    bool bigEndian;
};

// UTF-32's little-endian mark begins like UTF-16's, so it comes first.
constexpr std::array byteOrderMarks{
    ByteOrderMark{"\xFF\xFE\0\0"sv, 4, false}, ByteOrderMark{"\0\0\xFE\xFF"sv, 4, true},
    ByteOrderMark{"\xFF\xFE"sv, 2, false},     ByteOrderMark{"\xFE\xFF"sv, 2, true},
    ByteOrderMark{"\xEF\xBB\xBF"sv, 1, false},
};

/// Windows-1252 and the Vietnamese Windows-1258 agree on these, and are close to Latin-1 elsewhere.
char32_t fromWindowsByte(char32_t byte) {
    switch (byte) {
    case 0x85:
        return ellipsis;
    case 0x91:
    case 0x92:
    case 0x93:
    case 0x94:
        return U'"';
    case 0x96:
    case 0x97:
        return U'-';
    default:
        return byte < 0xA0 ? replacementCharacter : byte;
    }
}

constexpr bool isSurrogate(char32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

} // namespace

ByteStream::ByteStream(std::string_view bytes) : std::istream(this) {
    // A stream buffer wants mutable pointers, but reading never writes through them.
    char* begin = const_cast<char*>(bytes.data());
    setg(begin, begin, begin + bytes.size());
}

TextDecoder::TextDecoder(std::istream& bytes) : m_stream(bytes) {
    if (has(1)) {
        detectEncoding();
    }
}

void TextDecoder::detectEncoding() {
    const std::string_view sample = std::string_view(m_buffer).substr(0, sampleBytes);
    for (const ByteOrderMark& mark : byteOrderMarks) {
        if (sample.starts_with(mark.bytes)) {
            m_at = mark.bytes.size();
            m_unitBytes = mark.unitBytes;
            m_bigEndian = mark.bigEndian;
            return;
        }
    }
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < sample.size(); ++at) {
        zeros[at % 2] += sample[at] == '\0' ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more * 4 > sample.size() && fewer * 8 < more) {
        m_unitBytes = 2;
        m_bigEndian = zeros[0] > zeros[1];
        return;
    }
    const auto controls =
        std::ranges::count_if(sample, [](char byte) { return isControl(static_cast<unsigned char>(byte)); });
    m_binary = controls > 2 || sample.starts_with("%PDF") || sample.starts_with("{\\rtf");
}

bool TextDecoder::has(std::size_t count) {
    if (m_buffer.size() - m_at < count && m_stream.good()) {
        m_buffer.erase(0, m_at);
        m_at = 0;
        const std::size_t kept = m_buffer.size();
        m_buffer.resize(kept + blockBytes);
        m_stream.read(&m_buffer[kept], blockBytes);
        m_buffer.resize(kept + static_cast<std::size_t>(m_stream.gcount()));
    }
    return m_buffer.size() - m_at >= count;
}

char32_t TextDecoder::byteAt(std::size_t offset) const {
    return static_cast<unsigned char>(m_buffer[m_at + offset]);
}

char32_t TextDecoder::peekUnit() const {
    char32_t unit = 0;
    for (std::size_t index = 0; index < m_unitBytes; ++index) {
        unit = (unit << 8U) | byteAt(m_bigEndian ? index : m_unitBytes - 1 - index);
    }
    return unit;
}

char32_t TextDecoder::next() {
    if (m_unitBytes > 1 && has(m_unitBytes)) {
        return nextOfWideUnits();
    }
    // An odd byte at the end of UTF-16 is usually a Ctrl-Z or a line end that an 8-bit program added.
    return has(1) ? nextOfUtf8() : endOfText;
}

char32_t TextDecoder::nextOfUtf8() {
    const char32_t lead = byteAt(0);
    const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(lead)));
    if (length >= 2 && length <= 4 && has(length)) {
        constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
        char32_t character = lead & (0x7FU >> length);
        bool continued = true;
        for (std::size_t index = 1; index < length; ++index) {
            continued = continued && (byteAt(index) & 0xC0U) == 0x80U;
            character = (character << 6U) | (byteAt(index) & 0x3FU);
        }
        if (continued && character >= smallest[length] && character <= 0x10FFFF && !isSurrogate(character)) {
            m_at += length;
            return character;
        }
    }
    ++m_at;
    return length == 0 ? lead : fromWindowsByte(lead);
}

char32_t TextDecoder::nextOfWideUnits() {
    const char32_t unit = peekUnit();
    m_at += m_unitBytes;
    if (!isSurrogate(unit)) {
        return unit <= 0x10FFFF ? unit : replacementCharacter;
    }
    if (unit < 0xDC00 && has(m_unitBytes) && peekUnit() >= 0xDC00 && isSurrogate(peekUnit())) {
        const char32_t low = peekUnit();
        m_at += m_unitBytes;
        return 0x10000 + ((unit - 0xD800) << 10U) + (low - 0xDC00);
    }
    return replacementCharacter;
}

} // namespace triptych
