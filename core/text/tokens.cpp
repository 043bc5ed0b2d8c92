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

/// How many characters it stands for.
int widthOf(char32_t character) {
    if (character == invisible) {
        return 0;
    }
    return character == ellipsis ? 3 : 1;
}

bool endsField(char32_t character, bool tabs) {
    return isDelimiter(character) && (tabs || character != U'\t');
}

void append(Token& token, char32_t character, Token::Kind kind) {
    if (character < 0x80) {
        token.text += static_cast<char>(character);
    } else {
        appendUtf8(token.text, isFullWidth(character) ? character - fullWidthShift : character);
    }
    token.kind = token.length == 0 || token.kind == kind ? kind : Token::Kind::Other;
    ++token.length;
}

std::vector<Token> splitLine(const Line& line, Granularity granularity) {
    std::vector<Token> tokens;
    tokens.reserve(std::min(line.text.size(), usualLineTokens));
    const bool tabs = tabsDelimit(line);
    bool inWord = false;
    int field = 0;
    int column = 0;
    for (const char32_t written : line.text) {
        ++column;
        if (isSeparator(written)) {
            field += endsField(written, tabs) ? 1 : 0;
            inWord = false;
            continue;
        }
        const char32_t character = written == ellipsis ? U'.' : written;
        const Token::Kind kind = kindOf(character);
        for (int count = widthOf(written); count > 0; --count) {
            const bool continues = inWord && (granularity == Granularity::Words ||
                                              (granularity == Granularity::Runs &&
                                               kind == tokens.back().kind && kind != Token::Kind::Other));
            if (!continues) {
                Token& token = tokens.emplace_back();
                token.place = {line.number, column};
                token.field = field;
            }
            append(tokens.back(), character, kind);
            inWord = true;
        }
        if (tokens.size() > maxLineTokens) {
            break;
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
        if (count <= maxLineTokens && !isSeparator(character)) {
            count += widthOf(character);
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
