<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>triptych::ui::Tr</name>
    <message>
        <source>A blue-green disk moves only clockwise: %1 to %2.</source>
        <translation>Đĩa xanh chỉ đi xuôi chiều kim đồng hồ: từ %1 sang %2.</translation>
    </message>
    <message>
        <source>A brown disk moves only anticlockwise: %1 to %2.</source>
        <translation>Đĩa nâu chỉ đi ngược chiều kim đồng hồ: từ %1 sang %2.</translation>
    </message>
    <message>
        <source>A disk must move to another peg.</source>
        <translation>Đĩa phải được chuyển sang một cọc khác.</translation>
    </message>
    <message>
        <source>A disk never goes onto a smaller one, and the top disk on peg %1 is smaller.</source>
        <translation>Không được đặt đĩa lên một đĩa nhỏ hơn, mà đĩa trên cùng ở cọc %1 lại nhỏ hơn.</translation>
    </message>
    <message>
        <source>A white disk moves only to a neighbouring peg: %1 to %2.</source>
        <translation>Đĩa trắng chỉ đi sang cọc liền kề: từ %1 sang %2.</translation>
    </message>
    <message>
        <source>Move %1 is the first to leave the shortest way: it goes from %2 to %3, where %4 to %5 is better.</source>
        <translation>Bước %1 là bước đầu tiên lệch khỏi lời giải tối ưu: chuyển từ %2 sang %3, trong khi từ %4 sang %5 tốt hơn.</translation>
    </message>
    <message>
        <source>Move %1, from %2 to %3, is illegal. %4</source>
        <translation>Bước %1, từ %2 sang %3, không hợp lệ. %4</translation>
    </message>
    <message>
        <source>Peg %1 has no disk to move.</source>
        <translation>Cọc %1 không có đĩa nào để chuyển.</translation>
    </message>
    <message>
        <source>The goal was already reached before move %1.</source>
        <translation>Các đĩa đã về đích từ trước bước %1.</translation>
    </message>
    <message numerus="yes">
        <source>The list stops after %1 move(s), away from the goal. The shortest takes %2.</source>
        <translation>
            <numerusform>Bài làm dừng sau %1 bước mà chưa về đích. Lời giải tối ưu dùng %2 bước.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list takes %1 move(s), and the shortest takes %2.</source>
        <translation>
            <numerusform>Bài làm dùng %1 bước, còn lời giải tối ưu dùng %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list was not read beyond move %1. The shortest takes %2.</source>
        <translation>Bài làm chỉ được đọc đến bước %1. Lời giải tối ưu dùng %2 bước.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::AttemptInput</name>
    <message>
        <source>Disk %1 must go to peg %2.</source>
        <translation>Đĩa %1 phải sang cọc %2.</translation>
    </message>
    <message>
        <source>Disk %1 must stop on peg %2, since %3.</source>
        <translation>Đĩa %1 phải dừng ở cọc %2, vì %3.</translation>
    </message>
    <message>
        <source>Disk %1 should go round by peg %2, which saves the smaller disks some moves.</source>
        <translation>Đĩa %1 nên vòng qua cọc %2 để các đĩa nhỏ đỡ tốn bước.</translation>
    </message>
    <message>
        <source>Look at disk %1: it is the largest that is out of place. Ask again to learn why that matters.</source>
        <translation>Em hãy nhìn đĩa %1: đó là đĩa lớn nhất chưa đúng chỗ. Xin gợi ý lần nữa để biết vì sao.</translation>
    </message>
    <message>
        <source>Move a disk</source>
        <translation>Chuyển một đĩa</translation>
    </message>
    <message>
        <source>Nothing is in its way.</source>
        <translation>Không có đĩa nào cản đường nó.</translation>
    </message>
    <message>
        <source>So all smaller disks must gather on peg %1, and disk %2 is the largest that is not there.</source>
        <translation>Vậy mọi đĩa nhỏ hơn phải dồn về cọc %1, và đĩa %2 là đĩa lớn nhất chưa ở đó.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::CallTreeFigure</name>
    <message>
        <source>Call stack</source>
        <translation>Ngăn xếp lời gọi</translation>
    </message>
    <message>
        <source>Call stack, depth %1</source>
        <translation>Ngăn xếp, độ sâu %1</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>Cây lời gọi</translation>
    </message>
    <message>
        <source>base case</source>
        <translation>phần neo</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>số bước</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::CountNarration</name>
    <message>
        <source>It takes %1, since only disk 1 has to move.</source>
        <translation>Cần %1, vì chỉ có đĩa 1 phải di chuyển.</translation>
    </message>
    <message>
        <source>It takes %1. Disk %2 goes by the third peg, and smaller disks do the rest.</source>
        <translation>Cần %1. Đĩa %2 đi vòng qua cọc trung gian, phần còn lại là của các đĩa nhỏ hơn.</translation>
    </message>
    <message>
        <source>It takes %1. Disk %2 moves once, and smaller disks do the rest.</source>
        <translation>Cần %1. Đĩa %2 đi một lần, phần còn lại là của các đĩa nhỏ hơn.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::Durations</name>
    <message numerus="yes">
        <source>%1 year(s)</source>
        <translation>
            <numerusform>%1 năm</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n ngày</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n giờ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n phút</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n giây</numerusform>
        </translation>
    </message>
    <message>
        <source>a day</source>
        <translation>một ngày</translation>
    </message>
    <message>
        <source>a million years</source>
        <translation>một triệu năm</translation>
    </message>
    <message>
        <source>a minute</source>
        <translation>một phút</translation>
    </message>
    <message>
        <source>a thousand years</source>
        <translation>một nghìn năm</translation>
    </message>
    <message>
        <source>a year</source>
        <translation>một năm</translation>
    </message>
    <message>
        <source>an hour</source>
        <translation>một giờ</translation>
    </message>
    <message>
        <source>age of the universe</source>
        <translation>tuổi của vũ trụ</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::EditInput</name>
    <message>
        <source>A puzzle needs at least one disk.</source>
        <translation>Bài toán cần ít nhất một đĩa.</translation>
    </message>
    <message>
        <source>Add or remove the largest disks</source>
        <translation>Thêm hoặc bớt các đĩa lớn nhất</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Xen kẽ</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>Ngược chiều kim đồng hồ</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Sắp xếp</translation>
    </message>
    <message>
        <source>Begin with the whole tower on one peg</source>
        <translation>Bắt đầu với cả tháp trên một cọc</translation>
    </message>
    <message>
        <source>Change the goal</source>
        <translation>Đổi trạng thái đích</translation>
    </message>
    <message>
        <source>Change the number of disks</source>
        <translation>Đổi số đĩa</translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation>Đổi trạng thái đầu</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Hà Nội cổ</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Xuôi chiều kim đồng hồ</translation>
    </message>
    <message>
        <source>Colour every disk by a pattern</source>
        <translation>Tô màu mọi đĩa theo một mẫu</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Màu đĩa</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>Số đĩa</translation>
    </message>
    <message>
        <source>End with the whole tower on one peg</source>
        <translation>Kết thúc với cả tháp trên một cọc</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Hà Nội thẳng</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Nhiều màu</translation>
    </message>
    <message>
        <source>Peg %1</source>
        <translation>Cọc %1</translation>
    </message>
    <message>
        <source>Recolour a disk</source>
        <translation>Đổi màu một đĩa</translation>
    </message>
    <message>
        <source>Recolour the tower</source>
        <translation>Đổi màu cả tháp</translation>
    </message>
    <message>
        <source>Remove a disk</source>
        <translation>Bỏ một đĩa</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Rải rác</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Trạng thái đích</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Trạng thái đầu</translation>
    </message>
    <message>
        <source>Which position the board shows, so that its disks can be dragged</source>
        <translation>Chọn trạng thái được hiện ra để kéo các đĩa</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::EditNarration</name>
    <message>
        <source>The board shows the goal. Drag each disk to the peg where it should end.</source>
        <translation>Đang hiện trạng thái đích. Hãy kéo từng đĩa đến cọc mà nó phải nằm lúc kết thúc.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::ExcursionInput</name>
    <message>
        <source>Back to the solution</source>
        <translation>Trở về lời giải</translation>
    </message>
    <message>
        <source>Show the shortest path from the puzzle&apos;s own start again</source>
        <translation>Hiện lại đường đi ngắn nhất từ trạng thái đầu của đề bài</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::GraphFigure</name>
    <message>
        <source>All on peg %1</source>
        <translation>Tất cả ở cọc %1</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Ngắn nhất</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Của em</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::GraphNarration</name>
    <message>
        <source>From the position that you chose, the shortest way has %1.</source>
        <translation>Từ trạng thái em chọn, đường ngắn nhất có %1.</translation>
    </message>
    <message>
        <source>Moves to the goal</source>
        <translation>Số bước tới đích</translation>
    </message>
    <message>
        <source>Off the solution&apos;s path</source>
        <translation>Ngoài đường đi của lời giải</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Số trạng thái</translation>
    </message>
    <message>
        <source>Solving the puzzle is finding a shortest path through this triangle of all its positions.</source>
        <translation>Giải bài toán chính là tìm đường đi ngắn nhất trong tam giác gồm mọi trạng thái này.</translation>
    </message>
    <message numerus="yes">
        <source>The graph shows the %1 largest disks. Each dot is a whole triangle of its own, for the %n smaller disk(s).</source>
        <translation>
            <numerusform>Đồ thị chỉ vẽ %1 đĩa lớn nhất. Mỗi chấm lại là cả một tam giác, ứng với %n đĩa nhỏ hơn.</numerusform>
        </translation>
    </message>
    <message>
        <source>This position is off the solution&apos;s path. The shortest way on from here takes %1.</source>
        <translation>Trạng thái này nằm ngoài đường đi của lời giải. Từ đây, đường ngắn nhất cần %1.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::GrowthFigure</name>
    <message>
        <source>Disks</source>
        <translation>Số đĩa</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Số bước</translation>
    </message>
    <message>
        <source>Moves, and their time at a move a second</source>
        <translation>Số bước, và thời gian nếu mỗi giây một bước</translation>
    </message>
    <message>
        <source>This colouring</source>
        <translation>Cách tô màu này</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::GrowthNarration</name>
    <message>
        <source>Add the disks one by one, from the smallest, and count the moves each time.</source>
        <translation>Thêm lần lượt từng đĩa, từ đĩa nhỏ nhất, và mỗi lần lại đếm số bước.</translation>
    </message>
    <message>
        <source>No disks yet</source>
        <translation>Chưa có đĩa nào</translation>
    </message>
    <message>
        <source>With %1 it takes %2. At a move a second, that is %3.</source>
        <translation>Với %1 cần %2. Mỗi giây một bước thì mất %3.</translation>
    </message>
    <message>
        <source>With %1 it takes %2. At a move a second, that is %3: %4 times the age of the universe.</source>
        <translation>Với %1 cần %2. Mỗi giây một bước thì mất %3, gấp %4 lần tuổi của vũ trụ.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::HanoiDescription</name>
    <message>
        <source>--count lists no moves, so it does not go with --from or --moves.</source>
        <translation>--count không liệt kê các bước, nên không dùng cùng --from hay --moves.</translation>
    </message>
    <message numerus="yes">
        <source>--from is past the end: the solution has %1 move(s).</source>
        <translation>
            <numerusform>--from vượt quá bước cuối: lời giải có %1 bước.</numerusform>
        </translation>
    </message>
    <message>
        <source>By the number of disks</source>
        <translation>Theo số đĩa</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Độ khó</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>Số đĩa</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Dễ</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Khó</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Vừa</translation>
    </message>
    <message>
        <source>Scattered disks</source>
        <translation>Đĩa nằm rải rác</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>Đầu và đích</translation>
    </message>
    <message>
        <source>That would list %1 moves, and the limit is %2. Use --count for their number, or --from K --moves N for some of them.</source>
        <translation>Như vậy phải liệt kê %1 bước, trong khi giới hạn là %2. Hãy dùng --count để xem số bước, hoặc --from K --moves N để xem một đoạn.</translation>
    </message>
    <message>
        <source>Tower of Hanoi</source>
        <translation>Tháp Hà Nội</translation>
    </message>
    <message>
        <source>Whole towers</source>
        <translation>Nguyên cả tháp</translation>
    </message>
    <message>
        <source>easy, medium or hard, as graded by the solver.</source>
        <translation>easy (dễ), medium (vừa) hoặc hard (khó), do chương trình xếp loại.</translation>
    </message>
    <message>
        <source>how many disks. The default is 4.</source>
        <translation>số đĩa. Mặc định là 4.</translation>
    </message>
    <message>
        <source>print at most N moves.</source>
        <translation>in tối đa N bước.</translation>
    </message>
    <message>
        <source>print only the number of moves.</source>
        <translation>chỉ in số bước.</translation>
    </message>
    <message>
        <source>start and end with the disks spread over the pegs.</source>
        <translation>lúc đầu và lúc cuối, các đĩa nằm rải trên các cọc.</translation>
    </message>
    <message>
        <source>start with move K, counting from 1.</source>
        <translation>bắt đầu từ bước K, đếm từ 1.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::HanoiKind</name>
    <message>
        <source>64 disks of every colour</source>
        <translation>64 đĩa đủ màu</translation>
    </message>
    <message>
        <source>A blue-green disk (x) moves only clockwise: 1→2→3→1.</source>
        <translation>Đĩa xanh (x) chỉ đi xuôi chiều kim đồng hồ: 1→2→3→1.</translation>
    </message>
    <message>
        <source>A brown disk (n) moves only anticlockwise: 1→3→2→1.</source>
        <translation>Đĩa nâu (n) chỉ đi ngược chiều kim đồng hồ: 1→3→2→1.</translation>
    </message>
    <message>
        <source>A dot is a position: each disk&apos;s peg, smallest first. A line is a move, and an arrow goes one way only. Click a dot to go there.</source>
        <translation>Mỗi chấm là một trạng thái: cọc của từng đĩa, từ đĩa nhỏ nhất. Mỗi cạnh là một bước đi; mũi tên là cạnh một chiều. Bấm vào một chấm để đến đó.</translation>
    </message>
    <message>
        <source>A pink disk (h) moves between any two pegs.</source>
        <translation>Đĩa hồng (h) đi được giữa hai cọc bất kì.</translation>
    </message>
    <message>
        <source>A test scores 1 point for a shortest list of legal moves that reaches the goal, and otherwise nothing.</source>
        <translation>Mỗi test được 1 điểm nếu dãy bước đi hợp lệ, tới đích và ngắn nhất; ngược lại không có điểm.</translation>
    </message>
    <message>
        <source>A white disk (t) moves only to a neighbouring peg: 1↔2↔3.</source>
        <translation>Đĩa trắng (t) chỉ đi sang cọc liền kề: 1↔2↔3.</translation>
    </message>
    <message>
        <source>Agree on a number before you reveal it.</source>
        <translation>Hãy thống nhất một con số trước khi xem đáp án.</translation>
    </message>
    <message>
        <source>All four colours</source>
        <translation>Đủ bốn màu</translation>
    </message>
    <message>
        <source>Already solved</source>
        <translation>Đã ở đích</translation>
    </message>
    <message>
        <source>Alternating colours cost nothing</source>
        <translation>Màu xen kẽ không tốn thêm bước nào</translation>
    </message>
    <message>
        <source>Anticlockwise only</source>
        <translation>Chỉ ngược chiều kim đồng hồ</translation>
    </message>
    <message>
        <source>Blue-green disks go clockwise</source>
        <translation>Đĩa xanh đi xuôi chiều kim đồng hồ</translation>
    </message>
    <message>
        <source>Brown disks go anticlockwise</source>
        <translation>Đĩa nâu đi ngược chiều kim đồng hồ</translation>
    </message>
    <message>
        <source>Classic: four pink disks</source>
        <translation>Hà Nội cổ: bốn đĩa hồng</translation>
    </message>
    <message>
        <source>Click a disk to recolour it, or drag it to another peg. By keyboard: ↑ ↓ choose a disk, ← → move it, Enter recolours it.</source>
        <translation>Bấm vào đĩa để đổi màu, hoặc kéo sang cọc khác. Với bàn phím: ↑ ↓ chọn đĩa, ← → chuyển đĩa, Enter đổi màu.</translation>
    </message>
    <message>
        <source>Clockwise only</source>
        <translation>Chỉ xuôi chiều kim đồng hồ</translation>
    </message>
    <message>
        <source>Counting the moves takes O(n) time and memory. Listing them can take 3ⁿ − 1 lines: 3.4 × 10³⁰ for 64 disks.</source>
        <translation>Đếm số bước tốn thời gian và bộ nhớ O(n). Liệt kê có thể cần tới 3ⁿ − 1 dòng: 3,4 × 10³⁰ với 64 đĩa.</translation>
    </message>
    <message>
        <source>Direct, or by the third peg?</source>
        <translation>Đi thẳng hay qua cọc thứ ba?</translation>
    </message>
    <message>
        <source>Disks of different sizes lie on three pegs, numbered 1, 2 and 3.</source>
        <translation>Các đĩa to nhỏ khác nhau nằm trên ba cọc, đánh số 1, 2 và 3.</translation>
    </message>
    <message>
        <source>Drag a disk, or click one peg and then another. By keyboard, type the two pegs: 1, 2 or 3.</source>
        <translation>Kéo một đĩa, hoặc bấm lần lượt vào hai cọc. Với bàn phím, gõ số của hai cọc: 1, 2 hoặc 3.</translation>
    </message>
    <message>
        <source>Each disk has its own rule</source>
        <translation>Mỗi đĩa có luật riêng</translation>
    </message>
    <message>
        <source>Each disk multiplies the moves, so on a log scale the curves are nearly straight. The steeper, the harder.</source>
        <translation>Mỗi đĩa làm số bước tăng gấp bội, nên trên thang lôgarit các đường gần như thẳng. Càng dốc càng khó.</translation>
    </message>
    <message>
        <source>Edit: add a disk, or remove the chosen one</source>
        <translation>Chỉnh sửa: thêm một đĩa, hoặc bỏ đĩa đang chọn</translation>
    </message>
    <message>
        <source>Edit: choose a disk, and move it to another peg</source>
        <translation>Chỉnh sửa: chọn đĩa, và chuyển nó sang cọc khác</translation>
    </message>
    <message>
        <source>Edit: recolour the chosen disk</source>
        <translation>Chỉnh sửa: đổi màu đĩa đang chọn</translation>
    </message>
    <message>
        <source>Everything together</source>
        <translation>Tổng hợp</translation>
    </message>
    <message>
        <source>From one position to another</source>
        <translation>Từ trạng thái này sang trạng thái khác</translation>
    </message>
    <message>
        <source>How the moves grow</source>
        <translation>Số bước tăng ra sao</translation>
    </message>
    <message>
        <source>In a line, through every position</source>
        <translation>Hà Nội thẳng: đi qua mọi trạng thái</translation>
    </message>
    <message>
        <source>Make the move that you think is best, by dragging or by typing its two pegs.</source>
        <translation>Hãy đi bước mà em cho là tốt nhất, bằng cách kéo đĩa hoặc gõ số của hai cọc.</translation>
    </message>
    <message>
        <source>Move one top disk at a time, never onto a smaller disk.</source>
        <translation>Mỗi lần chuyển một đĩa trên cùng, không được đặt lên đĩa nhỏ hơn.</translation>
    </message>
    <message>
        <source>Never put a disk on a smaller one</source>
        <translation>Không đặt đĩa lên đĩa nhỏ hơn</translation>
    </message>
    <message>
        <source>One disk, two moves</source>
        <translation>Một đĩa, hai bước</translation>
    </message>
    <message>
        <source>One line for each move, in the form “1. 1-&gt; 2”: its number, the peg that the disk leaves, and the peg that it reaches. If the start is the goal, print nothing.</source>
        <translation>Mỗi bước một dòng, có dạng “1. 1-&gt; 2”: số thứ tự của bước, cọc đi và cọc đến. Nếu trạng thái đầu đã là đích thì không in gì.</translation>
    </message>
    <message>
        <source>Reach the goal in the fewest moves.</source>
        <translation>Hãy tới đích với ít bước nhất.</translation>
    </message>
    <message>
        <source>Scattered disks: think of the largest first</source>
        <translation>Đĩa nằm rải rác: nghĩ đến đĩa lớn nhất trước</translation>
    </message>
    <message>
        <source>Searching this graph takes time and memory for 3ⁿ positions: 3.5 billion for 20 disks. The recursion needs no search.</source>
        <translation>Tìm kiếm trên đồ thị này tốn thời gian và bộ nhớ cho 3ⁿ trạng thái: 3,5 tỉ với 20 đĩa. Đệ quy thì không cần tìm kiếm.</translation>
    </message>
    <message>
        <source>The answer is replayed up to its first fault.</source>
        <translation>Bài làm được chạy lại cho đến lỗi đầu tiên.</translation>
    </message>
    <message>
        <source>The call tree and the state graph: move about, and go there</source>
        <translation>Cây lời gọi và đồ thị trạng thái: chọn một chỗ, rồi đến đó</translation>
    </message>
    <message>
        <source>The first line has the peg on which the tower starts and the peg on which it must end. The second has one letter for each disk, from the top (smallest) disk down. In Triptych, either peg may also be a whole position, with one digit for each disk, smallest first.</source>
        <translation>Dòng đầu ghi cọc xuất phát và cọc đích của tháp. Dòng thứ hai ghi mỗi đĩa một chữ cái, từ đĩa trên cùng (nhỏ nhất) trở xuống. Trong Triptych, có thể thay mỗi cọc bằng cả một trạng thái: mỗi đĩa một chữ số, bắt đầu từ đĩa nhỏ nhất.</translation>
    </message>
    <message>
        <source>The forced positions</source>
        <translation>Các trạng thái bắt buộc</translation>
    </message>
    <message>
        <source>The largest disk can move only while all the others wait on the remaining peg. Click a picture to go there.</source>
        <translation>Đĩa lớn nhất chỉ đi được khi mọi đĩa khác đều chờ ở cọc còn lại. Bấm vào một hình để đến đó.</translation>
    </message>
    <message>
        <source>The legend: 64 pink disks</source>
        <translation>Truyền thuyết: 64 đĩa hồng</translation>
    </message>
    <message>
        <source>The long way round can be shorter</source>
        <translation>Đi vòng có khi lại ngắn hơn</translation>
    </message>
    <message>
        <source>The long way round is shorter</source>
        <translation>Đi vòng lại nhanh hơn</translation>
    </message>
    <message>
        <source>The longest: 64 white disks</source>
        <translation>Dài nhất: 64 đĩa trắng</translation>
    </message>
    <message>
        <source>The next move</source>
        <translation>Bước đi tiếp theo</translation>
    </message>
    <message>
        <source>The number of moves</source>
        <translation>Số bước đi</translation>
    </message>
    <message>
        <source>The recursion</source>
        <translation>Đệ quy</translation>
    </message>
    <message>
        <source>The recursion: step into, over or out of a call</source>
        <translation>Đệ quy: bước vào, bước qua hoặc bước ra khỏi lời gọi</translation>
    </message>
    <message>
        <source>The state graph</source>
        <translation>Đồ thị trạng thái</translation>
    </message>
    <message>
        <source>The table gives these positions and their move numbers in O(n) time and memory, even for 64 disks.</source>
        <translation>Từ bảng, ta tính được các trạng thái này và số bước của chúng với thời gian và bộ nhớ O(n), kể cả khi có 64 đĩa.</translation>
    </message>
    <message>
        <source>The table of fewest moves</source>
        <translation>Bảng số bước tối thiểu</translation>
    </message>
    <message>
        <source>The task&apos;s example</source>
        <translation>Ví dụ của đề bài</translation>
    </message>
    <message>
        <source>The white disk may not go from peg 1 to peg 3, so it stops on peg 2: those are moves 4 and 10. The two smaller disks go to peg 3 before the first (3 moves), back to peg 1 before the second (5 moves), and to peg 3 at the end (3 moves).</source>
        <translation>Đĩa trắng không được đi từ cọc 1 sang cọc 3 nên phải dừng ở cọc 2: đó là bước 4 và bước 10. Hai đĩa nhỏ sang cọc 3 trước lần đầu (3 bước), về cọc 1 trước lần sau (5 bước), và cuối cùng sang cọc 3 (3 bước).</translation>
    </message>
    <message>
        <source>Time and memory are O(n): at most 16 cells for each disk, so 1,024 for 64 disks.</source>
        <translation>Thời gian và bộ nhớ là O(n): mỗi đĩa nhiều nhất 16 ô, tức 1.024 ô với 64 đĩa.</translation>
    </message>
    <message>
        <source>Time grows with the number of moves, from 2ⁿ − 1 to 3ⁿ − 1 between towers: at most 59,048 for 10 disks. Memory is n + 1 calls.</source>
        <translation>Thời gian tỉ lệ với số bước, từ 2ⁿ − 1 đến 3ⁿ − 1 khi chuyển cả tháp: nhiều nhất 59.048 bước với 10 đĩa. Bộ nhớ là n + 1 lời gọi.</translation>
    </message>
    <message>
        <source>To move n disks, move the n − 1 smaller ones out of the way of disk n. Click a call to go to it.</source>
        <translation>Muốn chuyển n đĩa, hãy dọn n − 1 đĩa nhỏ hơn để nhường đường cho đĩa n. Nhấp vào một lời gọi để tới đó.</translation>
    </message>
    <message>
        <source>Triptych takes up to 64 disks. Its tests for programs move a tower to another peg, in at most 100,000 moves and 1 second.</source>
        <translation>Triptych nhận tối đa 64 đĩa. Bộ test dành cho chương trình yêu cầu chuyển một tháp sang cọc khác, với không quá 100.000 bước và trong 1 giây.</translation>
    </message>
    <message>
        <source>Try and Predict: choose a peg, then pick up or put down</source>
        <translation>Tự giải và Dự đoán: chọn cọc, rồi nhấc hoặc đặt đĩa</translation>
    </message>
    <message>
        <source>Try and Predict: pick up the peg&apos;s top disk, or put it down there</source>
        <translation>Tự giải và Dự đoán: nhấc đĩa trên cùng của cọc, hoặc đặt đĩa xuống cọc đó</translation>
    </message>
    <message>
        <source>Try and Predict: put the disk back</source>
        <translation>Tự giải và Dự đoán: trả đĩa về chỗ cũ</translation>
    </message>
    <message>
        <source>Weighing a task takes a few additions, once the costs for one disk fewer are in the table.</source>
        <translation>Khi bảng đã có số bước với ít hơn một đĩa, so sánh hai lối đi chỉ tốn vài phép cộng.</translation>
    </message>
    <message>
        <source>White disks go to a neighbouring peg</source>
        <translation>Đĩa trắng đi sang cọc kề bên</translation>
    </message>
    <message>
        <source>f[n, p, q] is the fewest moves for the n smallest disks from p to q. Point at a cell for its formula.</source>
        <translation>f[n, p, q] là số bước tối thiểu để chuyển n đĩa nhỏ nhất từ p sang q. Trỏ vào một ô để xem công thức truy hồi.</translation>
    </message>
    <message>
        <source>f[n, p, q] is the fewest moves for the n smallest disks from p to q. S and G stand for a scattered start and goal.</source>
        <translation>f[n, p, q] là số bước tối thiểu để chuyển n đĩa nhỏ nhất từ p sang q. S và G là trạng thái đầu và đích khi các đĩa nằm rải rác.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::HanoiState</name>
    <message>
        <source>Exactly %1.</source>
        <translation>Chính xác là %1.</translation>
    </message>
    <message>
        <source>Pegs in a triangle</source>
        <translation>Xếp cọc thành tam giác</translation>
    </message>
    <message>
        <source>Stand the pegs in a ring, so that clockwise can be seen</source>
        <translation>Xếp các cọc thành vòng để thấy rõ chiều kim đồng hồ</translation>
    </message>
    <message numerus="yes">
        <source>The fewest possible for %n disk(s).</source>
        <translation>
            <numerusform>Số bước tối thiểu với %n đĩa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The solution has %1 moves, and at most %2 can be listed. triptych-cli lists any part of it, with --from and --moves.</source>
        <translation>Lời giải có %1 bước, mà chỉ liệt kê được tối đa %2 bước. triptych-cli liệt kê được một đoạn bất kì, với --from và --moves.</translation>
    </message>
    <message>
        <source>The start is already the goal.</source>
        <translation>Trạng thái đầu đã là đích.</translation>
    </message>
    <message>
        <source>at best %1</source>
        <translation>ít nhất %1 bước</translation>
    </message>
    <message>
        <source>done in %1</source>
        <translation>xong sau %1 bước</translation>
    </message>
    <message numerus="yes">
        <source>… and %1 more move(s)</source>
        <translation>
            <numerusform>… và %1 bước nữa</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::HanoiTests</name>
    <message>
        <source>A small tower</source>
        <translation>Tháp nhỏ</translation>
    </message>
    <message>
        <source>A tower of middle height</source>
        <translation>Tháp cao vừa</translation>
    </message>
    <message>
        <source>A white disk must go by the middle peg</source>
        <translation>Đĩa trắng phải đi qua cọc giữa</translation>
    </message>
    <message>
        <source>Clockwise and anticlockwise differ</source>
        <translation>Xuôi và ngược chiều kim đồng hồ cho kết quả khác nhau</translation>
    </message>
    <message>
        <source>More moves than a signed 16-bit number holds</source>
        <translation>Số bước vượt quá số nguyên 16 bit có dấu</translation>
    </message>
    <message>
        <source>Nearly 100,000 moves</source>
        <translation>Gần 100.000 bước</translation>
    </message>
    <message>
        <source>One disk</source>
        <translation>Một đĩa</translation>
    </message>
    <message>
        <source>Only blue-green disks</source>
        <translation>Chỉ có đĩa xanh</translation>
    </message>
    <message>
        <source>Only brown disks</source>
        <translation>Chỉ có đĩa nâu</translation>
    </message>
    <message>
        <source>Only pink disks</source>
        <translation>Chỉ có đĩa hồng</translation>
    </message>
    <message>
        <source>Only white disks</source>
        <translation>Chỉ có đĩa trắng</translation>
    </message>
    <message>
        <source>Scattered disks</source>
        <translation>Đĩa nằm rải rác</translation>
    </message>
    <message>
        <source>The order of the colours matters</source>
        <translation>Thứ tự các màu làm đổi kết quả</translation>
    </message>
    <message>
        <source>The start is the goal</source>
        <translation>Xuất phát trùng với đích</translation>
    </message>
    <message>
        <source>The tallest tower</source>
        <translation>Tháp cao nhất</translation>
    </message>
    <message>
        <source>The task&apos;s example</source>
        <translation>Ví dụ của đề bài</translation>
    </message>
    <message>
        <source>The tower does not start on peg 1</source>
        <translation>Tháp không xuất phát từ cọc 1</translation>
    </message>
    <message>
        <source>Thousands of moves</source>
        <translation>Hàng nghìn bước</translation>
    </message>
    <message>
        <source>Your answers match a program that always moves the tower from peg 1 to peg 3.</source>
        <translation>Các kết quả của em khớp với một chương trình luôn chuyển tháp từ cọc 1 sang cọc 3.</translation>
    </message>
    <message>
        <source>Your answers match a program that always starts from peg 1.</source>
        <translation>Các kết quả của em khớp với một chương trình luôn xuất phát từ cọc 1.</translation>
    </message>
    <message>
        <source>Your answers match a program that ignores the colours.</source>
        <translation>Các kết quả của em khớp với một chương trình bỏ qua màu của đĩa.</translation>
    </message>
    <message>
        <source>Your answers match a program that lets a white disk go straight between pegs 1 and 3.</source>
        <translation>Các kết quả của em khớp với một chương trình cho đĩa trắng đi thẳng giữa cọc 1 và cọc 3.</translation>
    </message>
    <message>
        <source>Your answers match a program that reads the colours from the largest disk up. The first letter is the smallest disk.</source>
        <translation>Các kết quả của em khớp với một chương trình đọc màu từ đĩa lớn nhất trở lên. Chữ cái đầu tiên là đĩa nhỏ nhất.</translation>
    </message>
    <message>
        <source>Your answers match a program that swaps x and n. A blue-green disk (x) goes 1→2→3→1, and a brown one (n) the other way.</source>
        <translation>Các kết quả của em khớp với một chương trình nhầm x với n. Đĩa xanh (x) đi 1→2→3→1, còn đĩa nâu (n) đi theo chiều ngược lại.</translation>
    </message>
    <message>
        <source>Your program fails only when there are more than 32,767 moves. Is its counter a 16-bit number, such as Pascal&apos;s integer, or is an array too short?</source>
        <translation>Chương trình của em chỉ sai khi có hơn 32.767 bước. Biến đếm có phải là số 16 bit, như integer của Pascal, hay có mảng nào quá ngắn không?</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::MilestoneFigure</name>
    <message>
        <source>after %1</source>
        <translation>sau bước %1</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::MilestoneNarration</name>
    <message>
        <source>Disk %1 has two equally short routes. Every shortest solution by this one passes through these positions.</source>
        <translation>Đĩa %1 có hai lộ trình ngắn như nhau. Mọi lời giải tối ưu theo lộ trình này đều đi qua các trạng thái sau.</translation>
    </message>
    <message>
        <source>Each stretch is as short as it can be, so no solution beats %1.</source>
        <translation>Chặng nào cũng đã ngắn nhất, nên không lời giải nào ít hơn %1.</translation>
    </message>
    <message>
        <source>Every shortest solution passes through these positions, before and after each move of disk %1.</source>
        <translation>Mọi lời giải tối ưu đều đi qua các trạng thái này, trước và sau mỗi lần chuyển đĩa %1.</translation>
    </message>
    <message>
        <source>Forced: disk %1 can go from peg %2 to peg %3 only with every smaller disk on peg %4.</source>
        <translation>Bắt buộc: đĩa %1 chỉ đi được từ cọc %2 sang cọc %3 khi mọi đĩa nhỏ hơn đều ở cọc %4.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::MoveQuestionNarration</name>
    <message>
        <source>%1 is right</source>
        <translation>%1 là đúng</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have cost %2 extra move(s).</source>
        <translation>
            <numerusform>Đi %1 sẽ tốn thêm %2 bước.</numerusform>
        </translation>
    </message>
    <message>
        <source>Right guesses</source>
        <translation>Đoán đúng</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Đã giải xong</translation>
    </message>
    <message>
        <source>That is the goal, reached in %1.</source>
        <translation>Đã tới đích sau %1.</translation>
    </message>
    <message>
        <source>The best was %1</source>
        <translation>Tốt nhất là %1</translation>
    </message>
    <message>
        <source>Which move comes next?</source>
        <translation>Bước tiếp theo là gì?</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Đoán sai</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::RecursionInput</name>
    <message>
        <source>Into</source>
        <translation>Vào</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Ra</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Qua</translation>
    </message>
    <message>
        <source>Step into: take one step, entering any call</source>
        <translation>Bước vào: đi một bước, gặp lời gọi thì vào trong</translation>
    </message>
    <message>
        <source>Step out: run until the innermost call returns</source>
        <translation>Bước ra: chạy đến khi lời gọi trong cùng kết thúc</translation>
    </message>
    <message>
        <source>Step over: run the whole of this call</source>
        <translation>Bước qua: chạy trọn lời gọi này</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::RecursionNarration</name>
    <message>
        <source>%1 finds its disks in place.</source>
        <translation>%1 thấy các đĩa đã đúng chỗ.</translation>
    </message>
    <message>
        <source>%1 is the base case, and returns at once.</source>
        <translation>%1 là phần neo nên trở về ngay.</translation>
    </message>
    <message>
        <source>%1 returns after %2, and its caller carries on.</source>
        <translation>%1 kết thúc sau %2, và lời gọi bên ngoài chạy tiếp.</translation>
    </message>
    <message>
        <source>%1 returns after %2, and the puzzle is solved.</source>
        <translation>%1 kết thúc sau %2, và bài toán đã được giải.</translation>
    </message>
    <message>
        <source>%1: %4, so disk %2 may go straight to peg %3.</source>
        <translation>%1: %4, nên đĩa %2 được đi thẳng sang cọc %3.</translation>
    </message>
    <message>
        <source>%1: %4, so disk %2 may not go straight to peg %3. It goes by peg %5.</source>
        <translation>%1: %4, nên đĩa %2 không được đi thẳng sang cọc %3 mà phải vòng qua cọc %5.</translation>
    </message>
    <message>
        <source>%1: disk %2 already lies on peg %3, so only the smaller disks move.</source>
        <translation>%1: đĩa %2 đã nằm ở cọc %3, nên chỉ các đĩa nhỏ hơn phải chuyển.</translation>
    </message>
    <message>
        <source>%1: with disk %2 going straight to peg %3 it takes %4, and by peg %5 it takes %6. It goes straight.</source>
        <translation>%1: đĩa %2 đi thẳng sang cọc %3 thì cần %4, vòng qua cọc %5 thì cần %6. Vậy đi thẳng.</translation>
    </message>
    <message>
        <source>%1: with disk %2 going straight to peg %3 it takes %4, but by peg %5 only %6. It goes round.</source>
        <translation>%1: đĩa %2 đi thẳng sang cọc %3 thì cần %4, nhưng vòng qua cọc %5 chỉ cần %6. Vậy đi vòng.</translation>
    </message>
    <message>
        <source>Before the first call</source>
        <translation>Trước lời gọi đầu tiên</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Gọi %1</translation>
    </message>
    <message>
        <source>Return from %1</source>
        <translation>Kết thúc %1</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::ReviewNarration</name>
    <message>
        <source>A shortest solution.</source>
        <translation>Một lời giải tối ưu.</translation>
    </message>
    <message>
        <source>Fewest possible</source>
        <translation>Số bước tối thiểu</translation>
    </message>
    <message>
        <source>From the first detour</source>
        <translation>Từ lần đi chệch đầu tiên</translation>
    </message>
    <message>
        <source>Illegal: %1</source>
        <translation>Phạm luật: %1</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Bước hợp lệ</translation>
    </message>
    <message>
        <source>On the shortest way</source>
        <translation>Trên đường ngắn nhất</translation>
    </message>
    <message>
        <source>The shortest way goes %1 here.</source>
        <translation>Ở đây, đường ngắn nhất đi %1.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::RoutesFigure</name>
    <message>
        <source>Detour: %1 → %2 → %3</source>
        <translation>Đi vòng: %1 → %2 → %3</translation>
    </message>
    <message>
        <source>Direct: %1 → %2</source>
        <translation>Đi thẳng: %1 → %2</translation>
    </message>
    <message>
        <source>Disk %1 stays</source>
        <translation>Đĩa %1 đứng yên</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>bị cấm</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::RoutesNarration</name>
    <message>
        <source>%1: detour</source>
        <translation>%1: đi vòng</translation>
    </message>
    <message>
        <source>%1: direct</source>
        <translation>%1: đi thẳng</translation>
    </message>
    <message>
        <source>Both routes are allowed, and the detour is shorter: %1. That happens only with scattered disks.</source>
        <translation>Cả hai lối đều hợp lệ, và đi vòng ngắn hơn: %1. Điều này chỉ xảy ra khi các đĩa nằm rải rác.</translation>
    </message>
    <message>
        <source>Both routes are allowed, and the direct one is shorter: %1. Between whole towers it always is.</source>
        <translation>Cả hai lối đều hợp lệ, và đi thẳng ngắn hơn: %1. Khi chuyển cả tháp thì luôn như vậy.</translation>
    </message>
    <message>
        <source>Both routes take %1. The program then goes directly.</source>
        <translation>Hai lối đi đều cần %1. Khi đó chương trình đi thẳng.</translation>
    </message>
    <message>
        <source>Detour by peg %1: disk %2 moves twice, and the smaller disks move three times. That is %3.</source>
        <translation>Vòng qua cọc %1: đĩa %2 đi hai bước, còn các đĩa nhỏ phải chuyển ba lượt. Tổng là %3.</translation>
    </message>
    <message>
        <source>Direct: the smaller disks gather on peg %1, disk %2 moves once, and they go on to their places. That is %3.</source>
        <translation>Đi thẳng: các đĩa nhỏ dồn về cọc %1, đĩa %2 đi một bước, rồi các đĩa nhỏ về chỗ của chúng. Tổng là %3.</translation>
    </message>
    <message>
        <source>Disk %1 is already on its peg, so it stays, and only the smaller disks count.</source>
        <translation>Đĩa %1 đã ở đúng cọc nên đứng yên; chỉ cần tính các đĩa nhỏ hơn.</translation>
    </message>
    <message>
        <source>Disk %1 may not go by peg %2: %3.</source>
        <translation>Đĩa %1 không được vòng qua cọc %2: %3.</translation>
    </message>
    <message>
        <source>Disk %1 may not go straight to peg %2: %3.</source>
        <translation>Đĩa %1 không được đi thẳng sang cọc %2: %3.</translation>
    </message>
    <message>
        <source>Every route ends in tasks with no disks, which take no moves. That is the base case.</source>
        <translation>Lối đi nào cũng dẫn về bài toán không có đĩa, không tốn bước nào. Đó là phần neo.</translation>
    </message>
    <message>
        <source>The largest disk goes straight to its peg, or by the third peg. Before each of its moves, all smaller disks must get out of the way.</source>
        <translation>Đĩa lớn nhất đi thẳng tới cọc của nó, hoặc vòng qua cọc thứ ba. Trước mỗi bước của nó, mọi đĩa nhỏ hơn phải tránh đường.</translation>
    </message>
    <message>
        <source>The rule of disk %1 leaves only the detour: %2.</source>
        <translation>Theo luật của đĩa %1, chỉ có thể đi vòng: %2.</translation>
    </message>
    <message>
        <source>The rule of disk %1 leaves only the direct route: %2.</source>
        <translation>Theo luật của đĩa %1, chỉ có thể đi thẳng: %2.</translation>
    </message>
    <message>
        <source>Which route?</source>
        <translation>Đi lối nào?</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::TableNarration</name>
    <message>
        <source>%1: disk %2 may go %3, so it moves once. In all, %4.</source>
        <translation>%1: đĩa %2 được đi %3, nên chỉ đi một lần. Tổng cộng %4.</translation>
    </message>
    <message>
        <source>%1: disk %2 may not go %3, so it moves twice, by peg %4. In all, %5.</source>
        <translation>%1: đĩa %2 không được đi %3, nên phải đi hai lần, qua cọc %4. Tổng cộng %5.</translation>
    </message>
    <message>
        <source>%1: disk %2 stays on its peg, and adds no moves.</source>
        <translation>%1: đĩa %2 nằm yên trên cọc, không thêm bước nào.</translation>
    </message>
    <message>
        <source>%1: with disk %2 going straight it takes %3, and by peg %4 it takes %5. Keep the smaller.</source>
        <translation>%1: đĩa %2 đi thẳng thì cần %3, vòng qua cọc %4 thì cần %5. Lấy số nhỏ hơn.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Đáp số: %1</translation>
    </message>
    <message>
        <source>No disks take no moves, so row 0 is all zeros. Each later row needs only the row above it.</source>
        <translation>Không có đĩa thì không tốn bước nào, nên dòng 0 toàn số 0. Mỗi dòng sau chỉ cần dòng ngay trên nó.</translation>
    </message>
    <message>
        <source>Row 0 is all zeros, and each later row needs only the row above it. S stands for the start position, and G for the goal.</source>
        <translation>Dòng 0 toàn số 0, và mỗi dòng sau chỉ cần dòng ngay trên nó. S là trạng thái đầu, G là trạng thái đích.</translation>
    </message>
    <message>
        <source>Row 0 is the base case</source>
        <translation>Dòng 0 là phần neo</translation>
    </message>
    <message>
        <source>The puzzle itself is the cell %1: %2.</source>
        <translation>Bài toán chính là ô %1: %2.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::WatchNarration</name>
    <message>
        <source>At the start</source>
        <translation>Trạng thái đầu</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Bước %1</translation>
    </message>
    <message>
        <source>No solution is shorter.</source>
        <translation>Không có lời giải nào ngắn hơn.</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Giải xong sau %1</translation>
    </message>
