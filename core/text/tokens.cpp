#include "core/text/tokens.h"

#include "core/text/characters.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace triptych {
namespace {

constexpr std::size_t maxQuotedBytes = 40;
constexpr std::size_t usualLineTokens = 16;

enum class Granularity { Words, Runs, Characters };

Token::Kind kindOf(char32_t character) {
    if (isDigit(character)) {
        return Token::Kind::Number;
    }
    return isLetter(character) ? Token::Kind::Letters : Token::Kind::Other;
}

bool endsField(char32_t character, bool tabs) {
    return isDelimiter(character) && (tabs || character != U'\t');
}

std::vector<Token> splitLine(const Line& line, Granularity granularity) {
    std::vector<Token> tokens;
    tokens.reserve(std::min(line.text.size(), usualLineTokens));
    const bool tabs = tabsDelimit(line);
    bool inWord = false;
    int field = 0;
    int column = 0;
    const auto add = [&](char32_t character) {
        const Token::Kind kind = kindOf(character);
        const bool sameRun = inWord && kind == tokens.back().kind && kind != Token::Kind::Other;
        const bool continues =
            (granularity == Granularity::Words && inWord) || (granularity == Granularity::Runs && sameRun);
        if (!continues) {
            tokens.push_back({.place = {line.number, column}, .field = field, .kind = kind});
        }
        Token& token = tokens.back();
        if (character < 0x80) {
            token.text += static_cast<char>(character);
        } else {
            appendUtf8(token.text, isFullWidth(character) ? character - fullWidthShift : character);
        }
        ++token.length;
        token.kind = token.kind == kind ? kind : Token::Kind::Other;
        inWord = true;
    };
    for (const char32_t character : line.text) {
        if (tokens.size() > maxLineTokens) {
            break;
        }
        ++column;
        if (isSeparator(character)) {
            field += endsField(character, tabs) ? 1 : 0;
            inWord = false;
        } else if (character == ellipsis) {
            std::ranges::for_each(std::u32string_view(U"..."), add);
        } else if (character != invisible) {
            add(character);
        }
    }
    return tokens;
}

void shortenQuotation(std::string& text) {
    if (text.size() > maxQuotedBytes) {
        std::size_t length = maxQuotedBytes;
        while ((static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
            --length;
        }
        text.resize(length);
        appendUtf8(text, ellipsis);
    }
}

} // namespace

bool Token::is(std::string_view lowerCase) const {
    return text.size() == lowerCase.size() && toLower(text) == lowerCase;
}

int Token::value() const {
    int number = std::numeric_limits<int>::max();
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

std::vector<Token> wordsOf(const Line& line) {
    return splitLine(line, Granularity::Words);
}

std::vector<Token> runsOf(const Line& line) {
    return splitLine(line, Granularity::Runs);
}

std::vector<Token> charactersOf(const Line& line) {
    return splitLine(line, Granularity::Characters);
}

int wordCountOf(const Line& line) {
    std::size_t count = 0;
    bool inWord = false;
    for (const char32_t character : line.text) {
        const bool wasInWord = inWord;
        inWord = character == invisible ? inWord : !isSeparator(character);
        count += inWord && !wasInWord ? 1 : 0;
    }
    return static_cast<int>(std::min(count, maxLineTokens + 1));
}

int characterCountOf(const Line& line) {
    std::size_t count = 0;
    for (const char32_t character : line.text) {
        if (count <= maxLineTokens && !isSeparator(character) && character != invisible) {
            count += character == ellipsis ? 3 : 1;
        }
    }
    return static_cast<int>(count);
}

std::string baseLettersOf(const Token& word, const Line& line) {
    std::string letters;
    for (std::size_t at = word.place.column - 1; at < line.text.size() && std::ssize(letters) < word.length;
         ++at) {
        if (line.text[at] != invisible) {
            letters += baseLetter(line.text[at]);
        }
    }
    return letters;
}

bool tabsDelimit(const Line& line) {
    return std::ranges::none_of(line.text, [](char32_t each) { return each == U',' || each == U';'; });
}

int fieldCountOf(const Line& line) {
    const bool tabs = tabsDelimit(line);
    const auto isEnd = [tabs](char32_t character) { return endsField(character, tabs); };
    return static_cast<int>(std::ranges::count_if(line.text, isEnd)) + 1;
}

RunCursor::RunCursor(std::span<const Line> lines) : m_lines(lines) {}

const Token* RunCursor::peek() {
    while (m_next == m_runs.size() && !m_lines.empty()) {
        m_runs = runsOf(m_lines.front());
        m_lines = m_lines.subspan(1);
        m_next = 0;
    }
    return m_next < m_runs.size() ? &m_runs[m_next] : nullptr;
}

std::optional<Token> RunCursor::take() {
    if (peek() == nullptr) {
        return std::nullopt;
    }
    m_end = m_runs[m_next].end();
    return std::move(m_runs[m_next++]);
}

tl::unexpected<Error> failure(ErrorCode code, TextPlace place, std::vector<std::string> arguments) {
    std::ranges::for_each(arguments, shortenQuotation);
    return tl::unexpected(Error{code, std::move(arguments), place});
}

tl::unexpected<Error> failureAt(const Token& token, ErrorCode code) {
    return failure(code, token.place, {token.text});
}

tl::unexpected<Error> failureAt(const Line& line, ErrorCode code) {
    std::string words;
    for (const Token& word : wordsOf(line)) {
        words += (words.empty() ? "" : " ") + word.text;
    }
    return failure(code, line.start(), {words});
}

} // namespace triptych
