<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triptych::ui::ExportDialogs</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation>
            <numerusform>%n step a second</numerusform>
            <numerusform>%n steps a second</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A looping GIF of %n second(s).</source>
        <translation>
            <numerusform>A looping GIF of %n second.</numerusform>
            <numerusform>A looping GIF of %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An A4 PDF of %n picture(s), with captions.</source>
        <translation>
            <numerusform>An A4 PDF of %n picture, with captions.</numerusform>
            <numerusform>An A4 PDF of %n pictures, with captions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The steps may take up to %n second(s)</source>
        <translation>
            <numerusform>The steps may take up to %n second</numerusform>
            <numerusform>The steps may take up to %n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::WorksheetMaker</name>
    <message numerus="yes">
        <source>Only %n different puzzle(s) of this shape turned up. Ask for fewer, or for larger ones.</source>
        <translation>
            <numerusform>Only %n different puzzle of this shape turned up. Ask for fewer, or for larger ones.</numerusform>
            <numerusform>Only %n different puzzles of this shape turned up. Ask for fewer, or for larger ones.</numerusform>
        </translation>
    </message>
</context>
</TS>
