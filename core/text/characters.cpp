#include "core/text/characters.h"

#include <array>

namespace triptych {
namespace {

constexpr bool isAmong(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

constexpr bool isBetween(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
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
        return character == 0x1A ? U' ' : character;
    }
    if (isFullWidth(character)) {
        return character - fullWidthShift;
    }
    const bool isSpace =
        isBetween(character, 0x2000, 0x200A) || isAmong(character, U"\u00A0\u202F\u205F\u3000");
    if (isSpace || character == undecoded || isBetween(character, U'‘', U'‟') ||
        isAmong(character, U"«»‹›´′″")) {
        return U' ';
    }
    // Zero-width spaces and joiners, direction marks, the soft hyphen, a byte-order mark, an emoji's
    // variation selector, and accents that follow their letter.
    if (isBetween(character, 0x200B, 0x200F) || isBetween(character, 0x202A, 0x202E) ||
        isBetween(character, 0x2060, 0x2069) || isAmong(character, U"\u00AD\uFEFF\uFE0F") ||
        isBetween(character, 0x300, 0x36F)) {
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

char baseLetter(char32_t letter) {
    if (isAsciiLetter(letter)) {
        return static_cast<char>(letter | 0x20U);
    }
    constexpr std::array<std::u32string_view, 7> families{U"aàáảãạăằắẳẵặâầấẩẫậÀÁẢÃẠĂẰẮẲẴẶÂẦẤẨẪẬ",
                                                          U"dđðĐÐ",
                                                          U"eèéẻẽẹêềếểễệÈÉẺẼẸÊỀẾỂỄỆ",
                                                          U"iìíỉĩịÌÍỈĨỊ",
                                                          U"oòóỏõọôồốổỗộơờớởỡợÒÓỎÕỌÔỒỐỔỖỘƠỜỚỞỠỢ",
                                                          U"uùúủũụưừứửữựÙÚỦŨỤƯỪỨỬỮỰ",
                                                          U"yỳýỷỹỵỲÝỶỸỴ"};
    for (const std::u32string_view family : families) {
        if (isAmong(letter, family)) {
            return static_cast<char>(family.front());
        }
    }
    return '?';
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
