#pragma once

#include <string>
#include <string_view>

namespace triptych {

/// Stands for three full stops.
inline constexpr char32_t ellipsis = 0x2026;
/// Stands for every character that takes no room. It keeps its column, and is otherwise ignored.
inline constexpr char32_t invisible = 0x200B;
/// What a decoder puts in place of bytes that are not UTF-8.
inline constexpr char32_t undecoded = 0xFFFD;
/// Added to an ASCII character, it gives the full-width form.
inline constexpr char32_t fullWidthShift = 0xFEE0;

[[nodiscard]] constexpr bool isDigit(char32_t character) {
    return character >= U'0' && character <= U'9';
}

[[nodiscard]] constexpr bool isAsciiLetter(char32_t character) {
    return (character >= U'A' && character <= U'Z') || (character >= U'a' && character <= U'z');
}

/// Latin with any accent, Greek or Cyrillic.
[[nodiscard]] constexpr bool isLetter(char32_t character) {
    return isAsciiLetter(character) ||
           (character >= 0xC0 && character <= 0x24F && character != 0xD7 && character != 0xF7) ||
           (character >= 0x391 && character <= 0x3C9) || (character >= 0x400 && character <= 0x45F) ||
           (character >= 0x1E00 && character <= 0x1EFF);
}

/// What a spreadsheet puts between its fields.
[[nodiscard]] constexpr bool isDelimiter(char32_t character) {
    return character == U',' || character == U';' || character == U'\t';
}

[[nodiscard]] constexpr bool isSeparator(char32_t character) {
    return character == U' ' || isDelimiter(character);
}

/// An ASCII quote or bracket.
[[nodiscard]] constexpr bool isEnclosing(char32_t character) {
    return std::u32string_view(U"\"'`()[]").find(character) != std::u32string_view::npos;
}

[[nodiscard]] constexpr bool isFullWidth(char32_t character) {
    return character >= U'!' + fullWidthShift && character <= U'~' + fullWidthShift;
}

/// Has no place in a text file. Tabs, line ends and Ctrl-Z do have one.
[[nodiscard]] constexpr bool isControl(char32_t character) {
    return (character < U' ' && (character < U'\t' || character > U'\r') && character != 0x1A) ||
           character == 0x7F;
}

/// Undoes what editors substitute: any space or typographic quote is a space, any dash a hyphen, and a
/// full-width character the ordinary one.
[[nodiscard]] char32_t plainForm(char32_t character);

/// In lower case and without Vietnamese accents. Any other letter beyond ASCII gives `?`.
[[nodiscard]] char baseLetter(char32_t letter);

void appendUtf8(std::string& text, char32_t character);
/// Changes A to Z alone, whatever the locale.
[[nodiscard]] std::string toLower(std::string_view text);
[[nodiscard]] std::string toUpper(std::string_view text);

} // namespace triptych
