#include "core/hanoi/written_move.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace triptych::hanoi {
namespace {

enum class Role {
    Number,
    Letter,
    Verb,
    Disk,
    Disks,
    Step,
    Steps,
    PegWord,
    From,
    To,
    FullStop,
    Colon,
    Filler,
    Unknown,
};

struct Term {
    Role role;
    Token token;
};

Role roleOfWord(const std::string& word) {
    using enum Role;
    static const std::map<std::string, Role, std::less<>> roles = [] {
        const std::map<Role, std::vector<const char*>> lists{
            {Verb,
             {"move", "moved", "moving", "transfer", "shift", "take", "put", "chuyen", "doi", "dua", "lay"}},
            {Disk, {"disk", "disc", "ring", "plate", "dia", "tang"}},
            {Disks, {"disks", "discs", "rings", "plates"}},
            {Step, {"step", "buoc", "lan"}},
            {Steps, {"steps", "moves", "total", "count", "tong"}},
            {PegWord,
             {"peg", "rod", "tower", "pole", "post", "pin", "stack", "column", "source", "destination", "coc",
              "cot", "thap", "tru"}},
            {From, {"from", "tu"}},
            {To, {"to", "onto", "sang", "den", "qua", "toi", "vao", "ve"}},
            {Filler,
             {"the", "top", "is", "no", "number", "and", "it", "di", "so", "thu", "tren", "cung", "cai",
              "chiec"}},
        };
        std::map<std::string, Role, std::less<>> all;
        for (const auto& [role, words] : lists) {
            for (const char* each : words) {
                all.emplace(each, role);
            }
        }
        return all;
    }();
    if (const auto found = roles.find(word); found != roles.end()) {
        return found->second;
    }
    return word.size() == 1 ? Letter : Unknown;
}

Role roleOfSign(std::string_view sign) {
    // U+F0E0 is the arrow that Word makes of "-->".
    constexpr std::array<std::string_view, 6> arrowParts{"-", ">", "=", "→", "⇒", "\uF0E0"};
    if (std::ranges::count(arrowParts, sign) > 0) {
        return Role::To;
    }
    if (sign == "." || sign == ":") {
        return sign == "." ? Role::FullStop : Role::Colon;
    }
    return sign == "#" ? Role::Filler : Role::Unknown;
}

bool isPegLetter(char letter) {
    return letter >= 'a' && letter <= 'c';
}

std::vector<Term> termsOf(const Line& line) {
    std::vector<Term> terms;
    terms.reserve(8);
    for (Token& run : runsOf(line)) {
        if (!run.isLetters()) {
            const Role role = run.isNumber() ? Role::Number : roleOfSign(run.text);
            terms.push_back({role, std::move(run)});
            continue;
        }
        const std::string word = baseLettersOf(run, line);
        if (run.text.size() == 2 && std::ranges::all_of(word, isPegLetter)) {
            for (const int at : {0, 1}) {
                const TextPlace place{line.number, run.place.column + at};
                terms.push_back({Role::Letter, {run.text.substr(at, 1), place, 1, run.field, run.kind}});
            }
        } else {
            terms.push_back({roleOfWord(word), std::move(run)});
        }
    }
    std::erase_if(terms, [](const Term& term) { return term.role == Role::Filler; });
    return terms;
}

/// Sorts a line's numbers and letters by the words around them.
class MoveSentence {
public:
    explicit MoveSentence(const Line& line) : m_terms(termsOf(line)) {}

    [[nodiscard]] std::optional<WrittenMove> read();

private:
    [[nodiscard]] Role roleAt(std::ptrdiff_t at) const {
        return at >= 0 && at < std::ssize(m_terms) ? m_terms[at].role : Role::Filler;
    }
    /// The role of the word that leads up to a value, as "from" does in "from peg 1".
    [[nodiscard]] Role roleBefore(std::ptrdiff_t at) const;
    /// False if the value has no place in a move.
    [[nodiscard]] bool place(std::ptrdiff_t at, WrittenMove& move) const;

