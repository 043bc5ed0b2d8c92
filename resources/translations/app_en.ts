<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triptych::app::HanoiAnswer</name>
    <message numerus="yes">
        <source>--from is past the end: the solution has %1 move(s).</source>
        <translation>
            <numerusform>--from is past the end: the solution has %1 move.</numerusform>
            <numerusform>--from is past the end: the solution has %1 moves.</numerusform>
        </translation>
    </message>
</context>
</TS>
