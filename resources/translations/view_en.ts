<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triptych::ui::CountGuess</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::Tr</name>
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
</TS>
