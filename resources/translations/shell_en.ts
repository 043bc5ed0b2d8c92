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
    <name>triptych::ui::MarkingWindow</name>
    <message numerus="yes">
        <source>%n student(s)</source>
        <translation>
            <numerusform>%n student</numerusform>
            <numerusform>%n students</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n test</numerusform>
            <numerusform>%n tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::Opener</name>
    <message numerus="yes">
        <source>A lesson of %n scene(s). PageDown goes through it, and F11 presents it.</source>
        <translation>
            <numerusform>A lesson of %n scene. PageDown goes through it, and F11 presents it.</numerusform>
            <numerusform>A lesson of %n scenes. PageDown goes through it, and F11 presents it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Those are %n files. Open one at a time.</source>
        <translation>
            <numerusform>That is %n file. Open one at a time.</numerusform>
            <numerusform>Those are %n files. Open one at a time.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::RecoveryBanner</name>
    <message numerus="yes">
        <source>Unsaved work was left here %n time(s).</source>
        <translation>
            <numerusform>Unsaved work was left here once.</numerusform>
            <numerusform>Unsaved work was left here %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::Saver</name>
    <message numerus="yes">
        <source>Saving %n output(s)…</source>
        <translation>
            <numerusform>Saving %n output…</numerusform>
            <numerusform>Saving %n outputs…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::Tr</name>
    <message numerus="yes">
        <source>A lesson of %n scene(s)</source>
        <translation>
            <numerusform>A lesson of %n scene</numerusform>
            <numerusform>A lesson of %n scenes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n puzzle(s) here.</source>
        <translation>
            <numerusform>There is one puzzle here.</numerusform>
            <numerusform>There are %n puzzles here.</numerusform>
        </translation>
    </message>
</context>
</TS>
