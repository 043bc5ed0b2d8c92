<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triptych::ui::Tr</name>
    <message numerus="yes">
        <source>The list stops after %1 move(s), away from the goal. The shortest takes %2.</source>
        <translation>
            <numerusform>The list stops after %1 move, away from the goal. The shortest takes %2.</numerusform>
            <numerusform>The list stops after %1 moves, away from the goal. The shortest takes %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list takes %1 move(s), and the shortest takes %2.</source>
        <translation>
            <numerusform>The list takes %1 move, and the shortest takes %2.</numerusform>
            <numerusform>The list takes %1 moves, and the shortest takes %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::Durations</name>
    <message numerus="yes">
        <source>%1 year(s)</source>
        <translation>
            <numerusform>%1 year</numerusform>
            <numerusform>%1 years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::GraphNarration</name>
    <message numerus="yes">
        <source>The graph shows the %1 largest disks. Each dot is a whole triangle of its own, for the %n smaller disk(s).</source>
        <translation>
            <numerusform>The graph shows the %1 largest disks. Each dot is a whole triangle of its own, for the %n smaller disk.</numerusform>
            <numerusform>The graph shows the %1 largest disks. Each dot is a whole triangle of its own, for the %n smaller disks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::HanoiDescription</name>
    <message numerus="yes">
        <source>--from is past the end: the solution has %1 move(s).</source>
        <translation>
            <numerusform>--from is past the end: the solution has %1 move.</numerusform>
            <numerusform>--from is past the end: the solution has %1 moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::HanoiState</name>
    <message numerus="yes">
        <source>The fewest possible for %n disk(s).</source>
        <translation>
            <numerusform>The fewest possible for %n disk.</numerusform>
            <numerusform>The fewest possible for %n disks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %1 more move(s)</source>
        <translation>
            <numerusform>… and %1 more move</numerusform>
            <numerusform>… and %1 more moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::MoveQuestionNarration</name>
    <message numerus="yes">
        <source>%1 would have cost %2 extra move(s).</source>
        <translation>
            <numerusform>%1 would have cost %2 extra move.</numerusform>
            <numerusform>%1 would have cost %2 extra moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::Words</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s)</source>
        <translation>
            <numerusform>%n disk</numerusform>
            <numerusform>%n disks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s) to peg %1</source>
        <translation>
            <numerusform>%n disk to peg %1</numerusform>
            <numerusform>%n disks to peg %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s) to the goal</source>
        <translation>
            <numerusform>%n disk to the goal</numerusform>
            <numerusform>%n disks to the goal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n disk(s) from peg %1 to peg %2 in the fewest moves.</source>
        <translation>
            <numerusform>Move %n disk from peg %1 to peg %2 in the fewest moves.</numerusform>
            <numerusform>Move %n disks from peg %1 to peg %2 in the fewest moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest solution has %1 move(s).</source>
        <translation>
            <numerusform>The shortest solution has %1 move.</numerusform>
            <numerusform>The shortest solution has %1 moves.</numerusform>
        </translation>
    </message>
</context>
</TS>
