#include "core/hanoi/listing.h"

#include "core/hanoi/move_stream.h"

#include <algorithm>
#include <string>

namespace triptych::hanoi {
namespace {

constexpr std::string_view lineEnding = ". 1-> 1\n";
constexpr std::size_t fromColumn = 2;
constexpr std::size_t toColumn = 6;

constexpr std::size_t rowDigits = 4;
constexpr std::size_t rowsPerPage = 10'000;

char pegDigit(Peg peg) {
    return static_cast<char>('1' + peg);
}

/// The lines whose numbers differ only in their last four digits. The next page differs from this one in
/// about three bytes a line, so the text is kept and only those are written.
class ListingPage {
public:
    void turnTo(StepNumber page) {
        const std::string prefix = toDecimal(page);
        if (prefix.size() != m_prefix.size()) {
            layOut(prefix);
        }
        for (std::size_t column = 0; column < prefix.size(); ++column) {
            if (prefix[column] != m_prefix[column]) {
                fillColumn(column, prefix[column]);
            }
        }
        m_prefix = prefix;
    }

    [[nodiscard]] std::string_view write(MoveStream& moves, std::size_t firstRow, std::size_t rows) {
        const std::size_t width = lineWidth();
        char* ending = m_text.data() + firstRow * width + (width - lineEnding.size());
        std::size_t offset = 0;
        for (std::size_t left = rows; left > 0;) {
            const auto run = moves.nextRun(left);
            for (const Move move : run) {
                ending[offset + fromColumn] = pegDigit(move.from);
                ending[offset + toColumn] = pegDigit(move.to);
                offset += width;
            }
            left -= run.size();
        }
        return std::string_view(m_text).substr(firstRow * width, rows * width);
    }

private:
    [[nodiscard]] std::size_t lineWidth() const { return m_prefix.size() + rowDigits + lineEnding.size(); }

    void layOut(const std::string& prefix) {
        m_prefix = prefix;
        std::string line = prefix + std::string(rowDigits, '0') + std::string(lineEnding);
        m_text.clear();
        m_text.reserve(rowsPerPage * line.size());
        for (std::size_t row = 0; row < rowsPerPage; ++row) {
            for (std::size_t rest = row, column = prefix.size() + rowDigits; rest > 0; rest /= 10) {
                line[--column] = static_cast<char>('0' + rest % 10);
            }
            m_text += line;
        }
    }

    void fillColumn(std::size_t column, char digit) {
        const std::size_t width = lineWidth();
        const std::span text(m_text);
        for (std::size_t offset = column; offset < text.size(); offset += width) {
            text[offset] = digit;
        }
    }

    std::string m_prefix;
    std::string m_text;
};

/// The first page's numbers have no common width.
std::string firstPageLines(MoveStream& moves, std::size_t firstRow, std::size_t rows) {
    std::string text;
    for (std::size_t row = firstRow; row < firstRow + rows; ++row) {
        const Move move = *moves.next();
        text += std::to_string(row);
        const std::size_t ending = text.size();
        text += lineEnding;
        text[ending + fromColumn] = pegDigit(move.from);
        text[ending + toColumn] = pegDigit(move.to);
    }
    return text;
}

} // namespace

bool listMoves(const Timeline& timeline, StepNumber skipped, StepNumber count, const TextSink& sink) {
    StepNumber left = std::min(count, timeline.length() - skipped);
    if (left <= 0) {
        return true;
    }
    MoveStream moves(timeline, skipped);
    ListingPage text;
    StepNumber page = (skipped + 1) / rowsPerPage;
    for (auto row = static_cast<std::size_t>((skipped + 1) % rowsPerPage); left > 0; row = 0, ++page) {
        const auto rows = static_cast<std::size_t>(std::min<StepNumber>(left, rowsPerPage - row));
        if (page > 0) {
            text.turnTo(page);
        }
        if (!(page > 0 ? sink(text.write(moves, row, rows)) : sink(firstPageLines(moves, row, rows)))) {
            return false;
        }
        left -= rows;
    }
    return true;
}

} // namespace triptych::hanoi
