<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>triptych::ui::Tr</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer is %1, but the pieces can gather in %2 move(s).</source>
        <translation>
            <numerusform>The answer is %1, but the pieces can gather in %2 move.</numerusform>
            <numerusform>The answer is %1, but the pieces can gather in %2 moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer is %1, but the pieces need %2 move(s) to gather.</source>
        <translation>
            <numerusform>The answer is %1, but the pieces need %2 move to gather.</numerusform>
            <numerusform>The answer is %1, but the pieces need %2 moves to gather.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer says that the pieces cannot gather, but they can, in %1 move(s).</source>
        <translation>
            <numerusform>The answer says that the pieces cannot gather, but they can, in %1 move.</numerusform>
            <numerusform>The answer says that the pieces cannot gather, but they can, in %1 moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::KnightsDescription</name>
    <message numerus="yes">
        <source>This board has room for only %n knight(s).</source>
        <translation>
            <numerusform>This board has room for only %n knight.</numerusform>
            <numerusform>This board has room for only %n knights.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::KnightsTests</name>
    <message numerus="yes">
        <source>The king must be picked up more than %n square(s) from his start</source>
        <translation>
            <numerusform>The king must be picked up more than %n square from his start</numerusform>
            <numerusform>The king must be picked up more than %n squares from his start</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your answers match a program that picks the king up only within %n square(s) of his start.</source>
        <translation>
            <numerusform>Your answers match a program that picks the king up only within %n square of his start.</numerusform>
            <numerusform>Your answers match a program that picks the king up only within %n squares of his start.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::LayersNarration</name>
    <message numerus="yes">
        <source>%1 is the cheapest left, so its %2 is final. Riding on lowers %n square(s) to %3.</source>
        <translation>
            <numerusform>%1 is the cheapest left, so its %2 is final. Riding on lowers %n square to %3.</numerusform>
            <numerusform>%1 is the cheapest left, so its %2 is final. Riding on lowers %n squares to %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skip %n square(s)</source>
        <translation>
            <numerusform>Skip %n square</numerusform>
            <numerusform>Skip %n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skip %n square(s) in bucket %1 that a cheaper way has reached already.</source>
        <translation>
            <numerusform>Skip %n square in bucket %1 that a cheaper way has reached already.</numerusform>
            <numerusform>Skip %n squares in bucket %1 that a cheaper way has reached already.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::SearchNarration</name>
    <message numerus="yes">
        <source>From %1, label %n new square(s) with %2, at the back of the queue.</source>
        <translation>
            <numerusform>From %1, label %n new square with %2, at the back of the queue.</numerusform>
            <numerusform>From %1, label %n new squares with %2, at the back of the queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Label %n square(s) with %1</source>
        <translation>
            <numerusform>Label %n square with %1</numerusform>
            <numerusform>Label %n squares with %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The queue is empty, so the knight can never reach the %n hatched square(s).</source>
        <translation>
            <numerusform>The queue is empty, so the knight can never reach the %n hatched square.</numerusform>
            <numerusform>The queue is empty, so the knight can never reach the %n hatched squares.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::WatchNarration</name>
    <message numerus="yes">
        <source>The king and %1 knight(s) will gather on %2.</source>
        <translation>
            <numerusform>The king and %1 knight will gather on %2.</numerusform>
            <numerusform>The king and %1 knights will gather on %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::Words</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s), meet at %2</source>
        <translation>
            <numerusform>%1 move, meet at %2</numerusform>
            <numerusform>%1 moves, meet at %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The knights need %1 move(s) to reach %2, and bringing the king adds %3.</source>
        <translation>
            <numerusform>The knights need %1 move to reach %2, and bringing the king adds %3.</numerusform>
            <numerusform>The knights need %1 moves to reach %2, and bringing the king adds %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The knights need %1 move(s) to reach %2, and the king adds none.</source>
        <translation>
            <numerusform>The knights need %1 move to reach %2, and the king adds none.</numerusform>
            <numerusform>The knights need %1 moves to reach %2, and the king adds none.</numerusform>
        </translation>
    </message>
</context>
</TS>
