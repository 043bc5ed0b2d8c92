<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>hanoi::CallTreeFigure</name>
    <message>
        <source>Call tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::CountQuestionStage</name>
    <message>
        <source>It takes %1. Disk %2 moves once, and smaller disks do the rest: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1. Disk %2 goes by the third peg, and smaller disks do the rest: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1, since only disk 1 has to move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::Durations</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 year(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a thousand years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a million years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the age of the universe</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::EditStage</name>
    <message>
        <source>The board shows the goal. Drag each disk to the peg where it should end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or remove the largest disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin with the whole tower on one peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End with the whole tower on one peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which position the board shows, so that its disks can be dragged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recolour the tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour every disk by a pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peg %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle needs at least one disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the number of disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recolour a disk</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::GraphFigure</name>
    <message>
        <source>All on peg %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::GraphStage</name>
    <message>
        <source>This position is off the solution&apos;s path. The shortest way on from here takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The graph shows the %1 largest disks. Each dot is a whole triangle of its own, for the %n smaller disk(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Solving the puzzle is finding a shortest path through this triangle of all its positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stand on the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>until you stand on the goal:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go to a neighbour nearer to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the path is the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fewest from the position that you chose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves to the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the shortest path from the puzzle&apos;s own start again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::GrowthFigure</name>
    <message>
        <source>This colouring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves, and their time at a move a second</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::GrowthStage</name>
    <message>
        <source>Add the disks one by one, from the smallest, and count the moves each time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 it takes %2. At a move a second, that is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 it takes %2. At a move a second, that is %3: %4 times the age of the universe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for n = 1, 2, 3, …:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plot f(n, start, goal)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::Kind</name>
    <message>
        <source>Tower of Hanoi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move one top disk at a time, never onto a smaller disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pink disk (h) moves between any two pegs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blue-green disk (x) moves only clockwise: 1→2→3→1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A brown disk (n) moves only anticlockwise: 1→3→2→1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A white disk (t) moves only to a neighbouring peg: 1↔2↔3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the goal in the fewest moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f(n, a, b) moves the n smallest disks from peg a to peg b; c is the third peg. Click a call to go to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of fewest moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f(n, a, b) counts the moves for n disks from peg a to peg b; c is the third peg. Point at a cell for its formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forced positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest disk can move only while all the others wait on the remaining peg. Click a picture to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each dot is a position, and each line a move in its disk&apos;s colour; an arrow goes one way only. Click a dot to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the moves grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each disk multiplies the moves, so on a log scale the curves are nearly straight. The steeper, the harder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a disk, or click one peg and then another. By keyboard, type the two pegs: 1, 2 or 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the move that you think is best, by dragging or by typing its two pegs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree on a number before you reveal it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a disk to recolour it, or drag it to another peg. By keyboard: ↑ ↓ choose a disk, ← → move it, Enter recolours it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is replayed up to its first fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try and Predict: pick up the peg&apos;s top disk, or put it down there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try and Predict: choose a peg, then pick up or put down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try and Predict: put the disk back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit: choose a disk, and move it to another peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit: recolour the chosen disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit: add a disk, or remove the chosen one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recursion: step into, over or out of a call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call tree and the state graph: move about, and go there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task&apos;s example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic: four pink disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clockwise only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anticlockwise only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a line, through every position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternating colours cost nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All four colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The long way round is shorter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From one position to another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One disk, two moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The legend: 64 pink disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64 disks of every colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest: 64 white disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole towers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scattered disks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::MilestoneFigure</name>
    <message>
        <source>after %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::MilestoneStage</name>
    <message>
        <source>Disk %1 has two equally short routes. Every shortest solution by this one passes through these positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every shortest solution passes through these positions, before and after each move of disk %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each stretch is as short as it can be, so no solution beats %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced: disk %1 can go from peg %2 to peg %3 only with every smaller disk on peg %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::MoveQuestionStage</name>
    <message>
        <source>That is the goal, reached in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which move comes next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best was %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 would have cost %2 extra move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::RecursionStage</name>
    <message>
        <source>%1 returns after %2, and the puzzle is solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 returns after %2, and its caller carries on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if disk n may go a → b:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if a → b is best for disk n:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disk n: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>else:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step into: take one step, entering any call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step over: run the whole of this call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step out: run until the innermost call returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: disk %2 already lies on peg %3, so only the smaller disks move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: nothing lies on disk %2, and it may go straight to peg %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: disk %2 may go straight to peg %3, once the smaller disks are on peg %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: disk %2 could go straight to peg %3, but going by peg %4 takes fewer moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: disk %2 may not go straight to peg %3, so it goes by peg %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::ReviewStage</name>
    <message>
        <source>The shortest way goes %1 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Illegal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the shortest way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the first detour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not marked yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 1 of 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shortest solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 0 of 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest possible</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::TableStage</name>
    <message>
        <source>Count the moves without making them: each row of the table needs only the row above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row of the table needs only the row above it. S stands for the start position, and G for the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle itself is the cell %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: disk %2 stays on its peg, and adds no moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: disk %2 may not go %3, so it moves twice, by peg %4. In all, %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: with disk %2 going straight it takes %3, and by peg %4 it takes %5. Keep the smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: disk %2 may go %3, so it moves once. In all, %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each n, and each a → b:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if disk n may go a → b:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if a → b is best for disk n:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>else:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read off f(n, start, goal)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::TowerWorkbench</name>
    <message>
        <source>The start is already the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The fewest possible for %n disk(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %1 more move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The solution has %1 moves, and at most %2 can be listed. triptych-cli lists any part of it, with --from and --moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pegs in a triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand the pegs in a ring, so that clockwise can be seen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::TryStage</name>
    <message>
        <source>Move a disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish from here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hanoi::Words</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink (h)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue-green (x)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown (n)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White (t)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to any peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Disk %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s) to the goal</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s) to peg %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The start is already the goal, so no disk has to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange the disks as in the picture of the goal, in the fewest moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring all the disks to peg %1 in the fewest moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Move %n disk(s) from peg %1 to peg %2 in the fewest moves.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Disk %1 goes from peg %2 to peg %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 goes from peg %2 to peg %3, since its colour forbids going straight to peg %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 goes from peg %2 to peg %3: going straight to peg %4 would take more moves in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 goes from peg %2 to peg %3, clearing the way for disk %4 to go to peg %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 goes from peg %2 to peg %3, where it stays.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