</context>
<context>
    <name>triptych::ui::hanoi::Words</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 bước</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s)</source>
        <translation>
            <numerusform>%n đĩa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s) to peg %1</source>
        <translation>
            <numerusform>%n đĩa sang cọc %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s) to the goal</source>
        <translation>
            <numerusform>%n đĩa về đích</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrange the disks as in the picture of the goal, in the fewest moves.</source>
        <translation>Hãy xếp các đĩa như trong hình đích, với ít bước nhất.</translation>
    </message>
    <message>
        <source>Blue-green (x)</source>
        <translation>Xanh (x)</translation>
    </message>
    <message>
        <source>Bring all the disks to peg %1 in the fewest moves.</source>
        <translation>Hãy đưa tất cả các đĩa về cọc %1 với ít bước nhất.</translation>
    </message>
    <message>
        <source>Brown (n)</source>
        <translation>Nâu (n)</translation>
    </message>
    <message>
        <source>Disk %1</source>
        <translation>Đĩa %1</translation>
    </message>
    <message>
        <source>Disk %1 goes from peg %2 to peg %3, clearing the way for disk %4 to go to peg %5.</source>
        <translation>Đĩa %1 đi từ cọc %2 sang cọc %3, dọn đường cho đĩa %4 sang cọc %5.</translation>
    </message>
    <message>
        <source>Disk %1 goes from peg %2 to peg %3, since its colour forbids going straight to peg %4.</source>
        <translation>Đĩa %1 đi từ cọc %2 sang cọc %3, vì màu của nó không cho đi thẳng sang cọc %4.</translation>
    </message>
    <message>
        <source>Disk %1 goes from peg %2 to peg %3, where it stays.</source>
        <translation>Đĩa %1 đi từ cọc %2 sang cọc %3 và nằm yên ở đó.</translation>
    </message>
    <message>
        <source>Disk %1 goes from peg %2 to peg %3.</source>
        <translation>Đĩa %1 đi từ cọc %2 sang cọc %3.</translation>
    </message>
    <message>
        <source>Disk %1 goes from peg %2 to peg %3: going straight to peg %4 would take more moves in all.</source>
        <translation>Đĩa %1 đi từ cọc %2 sang cọc %3: đi thẳng sang cọc %4 thì tổng số bước lại nhiều hơn.</translation>
    </message>
    <message>
        <source>Disk %1 is free to move</source>
        <translation>Đĩa %1 đã có đường đi</translation>
    </message>
    <message>
        <source>Disk %1: %2</source>
        <translation>Đĩa %1: %2</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Đích</translation>
    </message>
    <message numerus="yes">
        <source>Move %n disk(s) from peg %1 to peg %2 in the fewest moves.</source>
        <translation>
            <numerusform>Hãy chuyển %n đĩa từ cọc %1 sang cọc %2 với ít bước nhất.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pink (h)</source>
        <translation>Hồng (h)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Xuất phát</translation>
    </message>
    <message numerus="yes">
        <source>The shortest solution has %1 move(s).</source>
        <translation>
            <numerusform>Lời giải tối ưu có %1 bước.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start is already the goal, so no disk has to move.</source>
        <translation>Trạng thái đầu đã là đích, nên không đĩa nào phải chuyển.</translation>
    </message>
    <message>
        <source>White (t)</source>
        <translation>Trắng (t)</translation>
    </message>
    <message>
        <source>a blue-green disk moves only clockwise</source>
        <translation>đĩa xanh chỉ đi xuôi chiều kim đồng hồ</translation>
    </message>
    <message>
        <source>a brown disk moves only anticlockwise</source>
        <translation>đĩa nâu chỉ đi ngược chiều kim đồng hồ</translation>
    </message>
    <message>
        <source>a pink disk moves to any peg</source>
        <translation>đĩa hồng được sang cọc bất kì</translation>
    </message>
    <message>
        <source>a white disk moves only to a neighbouring peg</source>
        <translation>đĩa trắng chỉ sang cọc kề bên</translation>
    </message>
    <message>
        <source>to any peg</source>
        <translation>sang cọc bất kì</translation>
    </message>
</context>
</TS>
