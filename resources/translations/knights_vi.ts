<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>triptych::ui::Tr</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 bước</numerusform>
        </translation>
    </message>
    <message>
        <source>A popular shortcut, which can be wrong: he mounts within two steps of his start</source>
        <translation>Một mẹo phổ biến nhưng có thể sai: vua chỉ lên mã trong phạm vi hai bước từ ô xuất phát</translation>
    </message>
    <message>
        <source>Meeting square</source>
        <translation>Ô tập hợp</translation>
    </message>
    <message>
        <source>Next knight</source>
        <translation>Quân sau</translation>
    </message>
    <message>
        <source>No square is within reach of both the knight on %1 and the knight on %2.</source>
        <translation>Không có ô nào mà cả quân mã ở %1 và quân mã ở %2 cùng đến được.</translation>
    </message>
    <message>
        <source>Only pick him up nearby</source>
        <translation>Chỉ đón vua ở gần</translation>
    </message>
    <message>
        <source>Previous knight</source>
        <translation>Quân trước</translation>
    </message>
    <message>
        <source>Search from the knight after this one</source>
        <translation>Tìm từ quân mã đứng sau quân này</translation>
    </message>
    <message>
        <source>Search from the knight before this one</source>
        <translation>Tìm từ quân mã đứng trước quân này</translation>
    </message>
    <message>
        <source>Switch it off to see what riding saves</source>
        <translation>Tắt đi để thấy cưỡi mã tiết kiệm bao nhiêu</translation>
    </message>
    <message numerus="yes">
        <source>The answer is %1, but the pieces can gather in %2 move(s).</source>
        <translation>
            <numerusform>Bài làm ghi %1, nhưng các quân có thể tập hợp chỉ sau %2 bước.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer is %1, but the pieces cannot gather, so it should be -1.</source>
        <translation>Bài làm ghi %1, nhưng các quân không thể tập hợp, nên kết quả phải là -1.</translation>
    </message>
    <message numerus="yes">
        <source>The answer is %1, but the pieces need %2 move(s) to gather.</source>
        <translation>
            <numerusform>Bài làm ghi %1, nhưng các quân cần %2 bước mới tập hợp được.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer says that the pieces cannot gather, but they can, in %1 move(s).</source>
        <translation>
            <numerusform>Bài làm cho rằng các quân không thể tập hợp, nhưng chúng tập hợp được sau %1 bước.</numerusform>
        </translation>
    </message>
    <message>
        <source>The king may ride</source>
        <translation>Vua được cưỡi mã</translation>
    </message>
    <message>
        <source>The knight on %1 has no move, and the knight on %2 cannot reach it.</source>
        <translation>Quân mã ở %1 không có nước đi nào, còn quân mã ở %2 không thể đến được ô đó.</translation>
    </message>
    <message>
        <source>There is no knight, so imagine one on the king&apos;s square.</source>
        <translation>Không có quân mã nào, nên hãy hình dung một quân ở ô của vua.</translation>
    </message>
    <message>
        <source>This is on foot. With riding, the best is %1.</source>
        <translation>Đây là khi vua đi bộ. Nếu được cưỡi mã, tốt nhất là %1.</translation>
    </message>
    <message>
        <source>This is with the shortcut. The true best is %1.</source>
        <translation>Đây là kết quả khi dùng mẹo. Tốt nhất thực sự là %1.</translation>
    </message>
    <message>
        <source>Type a square from A1 to %1.</source>
        <translation>Hãy gõ một ô từ A1 đến %1.</translation>
    </message>
    <message>
        <source>Type a square such as B5, or nothing for the best, and press Enter</source>
        <translation>Gõ tên ô, như B5, hoặc để trống để lấy ô tốt nhất, rồi nhấn Enter</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>rỗng</translation>
    </message>
    <message>
        <source>fewest: %1</source>
        <translation>ít nhất: %1</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>không tới được</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::CountQuestionNarration</name>
    <message>
        <source>How few moves can bring every piece to one square?</source>
        <translation>Cần ít nhất bao nhiêu bước để đưa mọi quân về cùng một ô?</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::DetourFigure</name>
    <message>
        <source>40×26, full</source>
        <translation>40×26, kín quân</translation>
    </message>
    <message>
        <source>Every detour:</source>
        <translation>Thử mọi cách đón:</translation>
    </message>
    <message>
        <source>Knight k jumps to pickup square p.</source>
        <translation>Mã k nhảy tới ô đón vua p.</translation>
    </message>
    <message>
        <source>Least so far</source>
        <translation>Ít nhất hiện có</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>Đi bộ</translation>
    </message>
    <message>
        <source>Pickup at %1</source>
        <translation>Đón vua tại %1</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Số phép tính</translation>
    </message>
    <message>
        <source>The king adds</source>
        <translation>Vua tốn thêm</translation>
    </message>
    <message>
        <source>The king walks to p.</source>
        <translation>Vua đi bộ tới p.</translation>
    </message>
    <message>
        <source>The knight had to go to m anyway.</source>
        <translation>Đằng nào mã cũng phải tới m.</translation>
    </message>
    <message>
        <source>They ride to meeting square m.</source>
        <translation>Mã chở vua tới ô tập hợp m.</translation>
    </message>
    <message>
        <source>This board</source>
        <translation>Bàn cờ này</translation>
    </message>
    <message>
        <source>This detour</source>
        <translation>Tốn thêm</translation>
    </message>
    <message>
        <source>Two layers:</source>
        <translation>Hai lớp:</translation>
    </message>
    <message>
        <source>knights × meeting squares × pickup squares</source>
        <translation>số mã × số ô tập hợp × số ô đón vua</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::DetourNarration</name>
    <message>
        <source>Bringing the king to %1</source>
        <translation>Đưa vua tới %1</translation>
    </message>
    <message>
        <source>Count the work</source>
        <translation>Đếm số phép tính</translation>
    </message>
    <message>
        <source>Every meeting square needs its own sums. On the task&apos;s largest board that makes %1 of them, which is too many for 0.3 seconds.</source>
        <translation>Mỗi ô tập hợp đều phải tính lại từ đầu. Với bàn cờ lớn nhất của đề bài, đó là %1 phép tính, quá nhiều cho 0,3 giây.</translation>
    </message>
    <message>
        <source>If the knight from %1 picks the king up at %2, that adds %3.</source>
        <translation>Nếu quân mã từ %1 đón vua tại %2 thì tốn thêm %3.</translation>
    </message>
    <message>
        <source>No detour is cheaper than walking, so the king adds %1.</source>
        <translation>Không cách đón nào rẻ hơn đi bộ, nên vua tốn thêm %1.</translation>
    </message>
    <message>
        <source>On foot the king needs %1 to reach %2. A knight may fetch him for less, so we try every knight with every pickup square.</source>
        <translation>Đi bộ thì vua cần %1 để tới %2. Để một quân mã đón có thể rẻ hơn, nên ta thử từng quân mã với từng ô đón vua.</translation>
    </message>
    <message>
        <source>Take the least</source>
        <translation>Lấy số nhỏ nhất</translation>
    </message>
    <message>
        <source>That is the least so far.</source>
        <translation>Đây là cách rẻ nhất cho tới giờ.</translation>
    </message>
    <message>
        <source>The knight from %1</source>
        <translation>Quân mã từ %1</translation>
    </message>
    <message>
        <source>The knight on %1 can never reach %2.</source>
        <translation>Quân mã ở %1 không thể tới %2.</translation>
    </message>
    <message>
        <source>The least is the detour of the knight from %1 through %2, so the king adds %3.</source>
        <translation>Rẻ nhất là quân mã từ %1 đi vòng qua %2, nên vua tốn thêm %3.</translation>
    </message>
    <message>
        <source>The result, and the work</source>
        <translation>Kết quả và số phép tính</translation>
    </message>
    <message>
        <source>The two layers find the same numbers in time.</source>
        <translation>Cách hai lớp tìm ra đúng các số này mà vẫn kịp giờ.</translation>
    </message>
    <message>
        <source>They cannot meet at %1</source>
        <translation>Không thể tập hợp tại %1</translation>
    </message>
    <message>
        <source>Through %1: %2</source>
        <translation>Qua %1: %2</translation>
    </message>
    <message>
        <source>Too slow for the task</source>
        <translation>Quá chậm so với đề bài</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::EditInput</name>
    <message>
        <source>Add a knight</source>
        <translation>Thêm quân mã</translation>
    </message>
    <message>
        <source>Clear the knights</source>
        <translation>Bỏ hết mã</translation>
    </message>
    <message>
        <source>Fill the board</source>
        <translation>Đặt kín mã</translation>
    </message>
    <message>
        <source>Leave the king alone on the board</source>
        <translation>Chỉ để lại quân vua trên bàn cờ</translation>
    </message>
    <message>
        <source>Move a knight</source>
        <translation>Dời quân mã</translation>
    </message>
    <message>
        <source>Move the king</source>
        <translation>Dời quân vua</translation>
    </message>
    <message>
        <source>No two knights start on one square.</source>
        <translation>Hai quân mã không được xuất phát từ cùng một ô.</translation>
    </message>
    <message>
        <source>Put a knight on every square</source>
        <translation>Đặt một quân mã lên mỗi ô</translation>
    </message>
    <message>
        <source>Remove a knight</source>
        <translation>Bỏ quân mã</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::EditNarration</name>
    <message>
        <source>Click a square to put a knight on it.</source>
        <translation>Bấm vào một ô để đặt quân mã.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::HeatMapModel</name>
    <message>
        <source>No square is within reach of every knight, so they cannot gather.</source>
        <translation>Không có ô nào mà mọi quân mã đều đến được, nên không thể tập hợp.</translation>
    </message>
    <message>
        <source>The cheapest square is %1, at %2.</source>
        <translation>Ô tốt nhất là %1, với %2.</translation>
    </message>
    <message>
        <source>The cheapest squares are %1, at %2 each.</source>
        <translation>Các ô tốt nhất là %1, mỗi ô cần %2.</translation>
    </message>
    <message>
        <source>The heat map was stopped. Open this view again to make it.</source>
        <translation>Đã dừng lập bản đồ nhiệt. Hãy mở lại phần này để lập lại.</translation>
    </message>
    <message>
        <source>Working out the cost of every square…</source>
        <translation>Đang tính chi phí của từng ô…</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::HeatMapPainter</name>
    <message>
        <source>out of reach</source>
        <translation>không tới được</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::HintWords</name>
    <message>
        <source>Jump from %1 to %2, the best meeting square from here.</source>
        <translation>Nhảy từ %1 tới %2, ô tập hợp tốt nhất lúc này.</translation>
    </message>
    <message>
        <source>Jump from %1 to %2: it is on a shortest way to %3, the best meeting square from here.</source>
        <translation>Nhảy từ %1 tới %2: nước này nằm trên đường ngắn nhất tới %3, ô tập hợp tốt nhất lúc này.</translation>
    </message>
    <message>
        <source>Jump from %1 to %2: this knight should fetch the king at %4 and carry him to %3.</source>
        <translation>Nhảy từ %1 tới %2: quân mã này nên đón vua tại %4 rồi chở tới %3.</translation>
    </message>
    <message>
        <source>Look at %1, and at the knight on %2. Ask again to hear why.</source>
        <translation>Em hãy nhìn ô %1 và quân mã ở %2. Xin gợi ý lần nữa để biết vì sao.</translation>
    </message>
    <message>
        <source>Look at %1. Ask again to hear why.</source>
        <translation>Em hãy nhìn ô %1. Xin gợi ý lần nữa để biết vì sao.</translation>
    </message>
    <message>
        <source>Meeting on %1 takes %2 from here, and no square is cheaper.</source>
        <translation>Từ đây, tập hợp tại %1 tốn %2, và không ô nào rẻ hơn.</translation>
    </message>
    <message>
        <source>Meeting on %1 takes %2 from here; %3 is just as good.</source>
        <translation>Từ đây, tập hợp tại %1 tốn %2; ô %3 cũng tốt như vậy.</translation>
    </message>
    <message>
        <source>Meeting on %1 takes %2 from here; the next best square, %3, takes %4.</source>
        <translation>Từ đây, tập hợp tại %1 tốn %2; ô tốt thứ nhì là %3, tốn %4.</translation>
    </message>
    <message>
        <source>Mount at %1 and ride to %2: the king then travels to %3 for nothing.</source>
        <translation>Lên mã tại %1 rồi cưỡi tới %2: vua sẽ tới %3 mà không tốn thêm bước nào.</translation>
    </message>
    <message>
        <source>Mounting at %1, the king adds %2; on foot he would add %3.</source>
        <translation>Lên mã tại %1 thì vua tốn thêm %2; đi bộ thì tốn thêm %3.</translation>
    </message>
    <message>
        <source>On foot the king adds %1; the best ride would add %2.</source>
        <translation>Đi bộ thì vua tốn thêm %1; cách cưỡi mã tốt nhất tốn thêm %2.</translation>
    </message>
    <message>
        <source>Walk the king from %1 to %2: he should mount at %4 and ride to %3.</source>
        <translation>Cho vua đi từ %1 tới %2: vua nên lên mã tại %4 rồi cưỡi tới %3.</translation>
    </message>
    <message>
        <source>Walk the king from %1 to %2: the best meeting square is %3, and no ride is cheaper.</source>
        <translation>Cho vua đi từ %1 tới %2: ô tập hợp tốt nhất là %3, và cưỡi mã không lợi hơn.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::KnightsDescription</name>
    <message>
        <source>Any</source>
        <translation>Bất kì</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Số cột</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Độ khó</translation>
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
        <source>King and knights</source>
        <translation>Vua và các kị sĩ</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Số quân mã</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Vừa</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số dòng</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Đã dừng</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for only %n knight(s).</source>
        <translation>
            <numerusform>Bàn cờ này chỉ đủ chỗ cho %n quân mã.</numerusform>
        </translation>
    </message>
    <message>
        <source>also print the meeting square and each piece&apos;s route.</source>
        <translation>in thêm ô tập hợp và đường đi của từng quân.</translation>
    </message>
    <message>
        <source>easy, medium or hard, as graded by the solver.</source>
        <translation>easy (dễ), medium (vừa) hoặc hard (khó), do chương trình xếp loại.</translation>
    </message>
    <message>
        <source>how many knights. The default is 4.</source>
        <translation>số quân mã. Mặc định là 4.</translation>
    </message>
    <message>
        <source>rows and columns, or one number for a square. The default is 8.</source>
        <translation>số dòng và số cột, hoặc một số cho bàn vuông. Mặc định là 8.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::KnightsKind</name>
    <message>
        <source>A detour for the king</source>
        <translation>Đi vòng để đón vua</translation>
    </message>
    <message>
        <source>A knight&apos;s fewest jumps to every square, found wave by wave. Click a knight to search from it.</source>
        <translation>Số bước nhảy ít nhất của quân mã tới từng ô, tìm theo từng lớp. Bấm vào một quân mã để tìm từ đó.</translation>
    </message>
    <message>
        <source>A knight&apos;s jump</source>
        <translation>Bước nhảy của quân mã</translation>
    </message>
    <message>
        <source>A long walk to the knight</source>
        <translation>Vua đi bộ xa để gặp mã</translation>
    </message>
    <message>
        <source>A test earns its point if the number is exactly right, and nothing otherwise.</source>
        <translation>Mỗi test được điểm nếu con số hoàn toàn đúng, ngược lại thì không có điểm.</translation>
    </message>
    <message>
        <source>Agree on a number, type it and press Enter.</source>
        <translation>Thống nhất một con số, gõ vào rồi nhấn Enter.</translation>
    </message>
    <message>
        <source>Any meeting square</source>
        <translation>Ô tập hợp tuỳ chọn</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Phím mũi tên</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>Tìm kiếm theo chiều rộng</translation>
    </message>
    <message>
        <source>Bring every piece to one square, any square, in the fewest moves.</source>
        <translation>Đưa mọi quân về cùng một ô bất kì với ít bước đi nhất.</translation>
    </message>
    <message>
        <source>Click a square to see and play the best gathering there.</source>
        <translation>Bấm vào một ô để xem cách tập hợp tốt nhất tại đó.</translation>
    </message>
    <message>
        <source>Click a square, or use the arrows and Enter, and then reveal. Any best square is right.</source>
        <translation>Bấm vào một ô, hoặc dùng phím mũi tên và Enter, rồi xem đáp án. Ô tốt nhất nào cũng đúng.</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and then a square; or use the arrows and Enter. To ride, give the king a knight&apos;s jump from a knight&apos;s square.</source>
        <translation>Kéo một quân, hoặc bấm vào quân rồi vào ô; hoặc dùng phím mũi tên và Enter. Muốn cưỡi mã, hãy cho vua đi nước mã từ ô có quân mã.</translation>
    </message>
    <message>
        <source>Drag any piece. Click to add or remove a knight. By keys: Enter adds or removes, K places the king, and Shift with an arrow carries a piece.</source>
        <translation>Kéo để dời quân. Bấm để thêm hoặc bỏ quân mã. Bằng phím: Enter thêm hoặc bỏ, K đặt vua, Shift cùng mũi tên dời quân.</translation>
    </message>
    <message>
        <source>Edit: carry a piece. Any meeting square: move the square</source>
        <translation>Chỉnh sửa: dời quân. Ô tập hợp tuỳ chọn: dời ô</translation>
    </message>
    <message>
        <source>Edit: place the king. Why: let the king ride, or not</source>
        <translation>Chỉnh sửa: đặt vua. Vì sao: cho hoặc không cho vua cưỡi mã</translation>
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
        <source>Every knight goes straight to the meeting square, but one may make a detour for the king. Click a square of the table to see its sum.</source>
        <translation>Mọi quân mã đi thẳng tới ô tập hợp, riêng một quân có thể đi vòng để đón vua. Nhấp vào một ô của bảng để xem phép tính của ô đó.</translation>
    </message>
    <message>
        <source>For K knights and S squares, all meeting squares take K × S × S sums: 1.1 billion on a full 40×26 board.</source>
        <translation>Với K quân mã và S ô, xét mọi ô tập hợp cần K × S × S phép tính: 1,1 tỉ trên bàn 40×26 kín quân.</translation>
    </message>
    <message>
        <source>For K knights and S squares, the whole program makes 16 × K × S checks: 17 million on a full 40×26 board, in less than a megabyte.</source>
        <translation>Với K quân mã và S ô, cả chương trình xét 16 × K × S lần: 17 triệu trên bàn 40×26 kín quân, dùng chưa tới một megabyte.</translation>
    </message>
    <message>
        <source>For S squares, one knight checks 8 × S jumps on each layer and keeps about 4 × S numbers: 17 thousand checks on 40×26.</source>
        <translation>Với S ô, mỗi quân mã xét 8 × S bước nhảy trên mỗi lớp và lưu khoảng 4 × S số: 17 nghìn lần xét trên bàn 40×26.</translation>
    </message>
    <message>
        <source>For S squares, one search checks 8 × S jumps and keeps S numbers: about 8 thousand checks on 40×26.</source>
        <translation>Với S ô, một lần tìm kiếm xét 8 × S bước nhảy và lưu S số: khoảng 8 nghìn lần xét trên bàn 40×26.</translation>
    </message>
    <message>
        <source>He never dismounts or changes knights.</source>
        <translation>Vua không xuống mã và không đổi mã.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Bản đồ nhiệt</translation>
    </message>
    <message>
        <source>Lanes that never meet</source>
        <translation>Những làn không gặp nhau</translation>
    </message>
    <message>
        <source>Meeting on an empty square</source>
        <translation>Tập hợp ở một ô trống</translation>
    </message>
    <message>
        <source>On a knight&apos;s square the king may mount. The two then jump as one piece, at one move a jump.</source>
        <translation>Khi ở cùng ô với một quân mã, vua có thể lên mã. Từ đó hai quân nhảy như một, mỗi lần nhảy tính một bước.</translation>
    </message>
    <message>
        <source>One knight gives a lift</source>
        <translation>Một quân mã chở vua</translation>
    </message>
    <message>
        <source>One meeting square needs only two searches, both backwards from it: about 17 thousand checks on 40×26.</source>
        <translation>Một ô tập hợp chỉ cần hai lần tìm kiếm, đều đi ngược từ ô đó: khoảng 17 nghìn lần xét trên bàn 40×26.</translation>
    </message>
    <message>
        <source>One number: the fewest moves. If the pieces cannot gather, which happens only on narrow boards, Triptych prints -1.</source>
        <translation>Một số duy nhất: số bước đi ít nhất. Nếu các quân không thể tập hợp (chỉ xảy ra trên bàn cờ hẹp), Triptych in ra -1.</translation>
    </message>
    <message>
        <source>One search over (square, carrying the king) gives a knight&apos;s cheapest detour to every meeting square. Mounting leads from the first layer to the second.</source>
        <translation>Một lần tìm kiếm trên các trạng thái (ô, có chở vua không) cho cách đón rẻ nhất của một quân mã tới mọi ô tập hợp. Vua lên mã là chuyển từ lớp thứ nhất sang lớp thứ hai.</translation>
    </message>
    <message>
        <source>Picking up nearby is wrong</source>
        <translation>Chỉ đón vua ở gần là sai</translation>
    </message>
    <message>
        <source>Pieces move as in chess, never block each other, and may share squares.</source>
        <translation>Các quân đi như trong cờ vua, không cản nhau và được đứng chung ô.</translation>
    </message>
    <message>
        <source>Searches: the previous or next knight</source>
        <translation>Tìm kiếm: quân trước hoặc quân sau</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+mũi tên</translation>
    </message>
    <message>
        <source>The first line has the number of rows and the number of columns. Squares follow to the end of the input, over any number of lines, each as a capital letter for its column and a number for its row. The first square is the king&apos;s, and the others are the knights&apos;. Row 1 is at the bottom.</source>
        <translation>Dòng đầu ghi số dòng và số cột của bàn cờ. Tiếp theo, cho đến hết dữ liệu và trên bao nhiêu dòng cũng được, là các ô; mỗi ô gồm một chữ cái in hoa chỉ cột và một số chỉ dòng. Ô đầu tiên là của quân vua, các ô còn lại là của các quân mã. Dòng 1 nằm dưới cùng.</translation>
    </message>
    <message>
        <source>The king alone</source>
        <translation>Chỉ có vua</translation>
    </message>
    <message>
        <source>The king decides the square</source>
        <translation>Vua quyết định ô tập hợp</translation>
    </message>
    <message>
        <source>The king rides</source>
        <translation>Vua cưỡi mã</translation>
    </message>
    <message>
        <source>The king walks, then rides</source>
        <translation>Vua đi bộ rồi cưỡi mã</translation>
    </message>
    <message>
        <source>The king&apos;s ride</source>
        <translation>Đón vua</translation>
    </message>
    <message>
        <source>The meeting square</source>
        <translation>Ô tập hợp</translation>
    </message>
    <message>
        <source>The number of moves</source>
        <translation>Số bước đi</translation>
    </message>
    <message>
        <source>The pieces&apos; tables add up to the cost of meeting on each square. Click a square to see its sum.</source>
        <translation>Cộng bảng của các quân lại, ta được chi phí tập hợp tại từng ô. Bấm vào một ô để xem phép cộng.</translation>
    </message>
    <message>
        <source>The ring of a 3×3 board</source>
        <translation>Vòng của bàn cờ 3×3</translation>
    </message>
    <message>
        <source>The task&apos;s example</source>
        <translation>Ví dụ của đề bài</translation>
    </message>
    <message>
        <source>The task&apos;s largest: 40×26, full</source>
        <translation>Lớn nhất theo đề: 40×26, kín mã</translation>
    </message>
    <message>
        <source>They meet on B5. The knights from A3, A8, H1 and H8 need 1, 2, 4 and 3 moves. The one from H1 passes D4 on its way, so the king rides for nothing. Without riding, the best would be 11.</source>
        <translation>Các quân tập hợp tại B5. Các quân mã từ A3, A8, H1 và H8 cần 1, 2, 4 và 3 bước. Quân từ H1 đi ngang qua D4, nên chở vua mà không tốn thêm bước nào. Nếu không được cưỡi mã, kết quả tốt nhất là 11.</translation>
    </message>
    <message>
        <source>Try, Edit and Predict: move the cursor</source>
        <translation>Tự giải, Chỉnh sửa và Dự đoán: di chuyển con trỏ</translation>
    </message>
    <message>
        <source>Try: pick up or put down. Edit: add or remove a knight</source>
        <translation>Tự giải: nhấc hoặc đặt quân. Chỉnh sửa: thêm hoặc bỏ quân mã</translation>
    </message>
    <message>
        <source>Try: put the piece back</source>
        <translation>Tự giải: đặt quân lại chỗ cũ</translation>
    </message>
    <message>
        <source>Two layers</source>
        <translation>Hai lớp</translation>
    </message>
    <message>
        <source>Up to 40 rows and 26 columns, with anything from no knights to one on every square. No two knights start on one square, but the king may start on a knight&apos;s. The time limit is 0.3 seconds.</source>
        <translation>Tối đa 40 dòng và 26 cột; có thể không có quân mã nào, cũng có thể ô nào cũng có một quân. Không có hai quân mã xuất phát cùng ô, nhưng vua có thể xuất phát cùng ô với một quân mã. Giới hạn thời gian là 0,3 giây.</translation>
    </message>
    <message>
        <source>Walk, then ride</source>
        <translation>Đi bộ rồi cưỡi mã</translation>
    </message>
    <message>
        <source>Watch: move all the pieces together</source>
        <translation>Xem: cho mọi quân đi cùng lúc</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::KnightsState</name>
    <message>
        <source>Search for the answer again</source>
        <translation>Tìm lại đáp án</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Giải</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Đang giải…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Đã dừng</translation>
    </message>
    <message>
        <source>The puzzle has not been solved yet.</source>
        <translation>Bài toán chưa được giải.</translation>
    </message>
    <message>
        <source>The search was stopped before it had the answer.</source>
        <translation>Đã dừng tìm kiếm trước khi có đáp án.</translation>
    </message>
    <message>
        <source>gathered</source>
        <translation>đã tập hợp</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::KnightsTests</name>
    <message>
        <source>A board of middle size</source>
        <translation>Bàn cờ cỡ vừa</translation>
    </message>
    <message>
        <source>A knight on every square of a small board</source>
        <translation>Bàn cờ nhỏ, ô nào cũng có mã</translation>
    </message>
    <message>
        <source>A knight on the king&apos;s square</source>
        <translation>Một quân mã ở ô của vua</translation>
    </message>
    <message>
        <source>A narrow board, where knights cannot reach every square</source>
        <translation>Bàn cờ hẹp, mã không đến được mọi ô</translation>
    </message>
    <message>
        <source>A single row or column</source>
        <translation>Chỉ một dòng hoặc một cột</translation>
    </message>
    <message>
        <source>A small board</source>
        <translation>Bàn cờ nhỏ</translation>
    </message>
    <message>
        <source>Columns after Z</source>
        <translation>Có cột sau Z</translation>
    </message>
    <message>
        <source>It is not best to fetch the king from his own square</source>
        <translation>Đón vua ngay tại ô của vua không phải là tốt nhất</translation>
    </message>
    <message>
        <source>More columns than rows</source>
        <translation>Số cột nhiều hơn số dòng</translation>
    </message>
    <message>
        <source>One knight</source>
        <translation>Một quân mã</translation>
    </message>
    <message>
        <source>Riding saves moves</source>
        <translation>Cưỡi mã giúp bớt bước đi</translation>
    </message>
    <message>
        <source>Row numbers with two digits</source>
        <translation>Chỉ số dòng có hai chữ số</translation>
    </message>
    <message>
        <source>The best square for the knights alone is not the best for all</source>
        <translation>Ô tốt nhất cho riêng các quân mã không phải là ô tốt nhất cho tất cả</translation>
    </message>
    <message>
        <source>The edge of the board lengthens a knight&apos;s way</source>
        <translation>Mép bàn cờ làm đường đi của mã dài hơn</translation>
    </message>
    <message>
        <source>The king alone</source>
        <translation>Chỉ có vua</translation>
    </message>
    <message numerus="yes">
        <source>The king must be picked up more than %n square(s) from his start</source>
        <translation>
            <numerusform>Phải đón vua cách ô xuất phát của vua hơn %n ô</numerusform>
        </translation>
    </message>
    <message>
        <source>The king must step diagonally</source>
        <translation>Vua phải đi chéo</translation>
    </message>
    <message>
        <source>The king must walk before he rides</source>
        <translation>Vua phải đi bộ trước khi cưỡi mã</translation>
    </message>
    <message>
        <source>The largest board, with a knight on every square</source>
        <translation>Bàn cờ lớn nhất, ô nào cũng có mã</translation>
    </message>
    <message>
        <source>The largest board, with a piece in each corner</source>
        <translation>Bàn cờ lớn nhất, mỗi góc một quân</translation>
    </message>
    <message>
        <source>The largest board, with some knights</source>
        <translation>Bàn cờ lớn nhất, với một số quân mã</translation>
    </message>
    <message>
        <source>The pieces cannot gather</source>
        <translation>Các quân không thể tập hợp</translation>
    </message>
    <message>
        <source>The task&apos;s example</source>
        <translation>Ví dụ của đề bài</translation>
    </message>
    <message>
        <source>Your answers match a program in which a knight always fetches the king from his own square. He may also walk, part or all of the way.</source>
        <translation>Các kết quả của em khớp với một chương trình luôn cho mã đến đón vua ngay tại ô của vua. Vua cũng có thể tự đi một đoạn hoặc suốt quãng đường.</translation>
    </message>
    <message>
        <source>Your answers match a program in which the king cannot step diagonally. His distance is the larger of the two differences, not their sum.</source>
        <translation>Các kết quả của em khớp với một chương trình trong đó vua không đi chéo được. Khoảng cách của vua là số lớn hơn trong hai hiệu, không phải tổng của chúng.</translation>
    </message>
    <message>
        <source>Your answers match a program in which the king never rides.</source>
        <translation>Các kết quả của em khớp với một chương trình trong đó vua không bao giờ cưỡi mã.</translation>
    </message>
    <message>
        <source>Your answers match a program that chooses the meeting square for the knights alone, and adds the king afterwards.</source>
        <translation>Các kết quả của em khớp với một chương trình chọn ô tập hợp chỉ theo các quân mã, rồi mới tính thêm vua.</translation>
    </message>
    <message>
        <source>Your answers match a program that picks the king up only on his own square.</source>
        <translation>Các kết quả của em khớp với một chương trình chỉ đón vua ngay tại ô của vua.</translation>
    </message>
    <message numerus="yes">
        <source>Your answers match a program that picks the king up only within %n square(s) of his start.</source>
        <translation>
            <numerusform>Các kết quả của em khớp với một chương trình chỉ đón vua trong phạm vi %n ô quanh ô xuất phát của vua.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your answers match a program whose knights may jump off the board. Near an edge a distance depends on more than the offset.</source>
        <translation>Các kết quả của em khớp với một chương trình cho mã nhảy ra ngoài bàn cờ. Ở gần mép, khoảng cách không chỉ phụ thuộc vào độ lệch dòng và cột.</translation>
    </message>
    <message>
        <source>Your program fails only on boards larger than 8 × 8. Are its arrays large enough for 40 rows and 26 columns?</source>
        <translation>Chương trình của em chỉ sai với bàn cờ lớn hơn 8 × 8. Các mảng đã đủ lớn cho 40 dòng và 26 cột chưa?</translation>
    </message>
    <message>
        <source>Your program fails only on boards that are not square. The first number is the rows, and a square&apos;s letter is its column: are the two swapped?</source>
        <translation>Chương trình của em chỉ sai với bàn cờ không vuông. Số đầu tiên là số dòng, còn chữ cái của một ô là cột: em có nhầm dòng với cột không?</translation>
    </message>
    <message>
        <source>Your program fails only on boards with more than %1 rows. Are its arrays large enough for 40 rows and 26 columns?</source>
        <translation>Chương trình của em chỉ sai với bàn cờ có hơn %1 dòng. Các mảng đã đủ lớn cho 40 dòng và 26 cột chưa?</translation>
    </message>
    <message>
        <source>Your program fails only when a knight starts on the king&apos;s square. The task allows that.</source>
        <translation>Chương trình của em chỉ sai khi có quân mã xuất phát ở ô của vua. Đề bài cho phép điều đó.</translation>
    </message>
    <message>
        <source>Your program fails only when a row number has two digits. Does it read the row as one character?</source>
        <translation>Chương trình của em chỉ sai khi chỉ số dòng có hai chữ số. Có phải nó đọc chỉ số dòng như một kí tự không?</translation>
    </message>
    <message>
        <source>Your program fails only when there is no knight. The king alone needs 0 moves.</source>
        <translation>Chương trình của em chỉ sai khi không có quân mã nào. Một mình vua thì cần 0 bước.</translation>
    </message>
    <message>
        <source>Your program is right on small boards, but too slow on large ones. Trying every meeting square with every pickup square and every knight is over a billion steps on a full board.</source>
        <translation>Chương trình của em đúng với bàn cờ nhỏ nhưng quá chậm với bàn cờ lớn. Thử mọi ô tập hợp với mọi ô đón vua và mọi quân mã mất hơn một tỉ phép tính khi bàn cờ đầy quân.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::LayersNarration</name>
    <message>
        <source>%1 is the cheapest left, so its %2 is final. No jump from it is an improvement.</source>
        <translation>%1 là ô rẻ nhất còn lại, nên số %2 của nó được chốt. Không bước nhảy nào từ đó tốt hơn.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is the cheapest left, so its %2 is final. Riding on lowers %n square(s) to %3.</source>
        <translation>
            <numerusform>%1 là ô rẻ nhất còn lại, nên số %2 của nó được chốt. Chở vua đi tiếp làm %n ô giảm xuống %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>A lift from %1</source>
        <translation>Quân mã từ %1 chở vua</translation>
    </message>
    <message>
        <source>Bucket %1</source>
        <translation>Ngăn %1</translation>
    </message>
    <message>
        <source>For every meeting square at once, ride − dist is this knight&apos;s cheapest detour. For %1 it is %2 − %3 = %4.</source>
        <translation>Với mọi ô tập hợp, ride − dist là phần tốn thêm ít nhất khi quân mã này đón vua. Tại %1 đó là %2 − %3 = %4.</translation>
    </message>
    <message>
        <source>Mount in row %1</source>
        <translation>Lên mã ở dòng %1</translation>
    </message>
    <message>
        <source>One layer holds this knight&apos;s own jumps. The other will hold its fewest moves with the king on board, counting his steps.</source>
        <translation>Một lớp ghi số bước nhảy của riêng quân mã này. Lớp kia sẽ ghi số bước ít nhất khi nó chở vua, kể cả các bước vua đi bộ.</translation>
    </message>
    <message>
        <source>Ride on from %1</source>
        <translation>Đi tiếp từ %1</translation>
    </message>
    <message numerus="yes">
        <source>Skip %n square(s)</source>
        <translation>
            <numerusform>Bỏ qua %n ô</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skip %n square(s) in bucket %1 that a cheaper way has reached already.</source>
        <translation>
            <numerusform>Bỏ qua %n ô trong ngăn %1 vì đã có cách tới rẻ hơn.</numerusform>
        </translation>
    </message>
    <message>
        <source>The buckets are empty</source>
        <translation>Các ngăn đã rỗng</translation>
    </message>
    <message>
        <source>The king may mount on any square of row %1. On %2 that costs the knight&apos;s %3 plus the king&apos;s %4, which is %5.</source>
        <translation>Vua có thể lên mã ở bất kì ô nào của dòng %1. Tại %2, mã tốn %3 bước, vua tốn %4 bước, tổng là %5.</translation>
    </message>
    <message>
        <source>The king mounts</source>
        <translation>Vua lên mã</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::LayersPainter</name>
    <message>
        <source>dist: the knight alone</source>
        <translation>dist: mã đi một mình</translation>
    </message>
    <message>
        <source>ride: with the king</source>
        <translation>ride: mã chở vua</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::PieceInput</name>
    <message>
        <source>Make a knight&apos;s jump, and the king rides. Pick the square again to move a knight without him.</source>
        <translation>Đi nước mã thì vua sẽ cưỡi mã. Chọn lại ô này để đi quân mã mà không chở vua.</translation>
    </message>
    <message>
        <source>Pick up the king or a knight first.</source>
        <translation>Trước hết hãy nhấc quân vua hoặc một quân mã.</translation>
    </message>
    <message>
        <source>This knight will jump without the king.</source>
        <translation>Quân mã này sẽ nhảy mà không chở vua.</translation>
    </message>
    <message>
        <source>This piece has nowhere to go.</source>
        <translation>Quân này không có nước đi nào.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::QueueFigure</name>
    <message>
        <source>Queue</source>
        <translation>Hàng đợi</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::ReviewNarration</name>
    <message>
        <source>One equal number may be chance, so try other inputs too.</source>
        <translation>Trùng một con số có thể chỉ là tình cờ, nên hãy thử thêm dữ liệu khác.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Đáp án</translation>
    </message>
    <message>
        <source>That answer matches picking the king up only within two steps of his start.</source>
        <translation>Kết quả đó ứng với việc chỉ đón vua trong phạm vi hai bước từ ô xuất phát.</translation>
    </message>
    <message>
        <source>That answer matches two mistakes: no ride at all, or a pickup only within two steps of the king&apos;s start.</source>
        <translation>Đáp số đó khớp với hai lỗi: không cho vua cưỡi mã, hoặc chỉ đón vua trong vòng hai bước từ ô xuất phát.</translation>
    </message>
    <message>
        <source>That answer would be right if the king could not ride.</source>
        <translation>Kết quả đó chỉ đúng nếu vua không được cưỡi mã.</translation>
    </message>
    <message>
        <source>The answer is right.</source>
        <translation>Kết quả đúng.</translation>
    </message>
    <message>
        <source>Their answer</source>
        <translation>Bài làm</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::SearchNarration</name>
    <message numerus="yes">
        <source>From %1, label %n new square(s) with %2, at the back of the queue.</source>
        <translation>
            <numerusform>Từ %1, gán nhãn %2 cho %n ô mới và đưa vào cuối hàng đợi.</numerusform>
        </translation>
    </message>
    <message>
        <source>From the squares at distance %1</source>
        <translation>Từ các ô có khoảng cách %1</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>Trong hàng đợi</translation>
    </message>
    <message>
        <source>Jumps from %1</source>
        <translation>Số bước nhảy từ %1</translation>
    </message>
    <message numerus="yes">
        <source>Label %n square(s) with %1</source>
        <translation>
            <numerusform>Gán nhãn %1 cho %n ô</numerusform>
        </translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Đã gán nhãn</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Lấy %1</translation>
    </message>
    <message>
        <source>Take %1, at distance %2, from the front of the queue.</source>
        <translation>Lấy %1, có khoảng cách %2, ra khỏi đầu hàng đợi.</translation>
    </message>
    <message>
        <source>Take %1, at distance %2: no jump from it lands anywhere new.</source>
        <translation>Lấy %1, có khoảng cách %2: từ đây không nhảy tới ô mới nào.</translation>
    </message>
    <message>
        <source>The knight&apos;s own square, %1, gets distance 0 and starts the queue.</source>
        <translation>Ô của quân mã, %1, nhận khoảng cách 0 và vào hàng đợi đầu tiên.</translation>
    </message>
    <message>
        <source>The queue is empty</source>
        <translation>Hàng đợi đã rỗng</translation>
    </message>
    <message>
        <source>The queue is empty, and every square has its fewest jumps.</source>
        <translation>Hàng đợi đã rỗng, và ô nào cũng có số bước nhảy ít nhất của nó.</translation>
    </message>
    <message numerus="yes">
        <source>The queue is empty, so the knight can never reach the %n hatched square(s).</source>
        <translation>
            <numerusform>Hàng đợi đã rỗng, nên quân mã không thể tới %n ô gạch chéo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::SquareNarration</name>
    <message>
        <source>No square is cheaper.</source>
        <translation>Không ô nào tốt hơn.</translation>
    </message>
    <message>
        <source>That is %1 more than on the best square.</source>
        <translation>Nhiều hơn %1 bước so với ô tốt nhất.</translation>
    </message>
    <message>
        <source>They cannot meet at %1</source>
        <translation>Không thể tập hợp tại %1</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::SquareQuestionNarration</name>
    <message>
        <source>%1 is right: no square is cheaper.</source>
        <translation>%1 là đúng: không ô nào tốt hơn.</translation>
    </message>
    <message>
        <source>Choose the square on which they can all gather in the fewest moves.</source>
        <translation>Hãy chọn ô mà mọi quân có thể tập hợp với ít bước đi nhất.</translation>
    </message>
    <message>
        <source>Not every knight can reach your square, %1.</source>
        <translation>Có quân mã không đến được ô %1 mà em chọn.</translation>
    </message>
    <message>
        <source>Where should they meet?</source>
        <translation>Nên tập hợp ở đâu?</translation>
    </message>
    <message>
        <source>Your guess is %1.</source>
        <translation>Em đoán là %1.</translation>
    </message>
    <message>
        <source>Your square, %1, takes %2 more.</source>
        <translation>Ô %1 mà em chọn tốn thêm %2 bước.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::SquareQuestionPainter</name>
    <message>
        <source>Our guess</source>
        <translation>Cả lớp đoán</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::SumFigure</name>
    <message>
        <source>%1 more</source>
        <translation>còn %1 nữa</translation>
    </message>
    <message>
        <source>Jumps to %1</source>
        <translation>Mã nhảy tới %1</translation>
    </message>
    <message>
        <source>The king adds</source>
        <translation>Vua tốn thêm</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Tổng cộng</translation>
    </message>
    <message>
        <source>never</source>
        <translation>không tới</translation>
    </message>
    <message>
        <source>on foot</source>
        <translation>đi bộ</translation>
    </message>
    <message>
        <source>riding %1</source>
        <translation>cưỡi %1</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::SumNarration</name>
    <message>
        <source>Add the king</source>
        <translation>Cộng quân vua</translation>
    </message>
    <message>
        <source>Add the knight from %1</source>
        <translation>Cộng quân mã từ %1</translation>
    </message>
    <message>
        <source>Any square could be the meeting square, so we total the moves to each, piece by piece.</source>
        <translation>Ô nào cũng có thể là ô tập hợp, nên ta cộng dồn số bước tới từng ô, lần lượt theo từng quân.</translation>
    </message>
    <message>
        <source>Choose the cheapest</source>
        <translation>Chọn ô tốt nhất</translation>
    </message>
    <message>
        <source>Each square adds the jumps that the knight from %1 needs to get there, and notes its detour if that is the cheapest so far.</source>
        <translation>Mỗi ô cộng thêm số bước nhảy để quân mã từ %1 tới đó, và ghi lại cách quân này đón vua nếu nó rẻ nhất cho tới giờ.</translation>
    </message>
    <message>
        <source>Each square adds the king&apos;s cheapest way there: on foot, or by a knight&apos;s detour.</source>
        <translation>Mỗi ô cộng thêm cách ít tốn nhất để vua tới đó: đi bộ, hoặc nhờ một quân mã đi vòng.</translation>
    </message>
    <message>
        <source>Each square adds the king&apos;s steps to it.</source>
        <translation>Mỗi ô cộng thêm số bước vua đi bộ tới đó.</translation>
    </message>
    <message>
        <source>Pieces added: %1 of %2</source>
        <translation>Đã cộng %1 trong %2 quân</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>Quân vua</translation>
    </message>
    <message>
        <source>The knights</source>
        <translation>Các quân mã</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::TryNarration</name>
    <message>
        <source>Bring every piece to one square, in as few moves as you can.</source>
        <translation>Hãy đưa mọi quân về cùng một ô, càng ít bước càng tốt.</translation>
    </message>
    <message>
        <source>Everyone has gathered.</source>
        <translation>Mọi quân đã tập hợp.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::WatchInput</name>
    <message>
        <source>Every piece makes its next move at the same time</source>
        <translation>Các quân cùng lúc đi bước tiếp theo của mình</translation>
    </message>
    <message>
        <source>Move all together</source>
        <translation>Mọi quân đi cùng lúc</translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::WatchNarration</name>
    <message>
        <source>Every piece is on %1 already, so no move is needed.</source>
        <translation>Mọi quân đã ở %1, nên không cần đi bước nào.</translation>
    </message>
    <message>
        <source>Every piece that is still on its way moves once, which makes %1.</source>
        <translation>Mỗi quân còn trên đường đi một bước, tất cả là %1.</translation>
    </message>
    <message>
        <source>Moves so far</source>
        <translation>Số bước đã đi</translation>
    </message>
    <message>
        <source>Pieces gathered</source>
        <translation>Số quân đã tới</translation>
    </message>
    <message numerus="yes">
        <source>The king and %1 knight(s) will gather on %2.</source>
        <translation>
            <numerusform>Vua và %1 quân mã sẽ tập hợp tại %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::knights::Words</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 và %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 và %2 ô nữa</translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 bước</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s), meet at %2</source>
        <translation>
            <numerusform>%1 bước, tập hợp tại %2</numerusform>
        </translation>
    </message>
    <message>
        <source>A knight jumps two squares one way and one square across.</source>
        <translation>Quân mã nhảy hai ô theo một chiều và một ô theo chiều kia.</translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation>Trước bước đi đầu tiên</translation>
    </message>
    <message>
        <source>In the end: %1. %2</source>
        <translation>Kết quả: %1. %2</translation>
    </message>
    <message>
        <source>King %1 → %2</source>
        <translation>Vua %1 → %2</translation>
    </message>
    <message>
        <source>King rides %1 → %2</source>
        <translation>Vua cưỡi mã %1 → %2</translation>
    </message>
    <message>
        <source>Knight %1 → %2</source>
        <translation>Mã %1 → %2</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Bước %1 trên %2</translation>
    </message>
    <message>
        <source>On foot, the king moves one square in any direction.</source>
        <translation>Khi đi bộ, vua đi một ô theo hướng bất kì.</translation>
    </message>
    <message>
        <source>Pieces stay on the board.</source>
        <translation>Quân cờ không được ra khỏi bàn.</translation>
    </message>
    <message>
        <source>The king jumps only by riding a knight that stands on his square.</source>
        <translation>Vua chỉ nhảy được khi cưỡi một quân mã đứng cùng ô.</translation>
    </message>
    <message>
        <source>The king mounts at once, on %1.</source>
        <translation>Vua lên mã ngay tại %1.</translation>
    </message>
    <message>
        <source>The king never changes knights.</source>
        <translation>Vua không đổi mã.</translation>
    </message>
    <message>
        <source>The king never dismounts: he now moves only as a knight does.</source>
        <translation>Vua không xuống mã: giờ vua chỉ đi như quân mã.</translation>
    </message>
    <message>
        <source>The king rides</source>
        <translation>Vua cưỡi mã</translation>
    </message>
    <message>
        <source>The king stays where he is.</source>
        <translation>Vua đứng yên tại chỗ.</translation>
    </message>
    <message>
        <source>The king walks</source>
        <translation>Vua đi bộ</translation>
    </message>
    <message>
        <source>The king walks from %1 to %2.</source>
        <translation>Vua đi bộ từ %1 tới %2.</translation>
    </message>
    <message>
        <source>The king walks to %1, where he will mount.</source>
        <translation>Vua đi bộ tới %1, nơi vua sẽ lên mã.</translation>
    </message>
    <message>
        <source>The king walks to %2, and rides the knight from %1.</source>
        <translation>Vua đi bộ tới %2 rồi cưỡi quân mã từ %1.</translation>
    </message>
    <message>
        <source>The king walks to the knight on %1, and rides it.</source>
        <translation>Vua đi bộ tới quân mã ở %1 rồi cưỡi nó.</translation>
    </message>
    <message>
        <source>The king walks to the meeting square, %1.</source>
        <translation>Vua đi bộ tới ô tập hợp %1.</translation>
    </message>
    <message>
        <source>The king walks; no ride would be cheaper.</source>
        <translation>Vua đi bộ; cưỡi mã cũng không lợi hơn.</translation>
    </message>
    <message>
        <source>The knight from %1</source>
        <translation>Quân mã từ %1</translation>
    </message>
    <message>
        <source>The knight from %1 carries the king to %2, in one move.</source>
        <translation>Quân mã từ %1 chở vua tới %2, chỉ tính một bước.</translation>
    </message>
    <message>
        <source>The knight from %1 carries the king to the meeting square, %2.</source>
        <translation>Quân mã từ %1 chở vua tới ô tập hợp %2.</translation>
    </message>
    <message>
        <source>The knight from %1 jumps back to where it began.</source>
        <translation>Quân mã từ %1 nhảy về ô xuất phát.</translation>
    </message>
    <message>
        <source>The knight from %1 jumps to %2.</source>
        <translation>Quân mã từ %1 nhảy tới %2.</translation>
    </message>
    <message>
        <source>The knight from %1 picks the king up at %2.</source>
        <translation>Quân mã từ %1 đón vua tại %2.</translation>
    </message>
    <message>
        <source>The knight from %1 reaches %2 and picks up the king.</source>
        <translation>Quân mã từ %1 tới %2 và đón vua.</translation>
    </message>
    <message>
        <source>The knight from %1 reaches the meeting square, %2.</source>
        <translation>Quân mã từ %1 tới ô tập hợp %2.</translation>
    </message>
    <message>
        <source>The knight on %1 can never reach %2.</source>
        <translation>Quân mã ở %1 không thể tới %2.</translation>
    </message>
    <message numerus="yes">
        <source>The knights need %1 move(s) to reach %2, and bringing the king adds %3.</source>
        <translation>
            <numerusform>Các quân mã cần %1 bước để tới %2, và đưa vua tới đó tốn thêm %3 bước.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The knights need %1 move(s) to reach %2, and the king adds none.</source>
        <translation>
            <numerusform>Các quân mã cần %1 bước để tới %2, còn vua không tốn thêm bước nào.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no piece on that square.</source>
        <translation>Ô đó không có quân nào.</translation>
    </message>
    <message>
        <source>They cannot gather</source>
        <translation>Không thể tập hợp</translation>
    </message>
</context>
</TS>
