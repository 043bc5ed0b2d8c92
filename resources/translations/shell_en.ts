<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CountGuess</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TryWords</name>
    <message numerus="yes">
        <source>Done in %1 move(s)</source>
        <translation>
            <numerusform>Done in %1 move</numerusform>
            <numerusform>Done in %1 moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That costs %1 extra move(s).</source>
        <translation>
            <numerusform>That costs %1 extra move.</numerusform>
            <numerusform>That costs %1 extra moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::Opener</name>
    <message numerus="yes">
        <source>Those are %n files. Open one at a time.</source>
        <translation>
            <numerusform>That is %n file. Open one at a time.</numerusform>
            <numerusform>Those are %n files. Open one at a time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson of %n scene(s). PageDown goes through it, and F11 presents it.</source>
        <translation>
            <numerusform>A lesson of %n scene. PageDown goes through it, and F11 presents it.</numerusform>
            <numerusform>A lesson of %n scenes. PageDown goes through it, and F11 presents it.</numerusform>
        </translation>
    </message>
</context>
</TS>
