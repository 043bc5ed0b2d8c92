#include "ui/common/wording/errors.h"

#include "core/common/error_code.h"

#include <QCoreApplication>
#include <QDir>

namespace triptych::ui {
namespace {

class ErrorWording {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::ErrorWording)

public:
    explicit ErrorWording(const Error& error) : m_error(error) {}

    [[nodiscard]] QString sentence() const;

private:
    [[nodiscard]] static QString wantingLinks(const QString& form) {
        return tr("%1 The task wants a number for each cell, the sum of its links: up 1, right 2, down 4, left 8.")
            .arg(form);
    }
    [[nodiscard]] QString text(std::size_t index) const {
        return index < m_error.arguments.size() ? QString::fromStdString(m_error.arguments[index])
                                                : QString();
    }
    [[nodiscard]] int count(std::size_t index) const { return text(index).toInt(); }

    const Error& m_error;
};

// Several arguments go in with one call of arg(), so that a "%2" quoted from the input stays as it is.
QString ErrorWording::sentence() const {
    using enum ErrorCode;
    switch (m_error.code) {
    case Empty:
        return tr("There is no puzzle here: the text is empty, or holds only comments or an output.");
    case NotText:
        return tr("This is not a text file. Save it as plain text or as CSV.");
    case ControlCharacter:
        return tr("A control character stands here, so the file is damaged or is not plain text.");
    case ReadFailed:
        return tr("The file could not be read to its end.");
    case TooLarge:
        return tr("The text is larger than %1 MB, the limit for a puzzle.").arg(text(0));
    case LineTooLong:
        return tr("This line is far longer than any puzzle or answer needs. Have its line breaks been lost?");
    case TooManyLines:
        return tr("The text goes on far longer than any puzzle or answer needs.");
    case NotAPuzzle:
        return tr(
            "This does not begin a puzzle. Expected a board's size such as “8 8”, two pegs such as “1 3”, or the first row of a grid. Under a title, a grid needs its size.");
    case HeaderAlone:
        return tr(
            "Nothing follows this line. Expected the king's square, the rows of a grid or the colours of the disks. Is the text cut short?");
    case SeveralPuzzles:
        return tr("A second puzzle begins here. Keep each puzzle in a file of its own.");
    case ExtraText:
        return tr("“%1” follows the end of the puzzle. Remove it, or put # before it.").arg(text(0));
    case SideOutOfRange:
        return tr("A board cannot have a side of %1. Expected a size from 1 to %2.").arg(text(0), text(1));

    case SizeExpected:
        return tr("Expected the board's rows and columns, such as “8 8”, but found “%1”.").arg(text(0));
    case SizeIncomplete:
        return tr("The number of columns is missing. The first line is rows, then columns.");
    case SizeInTitle:
        return tr("“%1” may be the size of the board below, or only a title above an 8×8 board. Write the size alone on its line, such as “3 3”, or remove the title.")
            .arg(text(0));
    case KingMissing:
        return tr("The king is missing. Expected his square, such as “D 4”, after the size.");
    case ColumnExpected:
        return tr("Expected a column letter, as in “D 4”, but found “%1”.").arg(text(0));
    case RowExpected:
        return tr("Expected a row number after %1, but found “%2”.").arg(text(0), text(1));
    case RowMissing:
        return tr("The row number after %1 is missing. Is the text cut short?").arg(text(0));
    case ColumnOffBoard:
        return tr("%1 is column %2, but the board has %n column(s). The first line is rows, then columns.",
                  nullptr, count(2))
            .arg(text(0), text(1));
    case RowOffBoard:
        return tr("There is no row %1: the board has %n row(s). The first line is rows, then columns.",
                  nullptr, count(1))
            .arg(text(0));
    case RowZero:
        return tr("There is no row 0. Rows are numbered from 1, at the bottom.");
    case SquareTaken:
        return tr("A knight already stands on %1, from line %2. No two knights start on one square.")
            .arg(text(0), text(1));

    case PegsExpected:
        return tr("Expected the start peg and the goal peg, such as “1 3”, but found “%1”.").arg(text(0));
    case GoalMissing:
        return tr("The goal peg is missing. Expected the start peg and the goal peg, such as “1 3”.");
    case BadPeg:
        return tr("There is no peg %1. The pegs are 1, 2 and 3.").arg(text(0));
    case ColoursMissing:
        return tr("The disks are missing. Expected their colours from the top down, such as “hnt”.");
    case BadColour:
        return tr("“%1” is not a colour. Expected h (pink), x (blue-green), n (brown) or t (white).")
            .arg(text(0));
    case TooManyDisks:
        return tr("There are too many disks: the limit is %1.").arg(text(0));
    case PositionLength:
        return tr("“%1” does not fit %n disk(s). Expected one peg for the whole tower, or one for each disk.",
                  nullptr, count(1))
            .arg(text(0));

    case GridTooLarge:
        return tr("The grid is too large: the limit is %1 rows and %1 columns.").arg(text(0));
    case RowsMissing:
        return tr("The size calls for %n row(s), but the grid ends after %1. Is the text cut short?", nullptr,
                  count(0))
            .arg(text(1));
    case ExtraRow:
        return tr("The size calls for %n row(s), and this is one more. Correct the size, or remove the row.",
                  nullptr, count(0));
    case RowLength:
        return tr("This row has %n cell(s), not %1. Write a dot for each free cell.", nullptr, count(1))
            .arg(text(0));
    case EmptyEdge:
        return tr(
            "The last row or column is empty, and may or may not be part of the board. Put the size, rows and then columns, above the grid.");
    case RowTakenForSize:
        return tr(
            "A first line of only one or two numbers is the size, and the grid does not fit it. If this is the first row, put the size above it.");
    case BadCell:
        return tr("“%1” is not a cell. Expected a dot for a free cell, # for a blocked one, or a colour: a number or one character that marks two cells.")
            .arg(text(0));
    case LoneEnd:
        return tr("%1 has only this end. Each colour marks exactly two cells.").arg(text(0));
    case ThirdEnd:
        return tr("This is a third %1. Each colour marks exactly two cells, its ends.").arg(text(0));
    case NoPairs:
        return tr("The grid has no pair to join. Mark two cells with the same letter.");
    case PairCount:
        return tr("The number of pairs is given as %1, but the grid has %n pair(s).", nullptr, count(1))
            .arg(text(0));
    case WallExpected:
        return tr(
            "Expected a wall such as “wall 1 2 down”: the cell's row, its column, and “right” or “down”.");
    case WallOffBoard:
        return tr("This side of row %1, column %2 is not between two cells of the %3×%4 board. Rows and columns count from 1.")
            .arg(text(0), text(1), text(2), text(3));
    case OtherPuzzle:
        return tr("This is a “%1” puzzle. Of that site's puzzles, only Numberlink (numlin) and Arukone can be opened.")
            .arg(text(0));
    case UnknownClue:
        return tr("This clue is a question mark. Every end needs its number.");
    case AddressIncomplete:
        return tr("The address is incomplete. Expected “?numlin/WIDTH/HEIGHT/CELLS”.");
    case AddressCropped:
        return tr("The address ends after %1 of its %n cell(s). Copy the whole of it again.", nullptr,
                  count(0))
            .arg(text(1));
    case AddressTooLong:
        return tr("The address goes on after its %n cell(s). Check its width and height.", nullptr, count(0));
    case AddressCharacter:
        return tr("The address cannot be read from “%1” on. Copy the whole of it again.").arg(text(0));
    case PzprIncomplete:
        return tr(
            "Expected “pzprv3”, “numlin”, the number of rows and the number of columns, each on its own line.");
    case ContestLineExpected:
        return tr("Expected a line such as “SIZE 12X11”, “LINE_NUM 8” or “LINE#1 (1,0)-(10,0)”.");
    case ContestLayers:
        return tr("This board has %1 layers. Only boards with one layer can be opened.").arg(text(0));
    case ContestLineCount:
        return tr("LINE_NUM is %1, but the file has %n pair(s). Is it cut short?", nullptr, count(1))
            .arg(text(0));
    case EndOffBoard:
        return tr("(%1,%2) is off the board, which is %3 wide and %4 high. Cells are (column,row), counted from 0.")
            .arg(text(0), text(1), text(2), text(3));
    case EndOffLayer:
        return tr("This end is on layer %1, but the board has only layer 1.").arg(text(0));
    case CellTaken:
        return tr("Another end already stands on (%1,%2).").arg(text(0), text(1));

    case AnswerEmpty:
        return tr("The answer is empty.");
    case ExtraAnswerText:
        return tr("“%1” follows the end of the answer.").arg(text(0));
    case CountExpected:
        return tr("Expected the number of moves alone, but found “%1”.").arg(text(0));
    case LinksExpected:
        return tr("Expected a number from 0 to 15, the sum of the cell's links, but found “%1”.")
            .arg(text(0));
    case AnswerRowLength:
        return tr("This row has %n number(s), not %1.", nullptr, count(1)).arg(text(0));
    case AnswerCropped:
        return tr("The answer ends after %n number(s). Expected %1, one for each cell.", nullptr, count(1))
            .arg(text(0));
    case AnswerIsColours:
        return wantingLinks(tr("This answer is a grid of colours."));
    case AnswerIsPicture:
        return wantingLinks(tr("This answer is a picture of the paths."));
    case AnswerIsPuzzle:
        return wantingLinks(tr("This is the puzzle, not its answer."));
    case AnswerIsContest:
        return wantingLinks(tr("This is in the format of the Algorithm Design Contest."));
    case MoveExpected:
        return tr("Expected one move, such as “1. 1-> 2”, but found “%1”.").arg(text(0));
    case MoveNumber:
        return tr("This is move %1, but it is numbered %2.").arg(text(0), text(1));
    case WrongDisk:
        return tr("This move names disk %1, but the top disk of that peg is disk %2. Disk 1 is the smallest.")
            .arg(text(0), text(1));
    case WrongTotal:
        return tr("The total is given as %1, but the number of moves listed is %2.").arg(text(0), text(1));
    }
    return {};
}

} // namespace

QString describe(const Error& error) {
    const QString sentence = ErrorWording(error).sentence();
    return error.hasUndecodedBytes
               ? ErrorWording::tr("%1 Some characters could not be read: save the file as UTF-8.")
                     .arg(sentence)
               : sentence;
}

QString describe(const Error& error, const QString& fileName) {
    return located(fileName, error.place, describe(error));
}

QString located(const QString& fileName, TextPlace place, const QString& sentence) {
    const QString position =
        place.line == 0 ? QString() : QString::asprintf(":%d:%d", place.line, place.column);
    return fileName.isEmpty() ? located(place, sentence)
                              : QDir::toNativeSeparators(fileName) + position + ": " + sentence;
}

QString located(TextPlace place, const QString& sentence) {
    return place.line == 0 ? sentence
                           : ErrorWording::tr("Line %1, column %2: %3")
                                 .arg(QString::number(place.line), QString::number(place.column), sentence);
}

} // namespace triptych::ui
