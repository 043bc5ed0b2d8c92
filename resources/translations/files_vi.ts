<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>Csv</name>
    <message>
        <source>Reason: %1</source>
        <translation>Lí do: %1</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Học sinh</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Tổng</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>“%1” is a file, not a folder.</source>
        <translation>“%1” là một tệp, không phải thư mục.</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>Không có thư mục “%1”.</translation>
    </message>
    <message>
        <source>You do not have permission to read “%1”.</source>
        <translation>Bạn không có quyền đọc “%1”.</translation>
    </message>
    <message>
        <source>“%1” has the same base name as “%2”.</source>
        <translation>“%1” trùng phần tên với “%2”.</translation>
    </message>
    <message>
        <source>There is no answer: neither %1.out nor %1.txt.</source>
        <translation>Không có bài làm: không thấy %1.out hay %1.txt.</translation>
    </message>
    <message>
        <source>“%1” holds no answers. It should have one folder for each student.</source>
        <translation>“%1” không có bài làm nào. Trong đó, mỗi học sinh cần có một thư mục riêng.</translation>
    </message>
    <message>
        <source>“%1” holds no usable input. Inputs end in .inp, .in or .txt.</source>
        <translation>“%1” không có tệp dữ liệu vào nào dùng được. Tệp dữ liệu vào có đuôi .inp, .in hoặc .txt.</translation>
    </message>
    <message>
        <source>The name “%1” is not in UTF-8. Rename it.</source>
        <translation>Tên “%1” không theo bảng mã UTF-8. Hãy đổi tên.</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>Standard input cannot be read (%1).</source>
        <translation>Không đọc được đầu vào chuẩn (%1).</translation>
    </message>
    <message>
        <source>“%1” cannot be read (%2).</source>
        <translation>Không đọc được “%1” (%2).</translation>
    </message>
    <message>
        <source>Standard input goes on past %1 MB, the limit for a puzzle.</source>
        <translation>Đầu vào chuẩn dài quá %1 MB, là giới hạn cho một bài toán.</translation>
    </message>
    <message>
        <source>“%1” is larger than %2 MB, the limit for a puzzle or a lesson.</source>
        <translation>“%1” lớn hơn %2 MB, là giới hạn cho một bài toán hay một bài giảng.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Không có tệp “%1”.</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>“%1” là một thư mục, không phải tệp.</translation>
    </message>
    <message>
        <source>You do not have permission to read “%1”.</source>
        <translation>Bạn không có quyền đọc “%1”.</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>“%1” was not saved: there is no folder “%2”.</source>
        <translation>Chưa lưu được “%1”: không có thư mục “%2”.</translation>
    </message>
    <message>
        <source>“%1” was not saved: you do not have permission to write there.</source>
        <translation>Chưa lưu được “%1”: bạn không có quyền ghi vào đó.</translation>
    </message>
    <message>
        <source>“%1” was not saved: the disk is full.</source>
        <translation>Chưa lưu được “%1”: ổ đĩa đã đầy.</translation>
    </message>
    <message>
        <source>“%1” was not saved (%2).</source>
        <translation>Chưa lưu được “%1” (%2).</translation>
    </message>
    <message>
        <source>“%1” was not saved: that is the name of a folder or a device.</source>
        <translation>Chưa lưu được “%1”: đó là tên của một thư mục hoặc thiết bị.</translation>
    </message>
</context>
</TS>
