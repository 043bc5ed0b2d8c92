<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>triptych::ui::Tr</name>
    <message>
        <source>%1 · Variant %2</source>
        <translation>%1 · Phiên bản %2</translation>
    </message>
    <message>
        <source>%1 · Worksheet %2</source>
        <translation>%1 · Phiếu bài tập %2</translation>
    </message>
    <message>
        <source>A size is a width and a height, such as 1280x720, not “%1”.</source>
        <translation>Kích thước gồm chiều rộng và chiều cao, ví dụ 1280x720, không phải “%1”.</translation>
    </message>
    <message>
        <source>A storyboard holds at most %1 pictures, and this one would have %2. Choose fewer steps.</source>
        <translation>Bản in từng bước chứa được tối đa %1 hình, mà bản này sẽ có %2 hình. Hãy chọn ít bước hơn.</translation>
    </message>
    <message>
        <source>A worksheet has from 1 to %1 variants.</source>
        <translation>Phiếu bài tập có từ 1 đến %1 phiên bản.</translation>
    </message>
    <message>
        <source>A worksheet holds from 1 to %1 puzzles.</source>
        <translation>Phiếu bài tập chứa từ 1 đến %1 đề.</translation>
    </message>
    <message>
        <source>An animation holds at most %1 steps, and this range has %2. Choose fewer steps.</source>
        <translation>Ảnh động chứa được tối đa %1 bước, mà đoạn này có %2 bước. Hãy chọn ít bước hơn.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Trả lời</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Đáp án</translation>
    </message>
    <message>
        <source>At this speed an animation holds at most %1 steps, and this range has %2. Choose fewer steps or a higher speed.</source>
        <translation>Ở tốc độ này, ảnh động chứa được tối đa %1 bước, mà đoạn này có %2 bước. Hãy chọn ít bước hơn hoặc tăng tốc độ.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Lớp</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Dữ liệu vào</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>Ngôn ngữ lập trình</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Họ và tên</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>Cảnh sau</translation>
    </message>
    <message numerus="yes">
        <source>Only %n different puzzle(s) of this shape turned up. Ask for fewer, or for larger ones.</source>
        <translation>
            <numerusform>Chỉ tìm được %n đề khác nhau thuộc dạng này. Hãy giảm số đề hoặc chọn đề lớn hơn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Chạy</translation>
    </message>
    <message>
        <source>Previous scene</source>
        <translation>Cảnh trước</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Bài %1</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Các cảnh</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Mã đề %1</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Xem đáp án</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Bước</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Bước %1</translation>
    </message>
    <message>
        <source>The pictures need JavaScript. Open this file in a browser.</source>
        <translation>Hình ảnh cần JavaScript. Hãy mở tệp này bằng trình duyệt.</translation>
    </message>
    <message>
        <source>The range runs backwards, from step %1 to step %2.</source>
        <translation>Đoạn này bị ngược: từ bước %1 về bước %2.</translation>
    </message>
    <message>
        <source>The speed must be from %1 to %2 steps a second.</source>
        <translation>Tốc độ phải từ %1 đến %2 bước mỗi giây.</translation>
    </message>
    <message>
        <source>The width and the height must each be from %1 to %2 pixels.</source>
        <translation>Chiều rộng và chiều cao đều phải từ %1 đến %2 điểm ảnh.</translation>
    </message>
    <message>
        <source>There is no step %1: the last is step %2.</source>
        <translation>Không có bước %1: bước cuối là bước %2.</translation>
    </message>
    <message>
        <source>There is not enough memory to make the animation.</source>
        <translation>Không đủ bộ nhớ để tạo ảnh động.</translation>
    </message>
    <message>
        <source>This scene has too many steps for a page, so it shows only its chapters.</source>
        <translation>Cảnh này có quá nhiều bước cho một trang, nên chỉ hiện các chương.</translation>
    </message>
    <message>
        <source>This scene has too many steps for a page, so it shows only some of them.</source>
        <translation>Cảnh này có quá nhiều bước cho một trang, nên chỉ hiện một số bước.</translation>
    </message>
</context>
</TS>
