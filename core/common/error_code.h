#pragma once

namespace triptych {

/// Each comment lists the error's arguments.
enum class ErrorCode {
    // Any text
    Empty,
    NotText,
    ControlCharacter,
    ReadFailed,
    TooLarge, ///< The limit in megabytes.
    LineTooLong,
    TooManyLines,
    NotAPuzzle,
    HeaderAlone,
    SeveralPuzzles,
    ExtraText,      ///< The text.
    SideOutOfRange, ///< The side, the limit.

    // knights
    SizeExpected, ///< The text found.
    SizeIncomplete,
    SizeInTitle, ///< The title.
    KingMissing,
    ColumnExpected, ///< The text found.
    RowExpected,    ///< The column, the text found.
    RowMissing,     ///< The column.
    ColumnOffBoard, ///< The column, its number, the board's columns.
    RowOffBoard,    ///< The row, the board's rows.
    RowZero,
    SquareTaken, ///< The square, the line of its first knight.

    // hanoi
    PegsExpected, ///< The text found.
    GoalMissing,
    BadPeg, ///< The digit.
    ColoursMissing,
    BadColour,      ///< The character.
    TooManyDisks,   ///< The limit.
    PositionLength, ///< The position, the disks.

    // links
    GridTooLarge, ///< The limit.
    RowsMissing,  ///< The rows expected, the rows found.
    ExtraRow,     ///< The rows expected.
    RowLength,    ///< The cells expected, the cells found.
    EmptyEdge,
    RowTakenForSize,
    BadCell,  ///< The text found.
    LoneEnd,  ///< The colour.
    ThirdEnd, ///< The colour.
    NoPairs,
    PairCount, ///< The pairs promised, the pairs found.
    WallExpected,
    WallOffBoard, ///< The row, the column, the board's rows, its columns.
    OtherPuzzle,  ///< Its name.
    UnknownClue,
    AddressIncomplete,
    AddressCropped,   ///< The cells expected, the cells found.
    AddressTooLong,   ///< The cells expected.
    AddressCharacter, ///< The character.
    PzprIncomplete,
    ContestLineExpected,
    ContestLayers,    ///< The layers.
    ContestLineCount, ///< The lines promised, the lines found.
    EndOffBoard,      ///< x, y, the width, the height.
    EndOffLayer,      ///< The layer.
    CellTaken,        ///< x, y.

    // Answers
    AnswerEmpty,
    ExtraAnswerText, ///< The text.
    CountExpected,   ///< The text found.
    LinksExpected,   ///< The text found.
    AnswerRowLength, ///< The numbers expected, the numbers found.
    AnswerCropped,   ///< The numbers expected, the numbers found.
    AnswerIsColours,
    AnswerIsPicture,
    AnswerIsPuzzle,
    AnswerIsContest,
    MoveExpected, ///< The text found.
    MoveNumber,   ///< The number expected, the number found.
    WrongDisk,    ///< The disk named, the disk that moves.
    WrongTotal,   ///< The total given, the moves listed.
};

} // namespace triptych
