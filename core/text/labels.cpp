#include "core/text/labels.h"

#include "core/text/characters.h"

#include <algorithm>
#include <array>

namespace triptych {
namespace {

constexpr std::size_t maxLabelCharacters = 40;

struct KnownLabel {
    std::string_view letters;
    Section section;
    /// Without a colon, the word is as likely to be a title.
    bool needsColon = false;
};

constexpr std::array knownLabels{
    KnownLabel{"input", Section::Input},           KnownLabel{"dulieu", Section::Input},
    KnownLabel{"dulieuvao", Section::Input},       KnownLabel{"dauvao", Section::Input},
    KnownLabel{"output", Section::Output},         KnownLabel{"ketqua", Section::Output},
    KnownLabel{"dulieura", Section::Output},       KnownLabel{"daura", Section::Output},
    KnownLabel{"answer", Section::Output, true},   KnownLabel{"result", Section::Output, true},
    KnownLabel{"solution", Section::Output, true}, KnownLabel{"dapan", Section::Output, true},
};

/// "sampleinput" for `**Sample Input 1**`; nothing for a row of a grid, even one that spells a label.
std::string labelLetters(std::u32string_view head) {
    std::string letters;
    int wordLength = 0;
    bool numbered = false;
    for (const char32_t character : head) {
        if (isLetter(character) && !numbered) {
            letters += baseLetter(character);
            ++wordLength;
        } else if (isDigit(character) && !letters.empty()) {
            numbered = true;
        } else if (isSeparator(character) && wordLength != 1) {
            wordLength = 0;
        } else if (character != invisible && character != U'*') {
            return {};
        }
    }
    return letters;
}

} // namespace

std::optional<Section> takeLabel(std::u32string& line) {
    const std::size_t colon = line.find(U':');
    const bool hasColon = colon != std::u32string::npos;
    const std::size_t length = hasColon ? colon : line.find_last_not_of(U" ,;\t") + 1;
    if (length > maxLabelCharacters) {
        return std::nullopt;
    }
    const std::string letters = labelLetters(std::u32string_view(line).substr(0, length));
    if (letters.empty()) {
        return std::nullopt;
    }
    std::string_view name = letters;
    for (const std::string_view adjective : {"sample", "example", "expected", "standard"}) {
        name.remove_prefix(name.starts_with(adjective) ? adjective.size() : 0);
    }
    // "Copy" is the button that online judges put beside the label.
    for (const std::string_view noun : {"copy", "stdin", "stdout", "file", "data", "example"}) {
        name.remove_suffix(name.ends_with(noun) ? noun.size() : 0);
    }
    for (const KnownLabel& label : knownLabels) {
        if (label.letters == name && (hasColon || !label.needsColon)) {
            const std::size_t end = std::min(line.find_first_not_of(U":*", length), line.size());
            std::fill_n(line.begin(), end, U' ');
            return label.section;
        }
    }
    return std::nullopt;
}

} // namespace triptych
