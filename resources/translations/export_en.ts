<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triptych::ui::Tr</name>
    <message numerus="yes">
        <source>Only %n different puzzle(s) of this shape turned up. Ask for fewer, or for larger ones.</source>
        <translation>
            <numerusform>Only %n different puzzle of this shape turned up. Ask for fewer, or for larger ones.</numerusform>
            <numerusform>Only %n different puzzles of this shape turned up. Ask for fewer, or for larger ones.</numerusform>
        </translation>
    </message>
</context>
</TS>
