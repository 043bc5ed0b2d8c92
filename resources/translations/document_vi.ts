<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>triptych::ui::Document</name>
    <message>
        <source>Add a scene</source>
        <translation>Thêm một cảnh</translation>
    </message>
    <message>
        <source>Bring the work back</source>
        <translation>Khôi phục công việc</translation>
    </message>
    <message>
        <source>Change a scene</source>
        <translation>Sửa một cảnh</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>Đóng bài giảng</translation>
    </message>
    <message>
        <source>Delete a scene</source>
        <translation>Xoá một cảnh</translation>
    </message>
    <message>
        <source>Move a scene</source>
        <translation>Chuyển một cảnh</translation>
    </message>
    <message>
        <source>Show the lesson</source>
        <translation>Xem bài giảng</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Đổi hai bên</translation>
    </message>
    <message>
        <source>That is the end of the lesson.</source>
        <translation>Bài giảng đã kết thúc.</translation>
    </message>
    <message>
        <source>The work was not saved: it is over %1 MB, and so could not be opened again. Take some of the largest scenes out of the lesson.</source>
        <translation>Chưa lưu được: nội dung vượt quá %1 MB nên sẽ không mở lại được. Hãy bỏ bớt vài cảnh lớn nhất khỏi bài giảng.</translation>
    </message>
    <message>
        <source>Type the puzzle</source>
        <translation>Gõ dữ liệu vào</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Recovery</name>
    <message>
        <source>It is over %1 MB, and so could not be opened again.</source>
        <translation>Nó lớn hơn %1 MB nên sẽ không mở lại được.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Session</name>
    <message>
        <source>Take over</source>
        <translation>Tự giải tiếp</translation>
    </message>
    <message>
        <source>This view does not reach that line from here.</source>
        <translation>Từ đây, phần minh hoạ này không chạy tới dòng đó.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Tr</name>
    <message>
        <source>A newer Triptych saved this file, in format %1; this one reads up to format %2. Update Triptych to open it.</source>
        <translation>Tệp này do bản Triptych mới hơn lưu, ở định dạng %1; bản này chỉ đọc đến định dạng %2. Hãy cập nhật Triptych để mở tệp.</translation>
    </message>
    <message>
        <source>An earlier entry is of the same puzzle.</source>
        <translation>Đã có một mục trước đó của cùng bài toán này.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Mã nguồn</translation>
    </message>
    <message>
        <source>Its “%1” is missing or has the wrong kind of value.</source>
        <translation>Mục “%1” bị thiếu hoặc có giá trị sai kiểu.</translation>
    </message>
    <message>
        <source>Puzzle %1 has the unknown key “%2”, which was ignored.</source>
        <translation>Bài toán %1 có khoá lạ “%2”; khoá này đã bị bỏ qua.</translation>
    </message>
    <message>
        <source>Scene %1 of the lesson has the unknown key “%2”, which was ignored.</source>
        <translation>Cảnh %1 của bài giảng có khoá lạ “%2”; khoá này đã bị bỏ qua.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Dữ liệu</translation>
    </message>
    <message>
        <source>The attempt does not fit the puzzle.</source>
        <translation>Bài tự giải không khớp với bài toán.</translation>
    </message>
    <message>
        <source>The file has the unknown key “%1”, which was ignored.</source>
        <translation>Tệp có khoá lạ “%1”; khoá này đã bị bỏ qua.</translation>
    </message>
    <message>
        <source>The file holds no puzzle and no lesson.</source>
        <translation>Tệp không chứa bài toán hay bài giảng nào.</translation>
    </message>
    <message>
        <source>The file is damaged at puzzle %1. %2</source>
        <translation>Tệp bị hỏng ở bài toán thứ %1. %2</translation>
    </message>
    <message>
        <source>The file is damaged at scene %1 of its lesson. %2</source>
        <translation>Tệp bị hỏng ở cảnh %1 của bài giảng. %2</translation>
    </message>
    <message>
        <source>The file is damaged at “beside”. %1</source>
        <translation>Tệp bị hỏng ở “beside”. %1</translation>
    </message>
    <message>
        <source>The file is damaged or cut short: it stops being valid JSON here.</source>
        <translation>Tệp bị hỏng hoặc bị cắt cụt: từ đây nó không còn là JSON hợp lệ.</translation>
    </message>
    <message>
        <source>The file is damaged: its “version” is not a whole number from 1.</source>
        <translation>Tệp bị hỏng: mục “version” không phải là số nguyên từ 1 trở lên.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is not a list.</source>
        <translation>Tệp bị hỏng: “%1” không phải là một danh sách.</translation>
    </message>
    <message>
        <source>The solution does not fit the puzzle.</source>
        <translation>Lời giải không khớp với bài toán.</translation>
    </message>
    <message>
        <source>There is no puzzle called “%1”.</source>
        <translation>Không có bài toán nào tên là “%1”.</translation>
    </message>
    <message>
        <source>This is JSON, but not a Triptych file: its “format” is not “triptych”.</source>
        <translation>Đây là tệp JSON nhưng không phải tệp Triptych: mục “format” không phải là “triptych”.</translation>
    </message>
    <message>
        <source>This puzzle has no view called “%1”.</source>
        <translation>Bài toán này không có khung nhìn nào tên là “%1”.</translation>
    </message>
</context>
</TS>
