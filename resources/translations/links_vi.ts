<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>triptych::ui::Tr</name>
    <message>
        <source>%1, at %2, is not joined. Pairs joined: %3 of %4; cells covered: %5 of %6.</source>
        <translation>Cặp %1, ở %2, chưa được nối. Số cặp đã nối: %3 trên %4; số ô phủ: %5 trên %6.</translation>
    </message>
    <message>
        <source>A complete search has ruled out every way of joining all the pairs and covering every cell.</source>
        <translation>Phép tìm kiếm đầy đủ đã loại trừ mọi cách nối hết các cặp điểm và phủ kín lưới.</translation>
    </message>
    <message>
        <source>A link leads off the board from %1.</source>
        <translation>Ô ở %1 nối ra ngoài lưới.</translation>
    </message>
    <message>
        <source>A path stops in the free cell at %1. Each must run from end to end.</source>
        <translation>Một đường đi dừng lại ở ô trống tại %1. Mỗi đường phải nối liền hai đầu mút.</translation>
    </message>
    <message>
        <source>At least one full cover</source>
        <translation>Ít nhất một cách phủ kín</translation>
    </message>
    <message numerus="yes">
        <source>Colour the board like a chessboard: it has %1 dark and %2 light cells. Paths alternate between the two, so with these ends at least %n cell(s) must stay empty.</source>
        <translation>
            <numerusform>Tô lưới như bàn cờ thì có %1 ô tối và %2 ô sáng. Đường đi luôn xen kẽ hai màu, nên với các đầu mút này phải có ít nhất %n ô bị bỏ trống.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Dễ</translation>
    </message>
    <message>
        <source>Every pair is joined, but the cell at %1 is empty. Cells covered: %2 of %3.</source>
        <translation>Mọi cặp điểm đều đã được nối, nhưng ô ở %1 còn trống. Số ô phủ: %2 trên %3.</translation>
    </message>
    <message>
        <source>Exactly one full cover</source>
        <translation>Đúng một cách phủ kín</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Cực khó</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Khó</translation>
    </message>
    <message>
        <source>Interrupted. A full cover may still exist.</source>
        <translation>Đã dừng giữa chừng. Vẫn có thể có cách phủ kín.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Vừa</translation>
    </message>
    <message>
        <source>No full cover</source>
        <translation>Không phủ kín được</translation>
    </message>
    <message>
        <source>No path can both enter and leave the cell at %1.</source>
        <translation>Không đường đi nào có thể vừa đi vào vừa đi ra khỏi ô ở %1.</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Chưa có kết luận</translation>
    </message>
    <message>
        <source>Other ends or obstacles cut the end of %1 at %2 off from its partner.</source>
        <translation>Các điểm khác hoặc vật cản ngăn cách điểm %1 ở %2 với điểm cùng cặp.</translation>
    </message>
    <message>
        <source>Paths branch or cross at %1. No cell may be used twice.</source>
        <translation>Đường đi rẽ nhánh hoặc cắt nhau ở %1. Không ô nào được dùng hai lần.</translation>
    </message>
    <message>
        <source>Several full covers</source>
        <translation>Nhiều cách phủ kín</translation>
    </message>
    <message numerus="yes">
        <source>The %1 pairs %2 must all pass through a gap of only %n cell(s): %3.</source>
        <translation>
            <numerusform>Cả %1 cặp %2 đều phải đi qua một khe chỉ có %n ô: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best answer found: %1.</source>
        <translation>Kết quả tốt nhất tìm được: %1.</translation>
    </message>
    <message>
        <source>The best possible answer: %1.</source>
        <translation>Kết quả tốt nhất có thể: %1.</translation>
    </message>
    <message>
        <source>The cell at %1 is blocked. No path enters it, and its number is 0.</source>
        <translation>Ô ở %1 bị chặn. Không đường nào được đi vào, và số của ô đó là 0.</translation>
    </message>
    <message>
        <source>The cell at %1 lies on a closed loop, which joins no pair.</source>
        <translation>Ô ở %1 nằm trên một vòng khép kín, không nối cặp điểm nào.</translation>
    </message>
    <message>
        <source>The cell at %1 links to %2, which does not link back.</source>
        <translation>Ô ở %1 nối sang ô ở %2, nhưng ô đó không nối lại.</translation>
    </message>
    <message>
        <source>The end of %1 at %2 has more than one link. No path passes through an end.</source>
        <translation>Đầu mút của %1 ở %2 có nhiều hơn một hướng nối. Đường đi không được xuyên qua đầu mút.</translation>
    </message>
    <message>
        <source>The ends of %1 and %2 alternate round the edge of the free cells, so their paths would have to cross.</source>
        <translation>Các đầu mút của %1 và %2 nằm xen kẽ quanh rìa vùng ô trống, nên hai đường đi buộc phải cắt nhau.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 crosses a wall.</source>
        <translation>Đoạn nối từ %1 đến %2 đi xuyên qua tường.</translation>
    </message>
    <message>
        <source>The pairs %1 cannot all be joined, even without the others: the gaps beside their ends are too narrow for the paths to get round each other.</source>
        <translation>Không thể nối đủ các cặp %1, kể cả khi bỏ các cặp khác: khe hở cạnh đầu mút của chúng quá hẹp nên các đường đi không vòng qua nhau được.</translation>
    </message>
    <message>
        <source>The part of the board from %1 to %2 cannot be covered, wherever paths enter and leave it.</source>
        <translation>Không thể phủ kín phần bảng từ %1 đến %2, dù các đường đi vào và ra ở đâu.</translation>
    </message>
    <message>
        <source>The path from %1 arrives at an end of %2, at %3. Only ends of one colour may be joined.</source>
        <translation>Đường đi từ %1 lại đến một đầu mút của %2, ở %3. Chỉ được nối hai đầu mút cùng màu.</translation>
    </message>
    <message>
        <source>The search ended with neither a cover nor a proof.</source>
        <translation>Việc tìm kiếm đã dừng mà chưa có cách phủ kín lẫn chứng minh.</translation>
    </message>
    <message>
        <source>The search for a second one did not finish.</source>
        <translation>Việc tìm cách thứ hai chưa xong.</translation>
    </message>
    <message>
        <source>There is no full cover. %1</source>
        <translation>Không thể phủ kín bảng. %1</translation>
    </message>
    <message>
        <source>There is no pair to cover the board with.</source>
        <translation>Không có cặp điểm nào để phủ lưới.</translation>
    </message>
    <message>
        <source>There was no time to grade it.</source>
        <translation>Không đủ thời gian để xếp độ khó.</translation>
    </message>
    <message>
        <source>Time ran out. A full cover may still exist: try a longer --time-limit.</source>
        <translation>Hết thời gian. Vẫn có thể có cách phủ kín: hãy thử tăng --time-limit.</translation>
    </message>
    <message numerus="yes">
        <source>Two of them differ in %n cell(s), from row %1, column %2.</source>
        <translation>
            <numerusform>Hai cách trong số đó khác nhau ở %n ô, kể từ dòng %1, cột %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>corners and only exits solve it.</source>
        <translation>chỉ cần xét các góc và các lối ra duy nhất.</translation>
    </message>
    <message>
        <source>every step can be seen at a glance.</source>
        <translation>bước nào cũng nhìn là thấy ngay.</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n long trial(s).</source>
        <translation>
            <numerusform>cần %n lần thử dài.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it takes %n short trial(s).</source>
        <translation>
            <numerusform>cần %n lần thử ngắn.</numerusform>
        </translation>
    </message>
    <message>
        <source>pairs %1/%2, cells %3/%4, score %5</source>
        <translation>%1/%2 cặp, %3/%4 ô, %5 điểm</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>dòng %1, cột %2</translation>
    </message>
    <message numerus="yes">
        <source>short reasons leave %n cell(s) unfinished.</source>
        <translation>
            <numerusform>các suy luận ngắn còn bỏ dở %n ô.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::BitsFigure</name>
    <message>
        <source>What each link adds</source>
        <translation>Giá trị của mỗi hướng nối</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::BoardNarration</name>
    <message>
        <source>This board is not finished. Place its pairs in Edit.</source>
        <translation>Bảng này chưa hoàn chỉnh. Hãy đặt các cặp điểm trong Chỉnh sửa.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::BoardViewPainter</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 tại %2</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::CoverInput</name>
    <message>
        <source>Every pair can be joined with every cell covered</source>
        <translation>Có thể nối mọi cặp và phủ mọi ô</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Không</translation>
    </message>
    <message>
        <source>Some pair or some cell must be left out</source>
        <translation>Phải bỏ lại một cặp hoặc một ô nào đó</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Có</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::CoverNarration</name>
    <message>
        <source>Can every pair be joined with no cell left empty? Decide before you look.</source>
        <translation>Có thể nối mọi cặp mà không để ô nào trống không? Hãy quyết định trước khi xem.</translation>
    </message>
    <message>
        <source>Is there a full cover?</source>
        <translation>Có phủ kín được không?</translation>
    </message>
    <message>
        <source>Not so.</source>
        <translation>Chưa đúng.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Đúng rồi!</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Đáp án</translation>
    </message>
    <message>
        <source>The solver has found neither a full cover nor a proof that there is none.</source>
        <translation>Bộ giải chưa tìm được cách phủ kín, cũng chưa chứng minh được là không có.</translation>
    </message>
    <message>
        <source>There is a full cover, and here it is.</source>
        <translation>Có cách phủ kín, và đây là cách đó.</translation>
    </message>
    <message>
        <source>There is no full cover.</source>
        <translation>Không có cách phủ kín.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::DrawingInput</name>
    <message>
        <source>A path never branches.</source>
        <translation>Đường đi không được rẽ nhánh.</translation>
    </message>
    <message>
        <source>A path never crosses a wall.</source>
        <translation>Đường đi không được xuyên qua tường.</translation>
    </message>
    <message>
        <source>A path never enters a blocked cell.</source>
        <translation>Đường đi không được vào ô bị chặn.</translation>
    </message>
    <message>
        <source>A path never passes through another colour&apos;s end.</source>
        <translation>Đường đi không được qua đầu mút của màu khác.</translation>
    </message>
    <message>
        <source>A path never uses a cell twice.</source>
        <translation>Đường đi không được dùng một ô hai lần.</translation>
    </message>
    <message>
        <source>A path stays on the board.</source>
        <translation>Đường đi không được ra ngoài bảng.</translation>
    </message>
    <message>
        <source>Draw a path</source>
        <translation>Vẽ một đường</translation>
    </message>
    <message>
        <source>Follow a hint</source>
        <translation>Làm theo gợi ý</translation>
    </message>
    <message>
        <source>Mark an edge</source>
        <translation>Đánh dấu một cạnh</translation>
    </message>
    <message>
        <source>Rub out a path</source>
        <translation>Xoá một đường</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::EditInput</name>
    <message>
        <source>An end cannot stand in a blocked cell.</source>
        <translation>Không thể đặt đầu mút vào ô bị chặn.</translation>
    </message>
    <message>
        <source>Block a cell</source>
        <translation>Chặn một ô</translation>
    </message>
    <message>
        <source>Blocked cells</source>
        <translation>Ô bị chặn</translation>
    </message>
    <message>
        <source>Empty the board; Undo brings the pairs back</source>
        <translation>Làm trống bảng; Hoàn tác sẽ lấy lại các cặp điểm</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Đầu mút</translation>
    </message>
    <message>
        <source>Free a cell</source>
        <translation>Bỏ chặn một ô</translation>
    </message>
    <message>
        <source>Move an end</source>
        <translation>Dời một đầu mút</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Đặt</translation>
    </message>
    <message>
        <source>Place a wall</source>
        <translation>Đặt tường</translation>
    </message>
    <message>
        <source>Place an end</source>
        <translation>Đặt một đầu mút</translation>
    </message>
    <message>
        <source>Remove a pair</source>
        <translation>Xoá một cặp điểm</translation>
    </message>
    <message>
        <source>Remove a wall</source>
        <translation>Bỏ tường</translation>
    </message>
    <message>
        <source>Remove all pairs</source>
        <translation>Xoá mọi cặp điểm</translation>
    </message>
    <message>
        <source>Remove an end</source>
        <translation>Xoá một đầu mút</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Tường</translation>
    </message>
    <message>
        <source>What a click puts on the board</source>
        <translation>Thứ được đặt lên bảng khi nhấp chuột</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::EditNarration</name>
    <message>
        <source>Click a cell to block it, or to free it.</source>
        <translation>Nhấp vào một ô để chặn hoặc bỏ chặn.</translation>
    </message>
    <message>
        <source>Click a cell to place the first end of %1.</source>
        <translation>Bấm vào một ô để đặt đầu thứ nhất của %1.</translation>
    </message>
    <message>
        <source>Click a cell to place the other end of %1.</source>
        <translation>Bấm vào một ô để đặt đầu còn lại của %1.</translation>
    </message>
    <message>
        <source>Click between two cells to place or remove a wall. By keys: Shift and an arrow.</source>
        <translation>Nhấp vào giữa hai ô để đặt hoặc bỏ tường. Bằng phím: Shift và phím mũi tên.</translation>
    </message>
    <message>
        <source>The arrow keys move this end, and Enter puts it down.</source>
        <translation>Dùng phím mũi tên để dời đầu mút này, nhấn Enter để đặt xuống.</translation>
    </message>
    <message>
        <source>The second is dotted.</source>
        <translation>Cách thứ hai được vẽ nét chấm.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::FillNarration</name>
    <message numerus="yes">
        <source>%n hole(s) left</source>
        <translation>
            <numerusform>Còn %n ô trống</numerusform>
        </translation>
    </message>
    <message>
        <source>Move the hole at %1</source>
        <translation>Dời ô trống ở %1</translation>
    </message>
    <message>
        <source>No hole is left. The answer was legal after every step, so a program can stop at any time.</source>
        <translation>Không còn ô trống. Sau mỗi bước kết quả đều hợp lệ, nên chương trình có thể dừng bất cứ lúc nào.</translation>
    </message>
    <message>
        <source>No holes left</source>
        <translation>Hết ô trống</translation>
    </message>
    <message>
        <source>No path can stretch. The corner of %1 flips from b to d, so the hole moves to b, as near to the hole h as it can get.</source>
        <translation>Không đường nào kéo được nữa. Góc của %1 lật từ b sang d, nên ô trống dời tới b, gần ô trống h nhất có thể.</translation>
    </message>
    <message>
        <source>Stretch over %1</source>
        <translation>Kéo giãn qua %1</translation>
    </message>
    <message>
        <source>Stretches and flips go no further. Triptych&apos;s solver also swaps links and solves small areas exactly.</source>
        <translation>Kéo và lật không giúp thêm được nữa. Thuật toán của Triptych còn hoán đổi các đoạn nối và giải chính xác từng vùng nhỏ.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Đáp án</translation>
    </message>
    <message numerus="yes">
        <source>The filling ends with %n hole(s).</source>
        <translation>
            <numerusform>Lấp xong vẫn còn %n ô trống.</numerusform>
        </translation>
    </message>
    <message>
        <source>The filling ends with none.</source>
        <translation>Lấp xong sẽ không còn ô nào.</translation>
    </message>
    <message>
        <source>The holes c and d lie beside the link from a to b, so %1 now goes a, c, d, b.</source>
        <translation>Hai ô trống c và d nằm dọc đoạn nối từ a tới b, nên %1 đổi thành a, c, d, b.</translation>
    </message>
    <message>
        <source>These are the routed paths. An empty cell is a hole, and the paths now grow over the holes.</source>
        <translation>Đây là các đường vừa tìm được. Bây giờ chúng sẽ được kéo dài để lấp các ô trống.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::HintDisplay</name>
    <message>
        <source>%1 has only one way to go on from here.</source>
        <translation>Từ đây %1 chỉ còn một lối đi tiếp.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Hãy nhìn %1.</translation>
    </message>
    <message>
        <source>No full cover goes on from it, but there is no short reason.</source>
        <translation>Từ đó không còn cách phủ kín nào, nhưng không có lí do ngắn gọn.</translation>
    </message>
    <message>
        <source>Nothing is forced here: the board can be finished in more than one way.</source>
        <translation>Ở đây không có bước bắt buộc: có nhiều cách hoàn thành bảng.</translation>
    </message>
    <message>
        <source>Press Hint again for the move.</source>
        <translation>Bấm Gợi ý lần nữa để đi bước này.</translation>
    </message>
    <message>
        <source>Press Hint again for the reason.</source>
        <translation>Bấm Gợi ý lần nữa để xem lí do.</translation>
    </message>
    <message>
        <source>Press Hint again to go back to there.</source>
        <translation>Bấm Gợi ý lần nữa để quay về chỗ đó.</translation>
    </message>
    <message>
        <source>Step %1 was a mistake, and there may be an earlier one.</source>
        <translation>Bước %1 là một sai lầm, và có thể còn sai lầm sớm hơn.</translation>
    </message>
    <message>
        <source>Suppose a path goes from %1 to %2.</source>
        <translation>Giả sử có đường đi từ %1 sang %2.</translation>
    </message>
    <message>
        <source>Suppose no path goes from %1 to %2.</source>
        <translation>Giả sử không có đường nào đi từ %1 sang %2.</translation>
    </message>
    <message numerus="yes">
        <source>That forces %n dotted link(s).</source>
        <translation>
            <numerusform>Điều đó kéo theo %n đoạn nối nét chấm.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mistake was at step %1.</source>
        <translation>Sai lầm đầu tiên là ở bước %1.</translation>
    </message>
    <message>
        <source>The solver found no full cover that goes on from step %1, but could not prove that there is none.</source>
        <translation>Bộ giải không tìm được cách phủ kín nào đi tiếp từ bước %1, nhưng chưa chứng minh được là không có.</translation>
    </message>
    <message>
        <source>Then %1 and %2 both need the cell %3.</source>
        <translation>Khi đó cả %1 và %2 đều cần ô %3.</translation>
    </message>
    <message>
        <source>Then %1 cannot be joined.</source>
        <translation>Khi đó không thể nối %1.</translation>
    </message>
    <message numerus="yes">
        <source>Then no path can cover the %n crossed cell(s).</source>
        <translation>
            <numerusform>Khi đó không đường nào phủ được %n ô bị gạch chéo.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no short reason for the next move. The solver has checked that it leads to a full cover.</source>
        <translation>Bước tiếp theo không có lí do ngắn gọn. Bộ giải đã kiểm tra rằng nó dẫn tới một cách phủ kín.</translation>
    </message>
    <message>
        <source>There was no time to tell whether this drawing can be completed, so the hint only follows the solver&apos;s best answer.</source>
        <translation>Không đủ thời gian để biết hình vẽ này có hoàn thành được không, nên gợi ý chỉ đi theo đáp án tốt nhất của bộ giải.</translation>
    </message>
    <message>
        <source>This board has no full cover, so the hint only follows the solver&apos;s best answer.</source>
        <translation>Bảng này không thể phủ kín, nên gợi ý chỉ đi theo đáp án tốt nhất của bộ giải.</translation>
    </message>
    <message>
        <source>This cell has only two open sides, so a path must use them both.</source>
        <translation>Ô này chỉ còn hai cạnh mở, nên đường đi phải dùng cả hai.</translation>
    </message>
    <message>
        <source>This drawing cannot be finished. Look at %1.</source>
        <translation>Hình vẽ này không thể hoàn thành được. Hãy nhìn %1.</translation>
    </message>
    <message>
        <source>This drawing may not be possible to finish. Look at %1.</source>
        <translation>Hình vẽ này có thể không hoàn thành được. Hãy nhìn %1.</translation>
    </message>
    <message>
        <source>This piece has only one way to go on from here.</source>
        <translation>Từ đây đoạn này chỉ còn một lối đi tiếp.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::LinksDescription</name>
    <message>
        <source>--%1 is for boards of up to %2x%2.</source>
        <translation>--%1 chỉ dùng cho lưới tối đa %2x%2.</translation>
    </message>
    <message>
        <source>A board of this size holds at most %1 blocked cells, and as many walls.</source>
        <translation>Lưới cỡ này có tối đa %1 ô bị chặn, và chừng ấy bức tường.</translation>
    </message>
    <message numerus="yes">
        <source>A board of this size holds at most %n pair(s).</source>
        <translation>
            <numerusform>Bảng cỡ này chứa được nhiều nhất %n cặp.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Bất kì</translation>
    </message>
    <message>
        <source>At least one</source>
        <translation>Ít nhất một</translation>
    </message>
    <message>
        <source>Blocked cells</source>
        <translation>Ô bị chặn</translation>
    </message>
    <message>
        <source>Choose --loose or --tight, not both.</source>
        <translation>Chỉ chọn một trong hai: --loose hoặc --tight.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Số cột</translation>
    </message>
    <message>
        <source>Connect the pairs</source>
        <translation>Nối điểm</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Độ khó</translation>
    </message>
    <message>
        <source>Exactly one (up to 14 × 14)</source>
        <translation>Đúng một (tối đa 14 × 14)</translation>
    </message>
    <message>
        <source>Exactly one solution can be proved only up to %1 × %1.</source>
        <translation>Chỉ chứng minh được lời giải duy nhất với bảng tối đa %1 × %1.</translation>
    </message>
    <message>
        <source>Loose, as in the contest</source>
        <translation>Uốn lượn, như trong đề thi</translation>
    </message>
    <message>
        <source>No board of that difficulty turned up. Try a larger board, fewer pairs or another seed.</source>
        <translation>Không tìm được lưới có độ khó đó. Hãy thử lưới lớn hơn, ít cặp hơn hoặc mã đề khác.</translation>
    </message>
    <message>
        <source>No board with exactly one solution turned up. Try more pairs, or leave their number open.</source>
        <translation>Không tìm được bảng nào có đúng một lời giải. Hãy tăng số cặp, hoặc để chương trình tự chọn số cặp.</translation>
    </message>
    <message>
        <source>Pairs (0 for automatic)</source>
        <translation>Số cặp (0 là tự động)</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Đường đi</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số dòng</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Số lời giải</translation>
    </message>
    <message>
        <source>This board has %1 pairs, so its cells are numbers. The task&apos;s own format has letters, for at most 26 pairs: ask for that with --pairs 26.</source>
        <translation>Bảng này có %1 cặp điểm nên các ô được ghi bằng số. Định dạng của đề bài dùng chữ cái, với nhiều nhất 26 cặp: hãy dùng --pairs 26 để có định dạng đó.</translation>
    </message>
    <message>
        <source>This board has blocked cells or walls, which the task&apos;s own format does not.</source>
        <translation>Lưới này có ô bị chặn hoặc tường, những thứ không có trong định dạng của đề bài.</translation>
    </message>
    <message>
        <source>Tight, as in a magazine</source>
        <translation>Căng, như trên tạp chí</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Tường</translation>
    </message>
    <message>
        <source>easy, medium or hard. It implies --unique.</source>
        <translation>easy (dễ), medium (vừa) hoặc hard (khó). Bao gồm cả --unique.</translation>
    </message>
    <message>
        <source>how long to search. The default is 10.</source>
        <translation>thời gian tìm kiếm tối đa. Mặc định là 10 giây.</translation>
    </message>
    <message>
        <source>how many blocked cells, up to a quarter of the area.</source>
        <translation>số ô bị chặn, tối đa một phần tư diện tích.</translation>
    </message>
    <message>
        <source>how many pairs. The default suits the size.</source>
        <translation>số cặp điểm. Mặc định tuỳ theo kích thước.</translation>
    </message>
    <message>
        <source>how many walls, up to a quarter of the area.</source>
        <translation>số bức tường, tối đa một phần tư diện tích.</translation>
    </message>
    <message>
        <source>insist on exactly one solution; up to 14x14.</source>
        <translation>bắt buộc có đúng một lời giải; tối đa 14x14.</translation>
    </message>
    <message>
        <source>paths are taut, as in a magazine. This is the default.</source>
        <translation>đường đi gọn, như trong tạp chí. Đây là mặc định.</translation>
    </message>
    <message>
        <source>paths wander and double back, as in the contest.</source>
        <translation>đường đi uốn lượn và gấp ngược lại, như trong đề thi.</translation>
    </message>
    <message>
        <source>rows and columns, or one number for a square. The default is 7.</source>
        <translation>số dòng và số cột, hoặc một số cho bảng vuông. Mặc định là 7.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::LinksKind</name>
    <message>
        <source>2 ≤ N ≤ 50, with at most 26 colours. Every board of the task has a full cover. Of its 50 tests, 10% have one pair, 20% have at most four, 30% have N ≤ 15, and the rest have no further limit.</source>
        <translation>2 ≤ N ≤ 50, có không quá 26 màu. Mọi bảng trong đề đều phủ kín được. Trong 50 test, 10% có một cặp điểm, 20% có không quá bốn cặp, 30% có N ≤ 15, số còn lại không có ràng buộc gì thêm.</translation>
    </message>
    <message>
        <source>A cell with two open sides uses both</source>
        <translation>Ô có hai cạnh mở phải dùng cả hai</translation>
    </message>
    <message>
        <source>A count that can rule out a full cover with no search.</source>
        <translation>Chỉ cần đếm cũng có thể biết bảng không phủ kín được.</translation>
    </message>
    <message>
        <source>A full cover?</source>
        <translation>Phủ kín được không?</translation>
    </message>
    <message>
        <source>A magazine puzzle, 12 × 12</source>
        <translation>Câu đố kiểu tạp chí, 12 × 12</translation>
    </message>
    <message>
        <source>A path may run alongside itself.</source>
        <translation>Một đường đi được phép chạy sát bên chính nó.</translation>
    </message>
    <message>
        <source>A rectangle with 40 numbered pairs</source>
        <translation>Bảng chữ nhật với 40 cặp đánh số</translation>
    </message>
    <message>
        <source>A stretch fills two neighbouring holes. A flip moves a hole diagonally, towards one that it can be filled with.</source>
        <translation>Một lần kéo lấp được hai ô trống kề nhau. Một lần lật dời ô trống theo đường chéo, về phía ô trống có thể lấp cùng nó.</translation>
    </message>
    <message>
        <source>An end with one way out must take it</source>
        <translation>Đầu mút chỉ có một lối thì phải đi lối đó</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Phím mũi tên</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Quay lui</translation>
    </message>
    <message>
        <source>Backtracking: go to the branch&apos;s end; compare the rules</source>
        <translation>Quay lui: tới cuối nhánh; so sánh các quy tắc</translation>
    </message>
    <message>
        <source>Backtracking: switch a pruning rule on or off</source>
        <translation>Quay lui: bật hoặc tắt một quy tắc cắt nhánh</translation>
    </message>
    <message>
        <source>Blocked cells</source>
        <translation>Ô bị chặn</translation>
    </message>
    <message>
        <source>Chessboard parity</source>
        <translation>Tô màu bàn cờ</translation>
    </message>
    <message>
        <source>Click a cell to see how its number is made. On a large board, zoom in.</source>
        <translation>Bấm vào một ô để xem cách tính số của ô đó. Với bảng lớn, hãy phóng to.</translation>
    </message>
    <message>
        <source>Click a marked cell, or point with an arrow key and press Enter. Any cell that leads to a full cover is right.</source>
        <translation>Bấm vào ô có dấu hỏi, hoặc chọn bằng phím mũi tên rồi nhấn Enter. Ô nào dẫn tới cách phủ kín cũng đúng.</translation>
    </message>
    <message>
        <source>Click to place an end, drag to move it, right-click to remove its pair. By keys: arrows, Enter and Delete.</source>
        <translation>Bấm để đặt đầu mút, kéo để dời, bấm chuột phải để xoá cả cặp. Bằng phím: mũi tên, Enter và Delete.</translation>
    </message>
    <message>
        <source>D, S, U</source>
        <translation>D, S, U</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Drag from a letter to its twin, or start on any cell. Right-click rubs a path out, and a click between two cells marks that edge as unused. By keys: arrows, and Enter to take hold.</source>
        <translation>Kéo từ một chữ cái tới chữ giống nó, hoặc bắt đầu ở ô bất kì. Nhấp chuột phải để xoá một đường; nhấp vào giữa hai ô để đánh dấu cạnh không dùng. Bằng phím: các mũi tên, và Enter để cầm.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Five colours, one solution</source>
        <translation>Năm màu, một lời giải</translation>
    </message>
    <message>
        <source>G goes straight across, and the ends of B are neighbours. R takes the long way round and covers all the other cells. Its first end links only to the right, which gives 2. The top right cell links down and left, which gives 4 + 8 = 12.</source>
        <translation>G đi thẳng sang ngang, còn hai đầu của B kề nhau. R đi đường vòng và phủ mọi ô còn lại. Đầu thứ nhất của R chỉ nối sang phải nên ghi 2. Ô trên cùng bên phải nối xuống và sang trái nên ghi 4 + 8 = 12.</translation>
    </message>
    <message>
        <source>How the answer was really found. Two paths want each shaded cell; grey links reach no end yet.</source>
        <translation>Cách đáp án thật sự được tìm ra. Ô tô đậm đang bị hai đường tranh nhau; đoạn màu xám chưa nối tới đầu mút nào.</translation>
    </message>
    <message>
        <source>How the program numbers the cells and finds each pair&apos;s ends.</source>
        <translation>Cách chương trình đánh số các ô và tìm hai đầu của mỗi cặp.</translation>
    </message>
    <message>
        <source>Join the two cells of each colour by a path that goes up, down, left and right.</source>
        <translation>Nối hai ô cùng màu bằng một đường đi theo các hướng lên, xuống, trái, phải.</translation>
    </message>
    <message>
        <source>Joining every pair and covering every cell scores 2. Anything less scores 1.5 × the share of pairs joined × the share of cells covered.</source>
        <translation>Nối mọi cặp và phủ mọi ô được 2 điểm. Nếu không, điểm bằng 1,5 × tỉ lệ cặp đã nối × tỉ lệ ô đã phủ.</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Tìm tiếp</translation>
    </message>
    <message>
        <source>Large boards: fill</source>
        <translation>Bảng lớn: lấp ô trống</translation>
    </message>
    <message>
        <source>Large boards: route</source>
        <translation>Bảng lớn: tìm đường</translation>
    </message>
    <message>
        <source>Let the class vote, then reveal.</source>
        <translation>Cho cả lớp biểu quyết rồi mở đáp án.</translation>
    </message>
    <message>
        <source>Lift the next or the previous path above the rest</source>
        <translation>Làm nổi đường đi kế tiếp hoặc liền trước</translation>
    </message>
    <message>
        <source>Look further ahead</source>
        <translation>Nhìn xa hơn</translation>
    </message>
    <message>
        <source>N lines of N numbers, separated by spaces. A cell&apos;s number is the sum of its links to its neighbours on the same path: 1 for up, 2 for right, 4 for down and 8 for left. A cell on no path has 0, and so do the ends of a pair that is not joined.</source>
        <translation>N dòng, mỗi dòng N số cách nhau bởi dấu cách. Số của một ô là tổng các hướng nối từ ô đó tới các ô kề trên cùng đường đi: lên 1, phải 2, xuống 4, trái 8. Ô không thuộc đường nào ghi 0, hai đầu của cặp không được nối cũng vậy.</translation>
    </message>
    <message>
        <source>N, C</source>
        <translation>N, C</translation>
    </message>
    <message>
        <source>Never cut a cell off</source>
        <translation>Đừng bỏ rơi ô nào</translation>
    </message>
    <message>
        <source>Never part a pair&apos;s ends</source>
        <translation>Đừng chia cắt hai đầu của một cặp</translation>
    </message>
    <message>
        <source>No cell is used twice, and no path passes through another colour&apos;s end.</source>
        <translation>Không ô nào được dùng hai lần, và không đường nào đi qua đầu mút của màu khác.</translation>
    </message>
    <message>
        <source>No full cover: a walled-in end</source>
        <translation>Không phủ kín được: đầu mút bị vây</translation>
    </message>
    <message>
        <source>No full cover: parity</source>
        <translation>Không phủ kín được: tính chẵn lẻ</translation>
    </message>
    <message>
        <source>No full cover: the pairs must cross</source>
        <translation>Không phủ kín được: hai cặp phải cắt nhau</translation>
    </message>
    <message>
        <source>P, Shift+P</source>
        <translation>P, Shift+P</translation>
    </message>
    <message>
        <source>Paths bid for cells until none is shared. Point at a cell to see how its price is made.</source>
        <translation>Các đường trả giá cho từng ô đến khi không còn ô dùng chung. Trỏ vào một ô để xem giá của nó được tính ra sao.</translation>
    </message>
    <message>
        <source>Paths that double back, 12 × 12</source>
        <translation>Những đường đi quay đầu, 12 × 12</translation>
    </message>
    <message>
        <source>Pruning pays, 7 × 7</source>
        <translation>Lợi ích của cắt nhánh, 7 × 7</translation>
    </message>
    <message>
        <source>Reading the input</source>
        <translation>Đọc dữ liệu vào</translation>
    </message>
    <message>
        <source>Route, then fill</source>
        <translation>Tìm đường rồi lấp</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+mũi tên</translation>
    </message>
    <message>
        <source>Switch a pruning rule off to see the search grow. The branches that it would have cut are dotted. Click the tree to go back to a guess.</source>
        <translation>Tắt một quy tắc cắt nhánh để thấy phép tìm kiếm phình ra. Những nhánh lẽ ra bị cắt được vẽ nét chấm. Nhấp vào cây để quay về một lần đoán.</translation>
    </message>
    <message>
        <source>The contest&apos;s largest, 50 × 50</source>
        <translation>Cỡ lớn nhất của đề thi, 50 × 50</translation>
    </message>
    <message>
        <source>The first line has N, the side of the grid. Each of the next N lines has N characters: a dot for an empty cell, or a capital letter for a colour. Each letter that occurs does so exactly twice.</source>
        <translation>Dòng đầu ghi N, là cạnh của bảng. N dòng tiếp theo, mỗi dòng có N kí tự: dấu chấm là ô trống, chữ cái in hoa là một màu. Mỗi chữ cái có mặt đều xuất hiện đúng hai lần.</translation>
    </message>
    <message>
        <source>The largest board, 160 × 160</source>
        <translation>Bảng lớn nhất, 160 × 160</translation>
    </message>
    <message>
        <source>The next cell</source>
        <translation>Ô tiếp theo</translation>
    </message>
    <message>
        <source>The output numbers</source>
        <translation>Các số trong kết quả</translation>
    </message>
    <message>
        <source>The problem is NP-complete, so no method is quick on every board. Several take turns, for at most 10 seconds.</source>
        <translation>Bài toán là NP-đầy đủ, nên không phương pháp nào nhanh trên mọi bảng. Nhiều phương pháp luân phiên chạy, tối đa 10 giây.</translation>
    </message>
    <message>
        <source>The real solver</source>
        <translation>Thuật toán của chương trình</translation>
    </message>
    <message>
        <source>The shortest path is a trap</source>
        <translation>Đường ngắn nhất là cái bẫy</translation>
    </message>
    <message>
        <source>The smallest board, 2 × 2</source>
        <translation>Bảng nhỏ nhất, 2 × 2</translation>
    </message>
    <message>
        <source>The task&apos;s example</source>
        <translation>Ví dụ của đề bài</translation>
    </message>
    <message>
        <source>Time and memory: O(N²), which is 2,500 cells at 50 × 50.</source>
        <translation>Thời gian và bộ nhớ: O(N²), tức 2.500 ô với bảng 50 × 50.</translation>
    </message>
    <message>
        <source>Time and memory: O(N²), which is 2,500 numbers at 50 × 50.</source>
        <translation>Thời gian và bộ nhớ: O(N²), tức 2.500 số với bảng 50 × 50.</translation>
    </message>
    <message>
        <source>Time: O(M) for M pairs once the cells are counted, so 26 steps at most. Memory: O(1).</source>
        <translation>Thời gian: O(M) với M cặp sau khi đã đếm ô, tức không quá 26 bước. Bộ nhớ: O(1).</translation>
    </message>
    <message>
        <source>Time: O(N² log N) for each path. Memory: O(N²). A round of 26 pairs at 50 × 50 takes about a million steps.</source>
        <translation>Thời gian: O(N² log N) cho mỗi đường. Bộ nhớ: O(N²). Một vòng với 26 cặp trên bảng 50 × 50 mất khoảng một triệu bước.</translation>
    </message>
    <message>
        <source>Time: O(N²) to find each of about N²/2 stretches, or 3 million steps at 50 × 50, and then the flips. Memory: O(N²).</source>
        <translation>Thời gian: O(N²) để tìm mỗi lần kéo trong khoảng N²/2 lần, tức 3 triệu bước với 50 × 50, chưa kể các lần lật. Bộ nhớ: O(N²).</translation>
    </message>
    <message>
        <source>Time: up to 3^(N²) nodes, each O(N²). Memory: O(N²). It usually finishes up to 9 × 9, and is hopeless at 50 × 50.</source>
        <translation>Thời gian: tới 3^(N²) nút, mỗi nút O(N²). Bộ nhớ: O(N²). Thường chạy xong với bảng tới 9 × 9, và vô vọng với 50 × 50.</translation>
    </message>
    <message>
        <source>Try a move, and see it fail</source>
        <translation>Thử một bước, và thấy nó sai</translation>
    </message>
    <message>
        <source>Try and Edit: move the cursor, with whatever it holds</source>
        <translation>Tự giải và Chỉnh sửa: dời con trỏ cùng thứ đang cầm</translation>
    </message>
    <message>
        <source>Try: mark an edge as unused. Edit: place or remove a wall</source>
        <translation>Tự giải: đánh dấu cạnh không dùng. Chỉnh sửa: đặt hoặc bỏ tường</translation>
    </message>
    <message>
        <source>Try: put the path back as it was</source>
        <translation>Tự giải: trả đường đi về như cũ</translation>
    </message>
    <message>
        <source>Try: rub out a path. Edit: remove a pair, or with Shift one end</source>
        <translation>Tự giải: xoá một đường. Chỉnh sửa: xoá một cặp, hoặc giữ Shift để xoá một đầu</translation>
    </message>
    <message>
        <source>Try: take hold of a path, or let go. Edit: place, pick up or put down an end</source>
        <translation>Tự giải: cầm hoặc thả một đường. Chỉnh sửa: đặt, nhấc hoặc thả một đầu mút</translation>
    </message>
    <message>
        <source>Two paths cannot share one gap</source>
        <translation>Hai đường không thể chung một khe</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Tường</translation>
    </message>
    <message>
        <source>Walls and blocked cells</source>
        <translation>Tường và ô bị chặn</translation>
    </message>
    <message>
        <source>With X of the M pairs joined and Y cells on their paths, ends included, the score is 2 if X = M and Y = N², and otherwise 1.5 × X/M × Y/N². An illegal answer scores 0: one with a crossing, a branch, a loop, a path that stops short or joins two colours, or a link that leaves the board or is not returned.</source>
        <translation>Nếu nối được X trong M cặp và các đường đi có Y ô, kể cả hai đầu, thì được 2 điểm khi X = M và Y = N², ngược lại được 1,5 × X/M × Y/N². Kết quả không hợp lệ được 0 điểm: có đường cắt nhau, rẽ nhánh, vòng kín, đường bỏ dở hoặc nối hai màu, hay có hướng nối ra ngoài bảng hoặc không được ô kề nối lại.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::LinksState</name>
    <message>
        <source>%1 needs its other end</source>
        <translation>%1 còn thiếu một đầu</translation>
    </message>
    <message>
        <source>A full cover may still exist.</source>
        <translation>Vẫn có thể tồn tại cách phủ kín.</translation>
    </message>
    <message>
        <source>Copy an address that opens this board at puzz.link</source>
        <translation>Sao chép địa chỉ để mở bảng này trên puzz.link</translation>
    </message>
    <message>
        <source>Copy as puzz.link</source>
        <translation>Sao chép dạng puzz.link</translation>
    </message>
    <message>
        <source>Full cover: 2 points</source>
        <translation>Phủ kín: 2 điểm</translation>
    </message>
    <message>
        <source>In Edit, click two cells to place a pair.</source>
        <translation>Trong Chỉnh sửa, bấm vào hai ô để đặt một cặp.</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Tìm tiếp</translation>
    </message>
    <message>
        <source>No full cover exists</source>
        <translation>Không thể phủ kín</translation>
    </message>
    <message>
        <source>No pairs yet</source>
        <translation>Chưa có cặp điểm nào</translation>
    </message>
    <message>
        <source>Search for up to a minute more, keeping the best so far</source>
        <translation>Tìm thêm tối đa một phút, giữ lại đáp án tốt nhất hiện có</translation>
    </message>
    <message>
        <source>Search stopped</source>
        <translation>Đã dừng tìm kiếm</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Đang tìm…</translation>
    </message>
    <message>
        <source>The best possible score is %1.</source>
        <translation>Điểm cao nhất có thể là %1.</translation>
    </message>
    <message>
        <source>The best score so far is %1.</source>
        <translation>Điểm cao nhất tới lúc này là %1.</translation>
    </message>
    <message>
        <source>The board has no answer yet.</source>
        <translation>Bảng này chưa có đáp án.</translation>
    </message>
    <message>
        <source>The board is solved as soon as every end has a partner.</source>
        <translation>Bảng sẽ được giải ngay khi mọi đầu mút đều đủ cặp.</translation>
    </message>
    <message>
        <source>The puzzle&apos;s puzz.link address is on the clipboard.</source>
        <translation>Đã chép địa chỉ puzz.link của câu đố vào bộ nhớ tạm.</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>Đã hết thời gian</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>%1 điểm</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::LinksTests</name>
    <message>
        <source>A crowded board, with ends side by side</source>
        <translation>Bảng dày đặc, các điểm nằm sát nhau</translation>
    </message>
    <message>
        <source>A large board with many pairs</source>
        <translation>Bảng lớn với nhiều cặp điểm</translation>
    </message>
    <message>
        <source>A rectangle</source>
        <translation>Bảng chữ nhật</translation>
    </message>
    <message>
        <source>A small board with a few pairs</source>
        <translation>Bảng nhỏ với vài cặp điểm</translation>
    </message>
    <message>
        <source>A small board with several pairs</source>
        <translation>Bảng nhỏ với nhiều cặp điểm</translation>
    </message>
    <message>
        <source>All 26 letters</source>
        <translation>Đủ 26 chữ cái</translation>
    </message>
    <message>
        <source>Blocked cells and walls</source>
        <translation>Ô cấm và tường</translation>
    </message>
    <message>
        <source>More than 26 pairs</source>
        <translation>Hơn 26 cặp điểm</translation>
    </message>
    <message>
        <source>N up to 15</source>
        <translation>N không quá 15</translation>
    </message>
    <message>
        <source>One pair on a large board</source>
        <translation>Một cặp điểm trên bảng lớn</translation>
    </message>
    <message>
        <source>One pair on a small board</source>
        <translation>Một cặp điểm trên bảng nhỏ</translation>
    </message>
    <message>
        <source>The largest board, with 26 pairs</source>
        <translation>Bảng lớn nhất, với 26 cặp điểm</translation>
    </message>
    <message>
        <source>The smallest boards</source>
        <translation>Các bảng nhỏ nhất</translation>
    </message>
    <message>
        <source>Up to four pairs on a large board</source>
        <translation>Tối đa bốn cặp điểm trên bảng lớn</translation>
    </message>
    <message>
        <source>Up to four pairs on a small board</source>
        <translation>Tối đa bốn cặp điểm trên bảng nhỏ</translation>
    </message>
    <message>
        <source>Your answers match a program that gives the sides other values. They are up 1, right 2, down 4 and left 8.</source>
        <translation>Các kết quả của em khớp với một chương trình gán giá trị khác cho các hướng. Đúng ra là lên 1, phải 2, xuống 4 và trái 8.</translation>
    </message>
    <message>
        <source>Your answers match a program that takes only shortest paths. A path may have to go the long way, to let another by or to cover every cell.</source>
        <translation>Các kết quả của em khớp với một chương trình chỉ chọn đường đi ngắn nhất. Một đường đi có thể phải đi vòng, để nhường chỗ cho đường khác hoặc để phủ kín mọi ô.</translation>
    </message>
    <message>
        <source>Your answers match a program that writes each link in only one of its two cells. Both must have it.</source>
        <translation>Các kết quả của em khớp với một chương trình chỉ ghi mỗi đoạn nối vào một trong hai ô của nó. Cả hai ô đều phải có.</translation>
    </message>
    <message>
        <source>Your answers match a program whose paths may pass through the ends of other colours.</source>
        <translation>Các kết quả của em khớp với một chương trình cho đường đi xuyên qua điểm của màu khác.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::NextCellInput</name>
    <message>
        <source>Asking the solver…</source>
        <translation>Đang hỏi bộ giải…</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::NextCellModel</name>
    <message>
        <source>No full cover goes your way.</source>
        <translation>Không cách phủ kín nào đi theo hướng em chọn.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Đúng rồi!</translation>
    </message>
    <message>
        <source>Your cell may be just as good; the solver cannot tell.</source>
        <translation>Ô em chọn có thể cũng tốt; bộ giải chưa kết luận được.</translation>
    </message>
    <message>
        <source>Your way cuts %1 off.</source>
        <translation>Hướng em chọn sẽ cô lập %1.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::NextCellNarration</name>
    <message>
        <source>Choose the cell where the marked path goes next.</source>
        <translation>Hãy chọn ô tiếp theo của đường đi được đánh dấu.</translation>
    </message>
    <message>
        <source>Right guesses</source>
        <translation>Đoán đúng</translation>
    </message>
    <message>
        <source>The paths are complete</source>
        <translation>Các đường đi đã xong</translation>
    </message>
    <message>
        <source>The questions begin once the solver has joined a pair.</source>
        <translation>Câu hỏi sẽ bắt đầu khi bộ giải nối được một cặp.</translation>
    </message>
    <message>
        <source>Where does %1 go next?</source>
        <translation>%1 đi tiếp tới đâu?</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Đoán sai</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::NumbersNarration</name>
    <message>
        <source>Row %1</source>
        <translation>Dòng %1</translation>
    </message>
    <message>
        <source>The cell at %1 has no link, so its number is 0.</source>
        <translation>Ô ở %1 không nối đi đâu, nên số của nó là 0.</translation>
    </message>
    <message>
        <source>The cell at %1 links %2 and %3, so its number is %4.</source>
        <translation>Ô ở %1 nối theo hướng %2 và hướng %3, nên số của nó là %4.</translation>
    </message>
    <message>
        <source>The end of %1 at %2 links only %3, so its number is %4.</source>
        <translation>Đầu mút %1 ở %2 chỉ nối theo hướng %3, nên số của nó là %4.</translation>
    </message>
    <message>
        <source>The output has a number for each cell: the sum of its links, with up 1, right 2, down 4 and left 8.</source>
        <translation>Kết quả có một số cho mỗi ô: tổng các hướng nối của ô đó, với lên 1, phải 2, xuống 4, trái 8.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::ParityFigure</name>
    <message>
        <source>Dark cells</source>
        <translation>Ô tối</translation>
    </message>
    <message>
        <source>Dark minus light</source>
        <translation>Ô tối trừ ô sáng</translation>
    </message>
    <message>
        <source>Dark pairs</source>
        <translation>Cặp tối</translation>
    </message>
    <message>
        <source>Light cells</source>
        <translation>Ô sáng</translation>
    </message>
    <message>
        <source>Light pairs</source>
        <translation>Cặp sáng</translation>
    </message>
    <message>
        <source>Mixed pairs</source>
        <translation>Cặp khác màu</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Cả bảng</translation>
    </message>
    <message>
        <source>The paths</source>
        <translation>Các đường đi</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::ParityNarration</name>
    <message>
        <source>%1 has a dark end and a light one, so its path covers as many of each, whichever way it goes.</source>
        <translation>%1 có một đầu tối và một đầu sáng, nên dù đi lối nào, đường của nó cũng phủ số ô tối bằng số ô sáng.</translation>
    </message>
    <message>
        <source>Both ends of %1 are dark, so its path covers one more dark cell than light, whichever way it goes.</source>
        <translation>Hai đầu của %1 đều tối, nên dù đi lối nào, đường của nó cũng phủ số ô tối nhiều hơn ô sáng đúng một ô.</translation>
    </message>
    <message>
        <source>Both ends of %1 are light, so its path covers one more light cell than dark, whichever way it goes.</source>
        <translation>Hai đầu của %1 đều sáng, nên dù đi lối nào, đường của nó cũng phủ số ô sáng nhiều hơn ô tối đúng một ô.</translation>
    </message>
    <message>
        <source>Colour the grid like a chessboard. Every path then alternates between dark and light cells.</source>
        <translation>Tô bảng như bàn cờ vua. Khi đó mọi đường đi đều xen kẽ ô tối và ô sáng.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>So sánh</translation>
    </message>
    <message>
        <source>Do the colours add up?</source>
        <translation>Số ô hai màu có khớp không?</translation>
    </message>
    <message>
        <source>Parity allows a full cover</source>
        <translation>Tính chẵn lẻ không cản việc phủ kín</translation>
    </message>
    <message>
        <source>Parity forbids a full cover</source>
        <translation>Không thể phủ kín do tính chẵn lẻ</translation>
    </message>
    <message>
        <source>The board has %1 dark cells and %2 light ones. Dark minus light, a full cover must come to %3.</source>
        <translation>Bảng có %1 ô tối và %2 ô sáng. Muốn phủ kín, số ô tối trừ số ô sáng phải bằng %3.</translation>
    </message>
    <message>
        <source>The board: %1</source>
        <translation>Cả bảng: %1</translation>
    </message>
    <message>
        <source>The counts agree, so parity allows a full cover. That alone does not promise one.</source>
        <translation>Hai số bằng nhau, nên tính chẵn lẻ không cấm phủ kín. Nhưng chừng đó chưa bảo đảm là phủ kín được.</translation>
    </message>
    <message numerus="yes">
        <source>The paths come to %1 but the board to %2. With every pair joined, at least %n cell(s) must stay empty.</source>
        <translation>
            <numerusform>Các đường đi cho %1 nhưng cả bảng cần %2. Khi nối mọi cặp, ít nhất %n ô phải để trống.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::ReadingNarration</name>
    <message numerus="yes">
        <source>%1 of %n cell(s) read</source>
        <translation>
            <numerusform>Đã đọc %1 trong %n ô</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell %1, at %2, is blocked. The task itself has no such cells.</source>
        <translation>Ô %1, ở %2, là ô bị chặn. Đề bài gốc không có loại ô này.</translation>
    </message>
    <message>
        <source>Cell %1, at %2, is empty.</source>
        <translation>Ô %1, ở %2, là ô trống.</translation>
    </message>
    <message>
        <source>Cell %1, at %2, is the first end of %3. One tip of its path starts here.</source>
        <translation>Ô %1, ở %2, là đầu thứ nhất của %3. Một đầu của đường đi xuất phát từ đây.</translation>
    </message>
    <message>
        <source>Cell %1, at %2, is the second end of %3. The two tips will grow until they meet.</source>
        <translation>Ô %1, ở %2, là đầu thứ hai của %3. Hai đầu sẽ mọc dài ra đến khi gặp nhau.</translation>
    </message>
    <message>
        <source>The input is the size n, and then n lines of n characters: a dot for an empty cell, and a letter for an end.</source>
        <translation>Dữ liệu vào gồm kích thước n, rồi n dòng, mỗi dòng n kí tự: dấu chấm là ô trống, chữ cái là một đầu mút.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::ReplayNarration</name>
    <message>
        <source>%1 pushes through, and the paths in its way are laid again if they fit.</source>
        <translation>%1 chen qua, và các đường bị nó cắt được nối lại nếu còn lối.</translation>
    </message>
    <message>
        <source>%1 takes a short route through empty cells.</source>
        <translation>%1 đi một đường ngắn qua các ô trống.</translation>
    </message>
    <message>
        <source>%1 takes its cheapest route, even over other paths.</source>
        <translation>%1 đi theo đường rẻ nhất, kể cả khi đè lên đường khác.</translation>
    </message>
    <message numerus="yes">
        <source>(%1 step(s) left out before this.)</source>
        <translation>
            <numerusform>(Đã lược bớt %1 bước trước bước này.)</numerusform>
        </translation>
    </message>
    <message>
        <source>A SAT solver</source>
        <translation>Bộ giải SAT</translation>
    </message>
    <message>
        <source>A diagonal sweep</source>
        <translation>Quét theo đường chéo</translation>
    </message>
    <message>
        <source>A path is pushed sideways over two empty cells, one of them %1.</source>
        <translation>Một đường được đẩy sang bên để phủ hai ô trống, trong đó có ô ở %1.</translation>
    </message>
    <message>
        <source>A path moves into %1 and frees another cell, so the hole wanders in search of a partner.</source>
        <translation>Một đường chuyển vào %1 và nhả ra ô khác, nhờ vậy ô trống di chuyển để tìm ô ghép đôi.</translation>
    </message>
    <message>
        <source>Advance to %1</source>
        <translation>Tiến tới %1</translation>
    </message>
    <message>
        <source>Contested cells</source>
        <translation>Ô tranh chấp</translation>
    </message>
    <message>
        <source>Contested cells now cost more, so %1 looks for its cheapest route again.</source>
        <translation>Các ô tranh chấp đã tăng giá, nên %1 tìm lại đường rẻ nhất.</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Ô trống</translation>
    </message>
    <message>
        <source>Exhaustive search</source>
        <translation>Vét cạn</translation>
    </message>
    <message>
        <source>Filling</source>
        <translation>Lấp đầy</translation>
    </message>
    <message>
        <source>Go back to %1</source>
        <translation>Lùi về %1</translation>
    </message>
    <message>
        <source>Guess at %1</source>
        <translation>Đoán ở %1</translation>
    </message>
    <message>
        <source>Links near %1 are swapped, so that the empty cells can move on.</source>
        <translation>Các đoạn nối gần %1 được hoán đổi để ô trống có thể đi tiếp.</translation>
    </message>
    <message>
        <source>Move the hole at %1</source>
        <translation>Dời ô trống ở %1</translation>
    </message>
    <message>
        <source>No gap is too crowded now, so the paths are spread out until they share no cell.</source>
        <translation>Không còn khe nào quá chật, nên các đường được dàn ra cho tới khi hết chồng lấn.</translation>
    </message>
    <message>
        <source>Pack, then fill</source>
        <translation>Xếp đường rồi lấp đầy</translation>
    </message>
    <message>
        <source>Push %1 through</source>
        <translation>%1 chen qua</translation>
    </message>
    <message>
        <source>Relax at %1</source>
        <translation>Nới lỏng ở %1</translation>
    </message>
    <message>
        <source>Repair round %1</source>
        <translation>Sửa quanh %1</translation>
    </message>
    <message>
        <source>Route %1</source>
        <translation>Tìm đường cho %1</translation>
    </message>
    <message>
        <source>Route %1 again</source>
        <translation>Tìm lại đường cho %1</translation>
    </message>
    <message>
        <source>Route, then fill</source>
        <translation>Tìm đường rồi lấp</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Tìm đường</translation>
    </message>
    <message>
        <source>SAT finds that a path must double back near %1, and allows it.</source>
        <translation>SAT nhận thấy một đường phải quay đầu gần %1, và cho phép điều đó.</translation>
    </message>
    <message>
        <source>SAT proposes links</source>
        <translation>SAT đề xuất cách nối</translation>
    </message>
    <message>
        <source>SAT proposes links that fit at every cell. Any closed loops among them are then forbidden.</source>
        <translation>SAT đề xuất cách nối hợp lệ ở từng ô. Nếu có vòng kín thì các vòng đó sẽ bị cấm.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Spread the paths out</source>
        <translation>Dàn các đường ra</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Giải lại</translation>
    </message>
    <message>
        <source>Stretch over %1</source>
        <translation>Kéo giãn qua %1</translation>
    </message>
    <message>
        <source>Swap links at %1</source>
        <translation>Đổi cách nối ở %1</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Đáp án</translation>
    </message>
    <message>
        <source>The area round %1 is solved exactly, with the rest held fixed.</source>
        <translation>Vùng quanh %1 được giải chính xác, phần còn lại giữ nguyên.</translation>
    </message>
    <message>
        <source>The replay appears once the solver has found an answer.</source>
        <translation>Diễn biến sẽ hiện ra khi bộ giải tìm được đáp án.</translation>
    </message>
    <message>
        <source>The search has chosen links as far as %1.</source>
        <translation>Phép tìm kiếm đã chọn cách nối tới %1.</translation>
    </message>
    <message>
        <source>The search meets a dead end, and goes back to %1.</source>
        <translation>Phép tìm kiếm gặp ngõ cụt và lùi về %1.</translation>
    </message>
    <message>
        <source>The solver tries several methods. This is what the one that found the answer did.</source>
        <translation>Bộ giải thử nhiều phương pháp. Đây là diễn biến của phương pháp đã tìm ra đáp án.</translation>
    </message>
    <message>
        <source>The sweep guesses a link at %1, and draws every link that is forced.</source>
        <translation>Phép quét đoán một đoạn nối ở %1, rồi vẽ mọi đoạn nối bắt buộc.</translation>
    </message>
    <message>
        <source>The sweep needed no guess: if no path doubles back, every link is forced.</source>
        <translation>Phép quét không cần đoán: nếu không đường nào quay đầu thì mọi đoạn nối đều bắt buộc.</translation>
    </message>
    <message>
        <source>This attempt is getting nowhere, so the solver starts afresh.</source>
        <translation>Lần thử này không tiến triển, nên bộ giải làm lại từ đầu.</translation>
    </message>
    <message>
        <source>This is the solver&apos;s answer.</source>
        <translation>Đây là đáp án của bộ giải.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::ReviewNarration</name>
    <message>
        <source>Every pair is joined and every cell is covered.</source>
        <translation>Mọi cặp đã được nối và mọi ô đã được phủ.</translation>
    </message>
    <message>
        <source>The first fault</source>
        <translation>Lỗi đầu tiên</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Điểm số</translation>
    </message>
    <message>
        <source>The student&apos;s answer is drawn a path at a time, as far as it keeps the rules.</source>
        <translation>Bài làm của học sinh được vẽ lại từng đường, cho tới chỗ còn đúng luật.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::RouteModel</name>
    <message>
        <source>%1 (history)</source>
        <translation>%1 (history)</translation>
    </message>
    <message>
        <source>%1 (toll of %2)</source>
        <translation>%1 (toll của %2)</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::RouteNarration</name>
    <message>
        <source>%1 is walled in, and gets no path.</source>
        <translation>%1 bị vây kín nên không có đường đi.</translation>
    </message>
    <message>
        <source>%1 sees the price of each cell: 1, and a toll of 1 for each path in it.</source>
        <translation>%1 xem giá của từng ô: 1, cộng thêm phí toll bằng 1 cho mỗi đường đi qua ô đó.</translation>
    </message>
    <message>
        <source>%1 shares a cell, so its path is ripped up.</source>
        <translation>%1 đang dùng chung ô, nên đường của nó bị gỡ.</translation>
    </message>
    <message>
        <source>%1 takes its cheapest path, which costs %2.</source>
        <translation>%1 đi đường rẻ nhất, tổng giá là %2.</translation>
    </message>
    <message numerus="yes">
        <source>After %n round(s) no cell is shared.</source>
        <translation>
            <numerusform>Sau %n vòng không còn ô dùng chung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cells are still shared after %n round(s).</source>
        <translation>
            <numerusform>Sau %n vòng vẫn còn ô dùng chung.</numerusform>
        </translation>
    </message>
    <message>
        <source>First only join the pairs, and leave the empty cells for later. Paths may overlap, but pay for it.</source>
        <translation>Trước hết chỉ nối các cặp, ô trống để sau. Các đường được chồng lên nhau, nhưng phải trả giá.</translation>
    </message>
    <message>
        <source>No cell is shared, so these paths are a legal answer. Next they grow over the empty cells.</source>
        <translation>Không còn ô dùng chung, nên các đường này là một kết quả hợp lệ. Tiếp theo chúng sẽ lấp các ô trống.</translation>
    </message>
    <message>
        <source>No paths yet</source>
        <translation>Chưa có đường nào</translation>
    </message>
    <message>
        <source>No two paths want the same cell here. Try the example “Route, then fill”.</source>
        <translation>Ở đây không có hai đường nào tranh một ô. Hãy thử ví dụ “Tìm đường rồi lấp”.</translation>
    </message>
    <message>
        <source>Raise the prices</source>
        <translation>Tăng giá</translation>
    </message>
    <message>
        <source>Rip up %1</source>
        <translation>Gỡ đường của %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Vòng %1</translation>
    </message>
    <message>
        <source>Route %1</source>
        <translation>Tìm đường cho %1</translation>
    </message>
    <message>
        <source>Shared cells</source>
        <translation>Số ô dùng chung</translation>
    </message>
    <message>
        <source>The history of each shared cell rises by 1, and so does the toll between each two paths that meet.</source>
        <translation>history của mỗi ô dùng chung tăng 1, và toll giữa mỗi hai đường chồng nhau cũng tăng 1.</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Vòng cuối</translation>
    </message>
    <message>
        <source>The marked cell costs %1.</source>
        <translation>Giá của ô được đánh dấu là %1.</translation>
    </message>
    <message>
        <source>The prices for %1</source>
        <translation>Giá các ô đối với %1</translation>
    </message>
    <message>
        <source>The rounds have run out. Paths that still share a cell are dropped until the rest are legal.</source>
        <translation>Đã hết số vòng. Các đường còn dùng chung ô bị bỏ bớt đến khi phần còn lại hợp lệ.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::SearchFigure</name>
    <message>
        <source>Branches %1 to %2</source>
        <translation>Nhánh %1 đến %2</translation>
    </message>
    <message>
        <source>Nodes in the whole search</source>
        <translation>Tổng số nút phải duyệt</translation>
    </message>
    <message>
        <source>The tree of guesses</source>
        <translation>Cây các lần đoán</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::SearchInput</name>
    <message>
        <source>Branch&apos;s end</source>
        <translation>Cuối nhánh</translation>
    </message>
    <message>
        <source>Compare rules</source>
        <translation>So sánh</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Ngõ cụt</translation>
    </message>
    <message>
        <source>Give up when an empty cell has fewer than two open sides</source>
        <translation>Bỏ nhánh khi một ô trống còn chưa tới hai phía mở</translation>
    </message>
    <message>
        <source>Give up when no empty cells connect a pair</source>
        <translation>Bỏ nhánh khi không còn dãy ô trống nào nối được một cặp</translation>
    </message>
    <message>
        <source>Give up when no pair can both enter and leave an empty region</source>
        <translation>Bỏ nhánh khi không cặp nào vừa vào vừa ra được một vùng trống</translation>
    </message>
    <message>
        <source>Go on until a rule gives the branch up, or the board is solved</source>
        <translation>Chạy tiếp đến khi một quy tắc cắt nhánh này, hoặc giải xong bảng</translation>
    </message>
    <message>
        <source>Show how large the whole search is with each rule and without it</source>
        <translation>Xem cả phép tìm kiếm lớn cỡ nào khi có và khi không có từng quy tắc</translation>
    </message>
    <message>
        <source>Stranded pairs</source>
        <translation>Cặp bị cô lập</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Vùng bị kín</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::SearchNarration</name>
    <message>
        <source>Backtracking grows the tip that has the fewest ways, and takes moves back when it gets stuck.</source>
        <translation>Quay lui luôn kéo dài đầu đường có ít lối đi nhất, và rút lại các bước khi bế tắc.</translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation>Trước bước đầu tiên</translation>
    </message>
    <message>
        <source>Nodes so far</source>
        <translation>Số nút đã duyệt</translation>
    </message>
    <message>
        <source>Open guesses</source>
        <translation>Số nhánh đang thử</translation>
    </message>
    <message>
        <source>The rules save nothing here. Try the example “Pruning pays”.</source>
        <translation>Ở bảng này các quy tắc không bớt được nút nào. Hãy thử ví dụ “Lợi ích của cắt nhánh”.</translation>
    </message>
    <message>
        <source>The search goes on, but it is too long to show.</source>
        <translation>Phép tìm kiếm còn tiếp tục, nhưng quá dài để hiển thị.</translation>
    </message>
    <message>
        <source>With all the rules on, the search would never have come here.</source>
        <translation>Nếu bật đủ các quy tắc, phép tìm kiếm đã không phải tới đây.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::SearchWords</name>
    <message>
        <source>%1 is stranded</source>
        <translation>%1 bị cô lập</translation>
    </message>
    <message>
        <source>%1 is stuck</source>
        <translation>%1 bế tắc</translation>
    </message>
    <message>
        <source>All three rules</source>
        <translation>Đủ ba quy tắc</translation>
    </message>
    <message>
        <source>Cells left empty</source>
        <translation>Còn ô trống</translation>
    </message>
    <message>
        <source>Dead end at %1</source>
        <translation>Ngõ cụt ở %1</translation>
    </message>
    <message>
        <source>Dead end: %1 has fewer than two exits, so no path could both enter and leave it.</source>
        <translation>Ngõ cụt: %1 có ít hơn hai lối ra vào, nên không đường nào vừa vào vừa ra được.</translation>
    </message>
    <message>
        <source>Dead-end rule alone</source>
        <translation>Chỉ xét ngõ cụt</translation>
    </message>
    <message>
        <source>Every pair is joined, but the marked cells are empty, so this is no full cover.</source>
        <translation>Mọi cặp đã được nối nhưng các ô đánh dấu còn trống, nên chưa phải phủ kín.</translation>
    </message>
    <message>
        <source>Everything has been tried, which proves that the board has no full cover.</source>
        <translation>Đã thử mọi khả năng, chứng tỏ bảng này không thể phủ kín.</translation>
    </message>
    <message>
        <source>Forced move: %1 can only go to %2.</source>
        <translation>Bước bắt buộc: %1 chỉ có thể đi tới %2.</translation>
    </message>
    <message>
        <source>Forced: %1 to %2</source>
        <translation>Bắt buộc: %1 tới %2</translation>
    </message>
    <message>
        <source>Guess %3 of %4: %1 tries %2.</source>
        <translation>Đoán lối %3 trong %4: %1 thử %2.</translation>
    </message>
    <message>
        <source>Guess: %1 to %2</source>
        <translation>Đoán: %1 tới %2</translation>
    </message>
    <message>
        <source>No dead-end rule</source>
        <translation>Bỏ xét ngõ cụt</translation>
    </message>
    <message>
        <source>No full cover</source>
        <translation>Không phủ kín được</translation>
    </message>
    <message>
        <source>No region rule</source>
        <translation>Bỏ xét vùng</translation>
    </message>
    <message>
        <source>No rules at all</source>
        <translation>Không cắt nhánh</translation>
    </message>
    <message>
        <source>No stranded rule</source>
        <translation>Bỏ xét cô lập</translation>
    </message>
    <message>
        <source>Only its first %1 steps are shown.</source>
        <translation>Chỉ hiện %1 bước đầu.</translation>
    </message>
    <message>
        <source>Region rule alone</source>
        <translation>Chỉ xét vùng</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Đã giải xong</translation>
    </message>
    <message>
        <source>Solved: every pair is joined and every cell is covered.</source>
        <translation>Đã giải xong: mọi cặp đã được nối và mọi ô đã được phủ.</translation>
    </message>
    <message>
        <source>Stranded pair: no region of empty cells touches both tips of %1.</source>
        <translation>Cặp bị cô lập: không vùng trống nào kề cả hai đầu của %1.</translation>
    </message>
    <message>
        <source>Stranded rule alone</source>
        <translation>Chỉ xét cô lập</translation>
    </message>
    <message>
        <source>Stuck: the tip of %1 at %2 has nowhere to go.</source>
        <translation>Bế tắc: đầu đường %1 ở %2 không còn lối đi.</translation>
    </message>
    <message numerus="yes">
        <source>The search finds a full cover in %1 node(s).</source>
        <translation>
            <numerusform>Phép tìm kiếm phủ kín được bảng sau %1 nút.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search is still unfinished after %1 node(s).</source>
        <translation>
            <numerusform>Sau %1 nút, phép tìm kiếm vẫn chưa xong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search rules out a full cover in %1 node(s).</source>
        <translation>
            <numerusform>Sau %1 nút, phép tìm kiếm kết luận không thể phủ kín.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo: %1 from %2</source>
        <translation>Hoàn tác: %1 rời %2</translation>
    </message>
    <message>
        <source>Undo: %1 leaves %2, and has no other way to try.</source>
        <translation>Hoàn tác: %1 rút khỏi %2 và không còn lối nào khác để thử.</translation>
    </message>
    <message>
        <source>Undo: %1 leaves %2, and will try its next way.</source>
        <translation>Hoàn tác: %1 rút khỏi %2 và sẽ thử lối kế tiếp.</translation>
    </message>
    <message>
        <source>Unreachable region</source>
        <translation>Vùng không tới được</translation>
    </message>
    <message>
        <source>Unreachable region: no pair touches the marked cells with both its tips, so none could cover them.</source>
        <translation>Vùng không tới được: không cặp nào có cả hai đầu kề các ô được đánh dấu, nên không phủ được chúng.</translation>
    </message>
    <message>
        <source>cells left</source>
        <translation>thừa ô</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>ngõ cụt</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>giải xong</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>cô lập</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>bế tắc</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>vùng kín</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::TimelineModel</name>
    <message>
        <source>%1 goes %2 to %3.</source>
        <translation>%1 đi theo hướng %2 tới %3.</translation>
    </message>
    <message>
        <source>%1 goes to %2, and cuts the path of %3.</source>
        <translation>%1 đi tới %2 và cắt đứt đường của %3.</translation>
    </message>
    <message>
        <source>%1 is taken back to %2.</source>
        <translation>%1 được rút về %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches its other end: a path of %n cell(s).</source>
        <translation>
            <numerusform>%1 tới đầu bên kia: đường đi dài %n ô.</numerusform>
        </translation>
    </message>
    <message>
        <source>A link is drawn from %1 to %2.</source>
        <translation>Vẽ đoạn nối từ %1 tới %2.</translation>
    </message>
    <message>
        <source>That joins %1.</source>
        <translation>Vậy là đã nối xong %1.</translation>
    </message>
    <message>
        <source>The cross between %1 and %2 is removed.</source>
        <translation>Dấu gạch giữa %1 và %2 được bỏ đi.</translation>
    </message>
    <message>
        <source>The edge from %1 to %2 is marked as unused.</source>
        <translation>Cạnh giữa %1 và %2 được đánh dấu là không dùng.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is rubbed out.</source>
        <translation>Đoạn nối từ %1 tới %2 bị xoá.</translation>
    </message>
    <message>
        <source>The path of %1 is rubbed out.</source>
        <translation>Đường đi của %1 bị xoá.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::TimelineNarration</name>
    <message>
        <source>%1 back to %2</source>
        <translation>%1 lùi về %2</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Gạch</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Nối</translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation>Đường %1</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Xoá</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::TryNarration</name>
    <message numerus="yes">
        <source>%n cell(s) still empty</source>
        <translation>
            <numerusform>Còn %n ô trống</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut off: %1</source>
        <translation>Bị cô lập: %1</translation>
    </message>
    <message>
        <source>Draw %1 to its other end. Go back along it to shorten it.</source>
        <translation>Kéo %1 tới đầu bên kia. Kéo ngược lại để rút ngắn.</translation>
    </message>
    <message>
        <source>Draw a fragment, which takes the colour of the path that reaches it. Going along a link rubs it out.</source>
        <translation>Hãy vẽ một đoạn rời; nó sẽ mang màu của đường nối tới nó. Đi dọc một đoạn nối sẽ xoá đoạn đó.</translation>
    </message>
    <message>
        <source>Draw a path from each letter to its twin, and leave no cell empty.</source>
        <translation>Vẽ đường nối mỗi chữ cái với chữ giống nó, và đừng để ô nào trống.</translation>
    </message>
    <message>
        <source>Every pair is joined, but only a full cover scores 2.</source>
        <translation>Mọi cặp đã được nối, nhưng phải phủ kín mới được 2 điểm.</translation>
    </message>
    <message>
        <source>Full cover: 2 points</source>
        <translation>Phủ kín: 2 điểm</translation>
    </message>
    <message>
        <source>No answer scores more. Well done!</source>
        <translation>Không đáp án nào cao điểm hơn. Giỏi lắm!</translation>
    </message>
    <message>
        <source>No free cells lead from end to end.</source>
        <translation>Không còn dãy ô trống nào nối hai đầu.</translation>
    </message>
    <message>
        <source>Now %1 cannot be joined.</source>
        <translation>Giờ thì không nối được %1 nữa.</translation>
    </message>
    <message>
        <source>The arrow keys draw %1, and Enter lets go.</source>
        <translation>Dùng phím mũi tên để vẽ %1, nhấn Enter để thả.</translation>
    </message>
    <message>
        <source>The best possible score</source>
        <translation>Điểm cao nhất có thể</translation>
    </message>
    <message>
        <source>This board has no full cover. The solver&apos;s best score is %1.</source>
        <translation>Bảng này không thể phủ kín. Điểm cao nhất của bộ giải là %1.</translation>
    </message>
    <message>
        <source>This board has no full cover. Well done!</source>
        <translation>Bảng này không thể phủ kín. Giỏi lắm!</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Đến lượt em</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::WatchNarration</name>
    <message>
        <source>At the end: a full cover, for 2 points.</source>
        <translation>Kết quả cuối: phủ kín, được 2 điểm.</translation>
    </message>
    <message>
        <source>Join each pair with a path, so that no paths cross and no cell stays empty.</source>
        <translation>Nối mỗi cặp bằng một đường đi, sao cho các đường không cắt nhau và không ô nào trống.</translation>
    </message>
    <message>
        <source>No answer joins every pair and covers every cell. Play to see the best one found.</source>
        <translation>Không đáp án nào nối được mọi cặp và phủ mọi ô. Bấm Chạy để xem đáp án tốt nhất đã tìm được.</translation>
    </message>
    <message>
        <source>The solver is still at work. The pale paths are its best answer so far.</source>
        <translation>Bộ giải vẫn đang tìm. Các đường mờ là đáp án tốt nhất cho tới lúc này.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::links::Words</name>
    <message>
        <source>%1 goes %2 to %3: from there the whole board can still be covered.</source>
        <translation>%1 đi theo hướng %2 tới %3: từ đó vẫn phủ kín được cả bảng.</translation>
    </message>
    <message>
        <source>%1 goes %2 to %3: it has no other way.</source>
        <translation>%1 đi theo hướng %2 tới %3: không còn lối nào khác.</translation>
    </message>
    <message>
        <source>%1 goes %2 to %3: that cell has only two open sides, so it needs them both.</source>
        <translation>%1 đi theo hướng %2 tới %3: ô đó chỉ còn hai phía mở nên phải dùng cả hai.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pair(s) joined</source>
        <translation>
            <numerusform>Đã nối %1 trong %n cặp</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to join</source>
        <translation>
            <numerusform>Cần nối %n cặp điểm</numerusform>
        </translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Số ô phủ</translation>
    </message>
    <message>
        <source>Every pair is joined and every cell is covered: 2 points.</source>
        <translation>Mọi cặp đã được nối và mọi ô đã được phủ: 2 điểm.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Cặp điểm</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>The score is %1 × %2/%3 pairs × %4/%5 cells = %6.</source>
        <translation>Điểm là %1 × %2/%3 cặp × %4/%5 ô = %6.</translation>
    </message>
    <message>
        <source>down</source>
        <translation>xuống</translation>
    </message>
    <message>
        <source>left</source>
        <translation>trái</translation>
    </message>
    <message>
        <source>right</source>
        <translation>phải</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>dòng %1, cột %2</translation>
    </message>
    <message>
        <source>up</source>
        <translation>lên</translation>
    </message>
</context>
</TS>