    std::vector<Term> m_terms;
};

Role MoveSentence::roleBefore(std::ptrdiff_t at) const {
    while (roleAt(at - 1) == Role::PegWord || roleAt(at - 1) == Role::Colon) {
        --at;
    }
    return roleAt(at - 1);
}

bool MoveSentence::place(std::ptrdiff_t at, WrittenMove& move) const {
    const Token& value = m_terms[at].token;
    const Role before = roleBefore(at);
    const Role after = roleAt(at + 1);
    if (before == Role::Verb && after == Role::Disk && roleAt(at + 2) != Role::Number) {
        return value.is("a") || value.is("1"); // "Move a disk", "Chuyển 1 đĩa".
    }
    const bool isFollowedByStop = after == Role::Colon || after == Role::FullStop;
    std::optional<Token>* slot = nullptr;
    if (before == Role::Step ||
        (at == 0 && (after == Role::FullStop || after == Role::Verb || after == Role::Disk))) {
        slot = &move.ordinal;
    } else if (before == Role::Disk || (before == Role::Verb && !isFollowedByStop) || move.ordinal) {
        slot = &move.disk;
    } else if (move.ordinalOrDisk) {
        move.ordinal = std::exchange(move.ordinalOrDisk, std::nullopt);
        slot = &move.disk;
    } else {
        slot = &move.ordinalOrDisk;
    }
    return value.isNumber() && !std::exchange(*slot, value);
}

std::optional<WrittenMove> MoveSentence::read() {
    std::vector<std::ptrdiff_t> values;
    for (std::ptrdiff_t at = 0; at < std::ssize(m_terms); ++at) {
        const Role role = roleAt(at);
        if (role == Role::Unknown || role == Role::Disks || role == Role::Steps) {
            return std::nullopt;
        }
        if (role == Role::Number || role == Role::Letter) {
            values.push_back(at);
        }
    }
    if (values.size() < 2) {
        return std::nullopt;
    }
    std::ptrdiff_t from = values.end()[-2];
    std::ptrdiff_t to = values.back();
    // In "2. 3" and "Move disk 1 to 3", the last number but one is not a peg.
    const bool isNoPeg = roleAt(from + 1) == Role::FullStop || roleAt(from + 1) == Role::Colon ||
                         roleAt(from - 1) == Role::Disk || roleAt(from - 1) == Role::Step;
    if (isNoPeg || roleAt(from) != roleAt(to)) {
        return std::nullopt;
    }
    if (roleBefore(to) == Role::From) {
        std::swap(from, to);
    }
    WrittenMove move{m_terms[from].token, m_terms[to].token};
    for (const std::ptrdiff_t at : std::span(values).first(values.size() - 2)) {
        if (!place(at, move)) {
            return std::nullopt;
        }
    }
    if (move.disk && move.ordinalOrDisk && !move.ordinal) {
        move.ordinal = std::exchange(move.ordinalOrDisk, std::nullopt);
    }
    return move;
}

} // namespace

std::optional<WrittenMove> readMoveLine(const Line& line) {
    return MoveSentence(line).read();
}

std::optional<Token> readTotalLine(const Line& line, bool mustNameMoves) {
    const std::vector<Term> terms = termsOf(line);
    const auto roleAt = [&](std::size_t at) { return at < terms.size() ? terms[at].role : Role::Filler; };
    const auto isAboutDisks = [](Role role) { return role == Role::Disk || role == Role::Disks; };
    std::vector<Token> numbers;
    bool namesMoves = terms.size() == 1;
    for (std::size_t at = 0; at < terms.size(); ++at) {
        const Role role = roleAt(at);
        const Role next = roleAt(at + 1);
        if (role == Role::To && (terms[at].token.text == ">" || terms[at].token.text == "-")) {
            return std::nullopt;
        }
        if (role == Role::Number && !isAboutDisks(next)) {
            numbers.push_back(terms[at].token);
        }
        if (isAboutDisks(role) && roleAt(at - 1) != Role::Number && mustNameMoves) {
            return std::nullopt; // "Total disks: 3".
        }
        // "Step 1" is a title, but "Số bước: 7" and "7 bước" are counts.
        const bool countsSteps =
            role == Role::Step && (next != Role::Number || terms[at].token.place != line.start());
        namesMoves =
            namesMoves || role == Role::Steps || countsSteps || (role == Role::Number && next == Role::Verb);
    }
    const bool hasWords = std::ranges::any_of(terms, [](const Term& term) { return term.token.isLetters(); });
    const bool isLabelled = namesMoves || (hasWords && !mustNameMoves);
    if (numbers.size() != 1 || !isLabelled) {
        return std::nullopt;
    }
    return numbers[0];
}

} // namespace triptych::hanoi
