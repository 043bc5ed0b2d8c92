<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triptych::ui::LinksFaults</name>
    <message numerus="yes">
        <source>Colour the board like a chessboard: it has %1 dark and %2 light cells. Paths alternate between the two, so with these ends at least %n cell(s) must stay empty.</source>
        <translation>
            <numerusform>Colour the board like a chessboard: it has %1 dark and %2 light cells. Paths alternate between the two, so with these ends at least %n cell must stay empty.</numerusform>
            <numerusform>Colour the board like a chessboard: it has %1 dark and %2 light cells. Paths alternate between the two, so with these ends at least %n cells must stay empty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 pairs %2 must all pass through a gap of only %n cell(s): %3.</source>
        <translation>
            <numerusform>The %1 pairs %2 must all pass through a gap of only %n cell: %3.</numerusform>
            <numerusform>The %1 pairs %2 must all pass through a gap of only %n cells: %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::LinksDescription</name>
    <message numerus="yes">
        <source>A board of this size holds at most %n pair(s).</source>
        <translation>
            <numerusform>A board of this size holds at most %n pair.</numerusform>
            <numerusform>A board of this size holds at most %n pairs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::ParityNarration</name>
    <message numerus="yes">
        <source>The paths come to %1 but the board to %2. With every pair joined, at least %n cell(s) must stay empty.</source>
        <translation>
            <numerusform>The paths come to %1 but the board to %2. With every pair joined, at least %n cell must stay empty.</numerusform>
            <numerusform>The paths come to %1 but the board to %2. With every pair joined, at least %n cells must stay empty.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::ReplayNarration</name>
    <message numerus="yes">
        <source>(%1 step(s) left out before this.)</source>
        <translation>
            <numerusform>(%1 step left out before this.)</numerusform>
            <numerusform>(%1 steps left out before this.)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::SearchWords</name>
    <message numerus="yes">
        <source>No full cover: %1 node(s)</source>
        <translation>
            <numerusform>No full cover: %1 node</numerusform>
            <numerusform>No full cover: %1 nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %1 node(s)</source>
        <translation>
            <numerusform>Solved in %1 node</numerusform>
            <numerusform>Solved in %1 nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished at %1 node(s)</source>
        <translation>
            <numerusform>Unfinished at %1 node</numerusform>
            <numerusform>Unfinished at %1 nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::TimelineModel</name>
    <message numerus="yes">
        <source>%1 reaches its other end: a path of %n cell(s).</source>
        <translation>
            <numerusform>%1 reaches its other end: a path of %n cell.</numerusform>
            <numerusform>%1 reaches its other end: a path of %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::TryNarration</name>
    <message numerus="yes">
        <source>%n cell(s) still empty</source>
        <translation>
            <numerusform>%n cell still empty</numerusform>
            <numerusform>%n cells still empty</numerusform>
        </translation>
    </message>
</context>
</TS>
