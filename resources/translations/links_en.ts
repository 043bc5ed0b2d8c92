<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triptych::ui::Tr</name>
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
    <message numerus="yes">
        <source>Two of them differ in %n cell(s), from row %1, column %2.</source>
        <translation>
            <numerusform>Two of them differ in %n cell, from row %1, column %2.</numerusform>
            <numerusform>Two of them differ in %n cells, from row %1, column %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it takes %n long trial(s).</source>
        <translation>
            <numerusform>it takes %n long trial.</numerusform>
            <numerusform>it takes %n long trials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it takes %n short trial(s).</source>
        <translation>
            <numerusform>it takes %n short trial.</numerusform>
            <numerusform>it takes %n short trials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>short reasons leave %n cell(s) unfinished.</source>
        <translation>
            <numerusform>short reasons leave %n cell unfinished.</numerusform>
            <numerusform>short reasons leave %n cells unfinished.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::FillNarration</name>
    <message numerus="yes">
        <source>%n hole(s) left</source>
        <translation>
            <numerusform>%n hole left</numerusform>
            <numerusform>%n holes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The filling ends with %n hole(s).</source>
        <translation>
            <numerusform>The filling ends with %n hole.</numerusform>
            <numerusform>The filling ends with %n holes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::HintDisplay</name>
    <message numerus="yes">
        <source>That forces %n dotted link(s).</source>
        <translation>
            <numerusform>That forces %n dotted link.</numerusform>
            <numerusform>That forces %n dotted links.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then no path can cover the %n crossed cell(s).</source>
        <translation>
            <numerusform>Then no path can cover the crossed cell.</numerusform>
            <numerusform>Then no path can cover the %n crossed cells.</numerusform>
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
    <name>triptych::ui::links::ReadingNarration</name>
    <message numerus="yes">
        <source>%1 of %n cell(s) read</source>
        <translation>
            <numerusform>%1 of %n cell read</numerusform>
            <numerusform>%1 of %n cells read</numerusform>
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
    <name>triptych::ui::links::RouteNarration</name>
    <message numerus="yes">
        <source>After %n round(s) no cell is shared.</source>
        <translation>
            <numerusform>After %n round no cell is shared.</numerusform>
            <numerusform>After %n rounds no cell is shared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cells are still shared after %n round(s).</source>
        <translation>
            <numerusform>Cells are still shared after %n round.</numerusform>
            <numerusform>Cells are still shared after %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::SearchWords</name>
    <message numerus="yes">
        <source>The search finds a full cover in %1 node(s).</source>
        <translation>
            <numerusform>The search finds a full cover in %1 node.</numerusform>
            <numerusform>The search finds a full cover in %1 nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search is still unfinished after %1 node(s).</source>
        <translation>
            <numerusform>The search is still unfinished after %1 node.</numerusform>
            <numerusform>The search is still unfinished after %1 nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search rules out a full cover in %1 node(s).</source>
        <translation>
            <numerusform>The search rules out a full cover in %1 node.</numerusform>
            <numerusform>The search rules out a full cover in %1 nodes.</numerusform>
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
<context>
    <name>triptych::ui::links::Words</name>
    <message numerus="yes">
        <source>%1 of %n pair(s) joined</source>
        <translation>
            <numerusform>%1 of %n pair joined</numerusform>
            <numerusform>%1 of %n pairs joined</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to join</source>
        <translation>
            <numerusform>%n pair to join</numerusform>
            <numerusform>%n pairs to join</numerusform>
        </translation>
    </message>
</context>
</TS>
