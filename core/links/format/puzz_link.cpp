#include "core/links/format.h"
#include "core/links/format/readers.h"
#include "core/text/characters.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <tuple>

namespace triptych::links {
namespace {

constexpr int longestFreeRun = 'z' - 'f';

/// A clue from 16 up is a sign and then hexadecimal digits, which are added to a base.
struct ClueSpelling {
    char sign;
    int digits;
    int base;
    int largest;
};

constexpr std::array clueSpellings{
    ClueSpelling{'-', 2, 0, 255},      ClueSpelling{'+', 3, 0, 4095},     ClueSpelling{'=', 3, 4096, 8191},
    ClueSpelling{'@', 3, 8192, 12239}, ClueSpelling{'%', 3, 8192, 12239}, ClueSpelling{'*', 4, 12240, 77775},
};

std::optional<ClueSpelling> spellingWithSign(char sign) {
    for (const ClueSpelling& spelling : clueSpellings) {
        if (spelling.sign == sign) {
            return spelling;
        }
    }
    return std::nullopt;
}

std::optional<int> numberIn(std::string_view digits, int base) {
    unsigned short value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional<int>(value)
                                                                        : std::nullopt;
}

/// An address holds a pzprv3 file with a slash for each line end, and its spaces escaped.
std::string unescapedFile(std::string_view part) {
    std::string file;
    for (std::size_t at = 0; at < part.size(); ++at) {
        char character = part[at];
        if (character == '%' && at + 2 < part.size()) {
            if (const std::optional<int> byte = numberIn(part.substr(at + 1, 2), 16)) {
                character = static_cast<char>(*byte);
                at += 2;
            }
        } else if (character == '+' || character == '_') {
            character = ' ';
        }
        file += character == '/' ? '\n' : character;
    }
    return file;
}

/// Every place in the file is given as that of the address.
Result<WrittenBoard> readFileInAddress(std::string_view part, TextPlace place) {
    return readPuzzleText(unescapedFile(part))
        .and_then([](const PuzzleText& file) { return readPzprv3(file.lines); })
        .map([place](WrittenBoard board) {
            board.place = place;
            for (WrittenEnd& end : board.ends) {
                end.place = place;
            }
            return board;
        })
        .map_error([place](Error error) {
            error.place = place;
            return error;
        });
}

/// Walks `…?numlin/WIDTH/HEIGHT/BODY`.
class Address {
public:
    explicit Address(const Token& word)
        : m_spelling(word.text), m_text(toLower(word.text)), m_place(word.place) {}

    [[nodiscard]] Result<WrittenBoard> read();

private:
    [[nodiscard]] TextPlace here() const { return {m_place.line, m_place.column + static_cast<int>(m_at)}; }
    /// Up to the next slash.
    [[nodiscard]] Token takePart();
    [[nodiscard]] Result<int> takeSide();
    [[nodiscard]] Result<int> takeClue();
    [[nodiscard]] Result<WrittenBoard> takeBody(GridSize size);

