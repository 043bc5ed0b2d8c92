<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>triptych::ui::AnswerMarking</name>
    <message>
        <source>Marking…</source>
        <translation>Đang chấm…</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Chưa chấm</translation>
    </message>
    <message>
        <source>Score %1 of %2</source>
        <translation>Được %1 trên %2 điểm</translation>
    </message>
    <message>
        <source>The marking was stopped.</source>
        <translation>Việc chấm bài đã bị dừng.</translation>
    </message>
    <message>
        <source>“%1” could not be read to its end.</source>
        <translation>Không đọc được “%1” đến hết.</translation>
    </message>
    <message>
        <source>“%1” is not an ordinary file.</source>
        <translation>“%1” không phải là một tệp thông thường.</translation>
    </message>
    <message>
        <source>“%1” is not on a drive of this computer. Copy it to one first.</source>
        <translation>“%1” không nằm trên ổ đĩa của máy tính này. Hãy chép tệp về máy trước.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::CountGuess</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 bước</numerusform>
        </translation>
    </message>
    <message>
        <source>How many moves?</source>
        <translation>Cần bao nhiêu bước?</translation>
    </message>
    <message>
        <source>Our guess</source>
        <translation>Cả lớp đoán</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Xem đáp án</translation>
    </message>
    <message>
        <source>Show the answer and the reason</source>
        <translation>Hiện đáp án và lí do</translation>
    </message>
    <message>
        <source>Type a number of moves and press Enter</source>
        <translation>Nhập số bước đi rồi nhấn Enter</translation>
    </message>
    <message>
        <source>Type the guess as a whole number, such as 12.</source>
        <translation>Hãy nhập dự đoán là một số nguyên, ví dụ 12.</translation>
    </message>
    <message>
        <source>You said %1, which is %2 too few.</source>
        <translation>Em đoán %1, còn thiếu %2.</translation>
    </message>
    <message>
        <source>You said %1, which is %2 too many.</source>
        <translation>Em đoán %1, thừa %2.</translation>
    </message>
    <message>
        <source>Your guess is exactly right.</source>
        <translation>Em đoán hoàn toàn chính xác.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Tr</name>
    <message>
        <source>A best move.</source>
        <translation>Một bước đi tối ưu.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Số cột</translation>
    </message>
    <message numerus="yes">
        <source>Done in %1 move(s)</source>
        <translation>
            <numerusform>Xong sau %1 bước</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Đã đi</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Đổi kích thước bảng</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số dòng</translation>
    </message>
    <message>
        <source>Still needed</source>
        <translation>Còn cần</translation>
    </message>
    <message numerus="yes">
        <source>That costs %1 extra move(s).</source>
        <translation>
            <numerusform>Bước này làm tốn thêm %1 bước.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the fewest possible. Well done!</source>
        <translation>Đó là số bước ít nhất có thể. Giỏi lắm!</translation>
    </message>
    <message>
        <source>The fewest possible is %1, so you took %2 more.</source>
        <translation>Số bước ít nhất là %1, vậy em đã đi thừa %2 bước.</translation>
    </message>
    <message>
        <source>The height of the board</source>
        <translation>Chiều cao của bảng</translation>
    </message>
    <message>
        <source>The width of the board</source>
        <translation>Chiều rộng của bảng</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>Đi thừa</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Đến lượt em</translation>
    </message>
</context>
<context>
    <name>triptych::ui::TryControls</name>
    <message>
        <source>Assistance</source>
        <translation>Trợ giúp</translation>
    </message>
    <message>
        <source>Clear the attempt; Undo brings it back</source>
        <translation>Xoá bài tự giải; có thể lấy lại bằng Hoàn tác</translation>
    </message>
    <message>
        <source>Finish from here</source>
        <translation>Giải nốt</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Looking ahead…</source>
        <translation>Đang tính trước…</translation>
    </message>
    <message>
        <source>Play the rest in the best way</source>
        <translation>Đi nốt phần còn lại theo cách tốt nhất</translation>
    </message>
    <message>
        <source>Show a good next move, and why</source>
        <translation>Chỉ một bước đi tốt tiếp theo, kèm lí do</translation>
    </message>
    <message>
        <source>Show what gives the game away: the moves remaining, wasted moves, dead ends and the output</source>
        <translation>Hiện những gì làm lộ lời giải: số bước còn lại, bước thừa, ngõ cụt và kết quả</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Giải lại</translation>
    </message>
    <message>
        <source>The solver has nothing better to offer.</source>
        <translation>Bộ giải không có cách nào tốt hơn.</translation>
    </message>
</context>
</TS>
