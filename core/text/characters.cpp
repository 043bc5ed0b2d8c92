#include "core/text/characters.h"

namespace triptych {
namespace {

constexpr bool isAmong(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

constexpr bool isBetween(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

char32_t plainFormOfAscii(char32_t character) {
    switch (character) {
    case 0x1A:
    case U'"':
    case U'\'':
    case U'`':
    case U'(':
    case U')':
    case U'[':
    case U']':
        return U' ';
    default:
        return character;
    }
}

std::string withLettersMoved(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& byte : result) {
        if (byte >= from && byte < from + 26) {
            byte = static_cast<char>(byte - from + to);
        }
    }
    return result;
}

} // namespace

char32_t plainForm(char32_t character) {
    if (character < 0x80) {
        return plainFormOfAscii(character);
    }
    if (isBetween(character, 0xFF01, 0xFF5E)) {
        return plainFormOfAscii(character - 0xFF01 + U'!');
    }
    const bool isSpace =
        isBetween(character, 0x2000, 0x200A) || isAmong(character, U"\u00A0\u202F\u205F\u3000");
    if (isSpace || isBetween(character, U'‘', U'‟') || isAmong(character, U"«»‹›´′″")) {
        return U' ';
    }
    // Zero-width spaces and joiners, direction marks, the soft hyphen, and a byte-order mark in mid-text.
    if (isBetween(character, 0x200B, 0x200F) || isBetween(character, 0x202A, 0x202E) ||
        isBetween(character, 0x2060, 0x2069) || isAmong(character, U"\u00AD\uFEFF")) {
        return invisible;
    }
    if (isBetween(character, 0x2010, 0x2015) || character == U'−') {
        return U'-';
    }
    if (isAmong(character, U"·․⋅")) {
        return U'.';
    }
    return character == U'×' ? U'x' : character;
}

void appendUtf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const unsigned following = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> following) | (character >> (6U * following)));
    for (unsigned left = following; left > 0; --left) {
        text += static_cast<char>(0x80U | ((character >> (6U * (left - 1))) & 0x3FU));
    }
}

std::string toLower(std::string_view text) {
    return withLettersMoved(text, 'A', 'a');
}

std::string toUpper(std::string_view text) {
    return withLettersMoved(text, 'a', 'A');
}

} // namespace triptych