    std::string m_spelling;
    /// In lower case.
    std::string m_text;
    TextPlace m_place;
    std::size_t m_at = 0;
};

Result<WrittenBoard> Address::read() {
    const std::size_t query = m_text.find('?');
    m_at = query != std::string::npos
               ? query + 1
               : std::min({m_text.find("pzprv3"), m_text.find("numlin"), m_text.find("arukone")});
    // Parameters may stand before the puzzle, and trackers after it.
    if (const std::size_t last = m_text.rfind('&', m_text.find('/', m_at));
        last < m_text.size() && last >= m_at) {
        m_at = last + 1;
    }
    m_text.resize(std::min(m_text.find_first_of("&#>", m_at), m_text.size()));

    if (m_text.compare(m_at, 6, "pzprv3") == 0) {
        return readFileInAddress(std::string_view(m_spelling).substr(m_at, m_text.size() - m_at), m_place);
    }
    const Token name = takePart();
    if (!isNumberlinkName(name.text)) {
        return name.text.empty() ? failure(ErrorCode::AddressIncomplete, here())
                                 : failureAt(name, ErrorCode::OtherPuzzle);
    }
    // Letters before the size, such as "v:", mark a variant of the rules, which is written the same way.
    while (m_at < m_text.size() && isAsciiLetter(m_text[m_at])) {
        std::ignore = takePart();
    }
    return takeSide().and_then([&](int columns) {
        return takeSide().and_then([&](int rows) { return takeBody({rows, columns}); });
    });
}

Token Address::takePart() {
    const std::size_t end = std::min(m_text.find('/', m_at), m_text.size());
    Token part{.text = m_text.substr(m_at, end - m_at), .place = here()};
    m_at = std::min(end + 1, m_text.size());
    return part;
}

Result<int> Address::takeSide() {
    const Token side = takePart();
    if (side.text.empty() || !std::ranges::all_of(side.text, isDigit)) {
        return failure(ErrorCode::AddressIncomplete, side.place);
    }
    return readSide(side);
}

Result<int> Address::takeClue() {
    const char first = m_text[m_at];
    if (first == '.') {
        return failure(ErrorCode::UnknownClue, here());
    }
    const std::optional<ClueSpelling> spelling = spellingWithSign(first);
    const std::size_t length = spelling ? spelling->digits + 1 : 1;
    const std::string_view clue = std::string_view(m_text).substr(m_at, length);
    const std::optional<int> value = numberIn(clue.substr(spelling ? 1 : 0), 16);
    if (!value || clue.size() < length) {
        return failure(ErrorCode::AddressCharacter, here(), {m_text.substr(m_at)});
    }
    m_at += length;
    return *value + (spelling ? spelling->base : 0);
}

Result<WrittenBoard> Address::takeBody(GridSize size) {
    WrittenBoard board{.size = size, .place = m_place};
    int cells = 0;
    while (cells < size.area()) {
        if (m_at == m_text.size() || m_text[m_at] == '/') {
            return failure(ErrorCode::AddressCropped, here(),
                           {std::to_string(size.area()), std::to_string(cells)});
        }
        if (m_text[m_at] >= 'g' && m_text[m_at] <= 'z') {
            cells += m_text[m_at++] - 'f';
            continue;
        }
        const TextPlace place = here();
        const Result<int> clue = takeClue();
        if (!clue) {
            return tl::unexpected(clue.error());
        }
        board.ends.push_back({std::to_string(*clue), size.cellAt(cells++), place});
    }
    // The address may end a sentence.
    if (cells > size.area() || m_text.find_first_not_of("/.!", m_at) != std::string::npos) {
        return failure(ErrorCode::AddressTooLong, here(), {std::to_string(size.area())});
    }
    return board;
}

std::string spellClue(int clue) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    if (clue < 16) {
        return {hexDigits[clue]};
    }
    const ClueSpelling& spelling = *std::ranges::find_if(
        clueSpellings, [clue](const ClueSpelling& each) { return clue <= each.largest; });
    std::string text{spelling.sign};
    for (int digit = spelling.digits - 1; digit >= 0; --digit) {
        text += hexDigits[((clue - spelling.base) >> (4 * digit)) % 16];
    }
    return text;
}

/// For each cell its clue, or 0. Numbered pairs keep their numbers.
std::vector<int> cluesOf(const Puzzle& puzzle) {
    const auto numberOf = [](const Pair& pair) { return numberIn(pair.label, 10).value_or(0); };
    const bool areNumbered = std::ranges::all_of(puzzle.pairs, numberOf);
    std::vector<int> clues(puzzle.size.area());
    int ordinal = 0;
    for (const Pair& pair : puzzle.pairs) {
        ++ordinal;
        for (const Cell end : pair.ends) {
            clues[puzzle.size.indexOf(end)] = areNumbered ? numberOf(pair) : ordinal;
        }
    }
    return clues;
}

} // namespace

Result<WrittenBoard> readPuzzLink(std::span<const Line> lines) {
    std::vector<Token> addresses = wordsOf(lines.front());
    std::erase_if(addresses, [](const Token& word) { return !isPuzzleAddress(word); });
    // A Markdown link gives the same address twice.
    for (const Token& address : addresses) {
        if (address.text != addresses.front().text) {
            return failure(ErrorCode::SeveralPuzzles, address.place);
        }
    }
    return Address(addresses.front()).read().and_then([&](const WrittenBoard& board) {
        return expectNoMore(lines.subspan(1)).map([&] { return board; });
    });
}

std::string writePuzzLink(const Puzzle& puzzle) {
    std::string address = "https://puzz.link/p?numlin/" + std::to_string(puzzle.size.columns) + '/' +
                          std::to_string(puzzle.size.rows) + '/';
    int freeRun = 0;
    for (const int clue : cluesOf(puzzle)) {
        if (clue != 0) {
            address += spellClue(clue);
            freeRun = 0;
        } else if (freeRun++ % longestFreeRun == 0) {
            address += 'g';
        } else {
            ++address.back();
        }
    }
    return address;
}

} // namespace triptych::links
