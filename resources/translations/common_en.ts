<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triptych::ui::ErrorWording</name>
    <message numerus="yes">
        <source>%1 is column %2, but the board has %n column(s). The first line is rows, then columns.</source>
        <translation>
            <numerusform>%1 is column %2, but the board has %n column. The first line is rows, then columns.</numerusform>
            <numerusform>%1 is column %2, but the board has %n columns. The first line is rows, then columns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>LINE_NUM is %1, but the file has %n pair(s). Is it cut short?</source>
        <translation>
            <numerusform>LINE_NUM is %1, but the file has %n pair. Is it cut short?</numerusform>
            <numerusform>LINE_NUM is %1, but the file has %n pairs. Is it cut short?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The address ends after %1 of its %n cell(s). Copy the whole of it again.</source>
        <translation>
            <numerusform>The address ends after %1 of its %n cell. Copy the whole of it again.</numerusform>
            <numerusform>The address ends after %1 of its %n cells. Copy the whole of it again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The address goes on after its %n cell(s). Check its width and height.</source>
        <translation>
            <numerusform>The address goes on after its %n cell. Check its width and height.</numerusform>
            <numerusform>The address goes on after its %n cells. Check its width and height.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer ends after %n number(s). Expected %1, one for each cell.</source>
        <translation>
            <numerusform>The answer ends after %n number. Expected %1, one for each cell.</numerusform>
            <numerusform>The answer ends after %n numbers. Expected %1, one for each cell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The number of pairs is given as %1, but the grid has %n pair(s).</source>
        <translation>
            <numerusform>The number of pairs is given as %1, but the grid has %n pair.</numerusform>
            <numerusform>The number of pairs is given as %1, but the grid has %n pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The size calls for %n row(s), and this is one more. Correct the size, or remove the row.</source>
        <translation>
            <numerusform>The size calls for %n row, and this is one more. Correct the size, or remove the row.</numerusform>
            <numerusform>The size calls for %n rows, and this is one more. Correct the size, or remove the row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The size calls for %n row(s), but the grid ends after %1. Is the text cut short?</source>
        <translation>
            <numerusform>The size calls for %n row, but the grid ends after %1. Is the text cut short?</numerusform>
            <numerusform>The size calls for %n rows, but the grid ends after %1. Is the text cut short?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no row %1: the board has %n row(s). The first line is rows, then columns.</source>
        <translation>
            <numerusform>There is no row %1: the board has %n row. The first line is rows, then columns.</numerusform>
            <numerusform>There is no row %1: the board has %n rows. The first line is rows, then columns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), not %1. Write a dot for each free cell.</source>
        <translation>
            <numerusform>This row has %n cell, not %1. Write a dot for each free cell.</numerusform>
            <numerusform>This row has %n cells, not %1. Write a dot for each free cell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n number(s), not %1.</source>
        <translation>
            <numerusform>This row has %n number, not %1.</numerusform>
            <numerusform>This row has %n numbers, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” does not fit %n disk(s). Expected one peg for the whole tower, or one for each disk.</source>
        <translation>
            <numerusform>“%1” does not fit %n disk. Expected one peg for the whole tower, or one for each disk.</numerusform>
            <numerusform>“%1” does not fit %n disks. Expected one peg for the whole tower, or one for each disk.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::Tr</name>
    <message numerus="yes">
        <source>No failure was found in %1 input(s).</source>
        <translation>
            <numerusform>No failure was found in %1 input.</numerusform>
            <numerusform>No failure was found in %1 inputs.</numerusform>
        </translation>
    </message>
</context>
</TS>
