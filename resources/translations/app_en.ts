<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triptych::ui::Tr</name>
    <message numerus="yes">
        <source>--number is past the end: %1 holds %n puzzle(s).</source>
        <translation>
            <numerusform>--number is past the end: %1 holds %n puzzle.</numerusform>
            <numerusform>--number is past the end: %1 holds %n puzzles.</numerusform>
        </translation>
    </message>
</context>
</TS>
