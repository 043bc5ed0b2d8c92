<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>triptych::ui::FolderField</name>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
</context>
<context>
    <name>triptych::ui::MarkTable</name>
    <message>
        <source>%1: %2 out of %3 in all.</source>
        <translation>%1: tổng cộng %2 trên %3 điểm.</translation>
    </message>
    <message>
        <source>%1, %2: %3 out of %4. %5</source>
        <translation>%1, %2: %3 trên %4 điểm. %5</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Tổng</translation>
    </message>
</context>
<context>
    <name>triptych::ui::MarkingWindow</name>
    <message>
        <source>Mark homework</source>
        <translation>Chấm bài</translation>
    </message>
    <message>
        <source>&amp;Tests</source>
        <translation>Bộ &amp;test</translation>
    </message>
    <message>
        <source>A folder of inputs: .inp, .in or .txt</source>
        <translation>Thư mục chứa các tệp dữ liệu vào: .inp, .in hoặc .txt</translation>
    </message>
    <message>
        <source>Choose the folder of tests</source>
        <translation>Chọn thư mục chứa bộ test</translation>
    </message>
    <message>
        <source>&amp;Answers</source>
        <translation>&amp;Bài làm</translation>
    </message>
    <message>
        <source>A folder that holds one folder of outputs for each student: .out or .txt</source>
        <translation>Thư mục mà trong đó mỗi học sinh có một thư mục kết quả: .out hoặc .txt</translation>
    </message>
    <message>
        <source>Choose the folder of answers</source>
        <translation>Chọn thư mục chứa bài làm</translation>
    </message>
    <message>
        <source>Progress of marking</source>
        <translation>Tiến độ chấm bài</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Bảng điểm</translation>
    </message>
    <message>
        <source>Double-click a score, or press Enter on it, to replay that answer</source>
        <translation>Nháy đúp hoặc nhấn Enter vào một ô điểm để xem lại bài làm đó</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Xem lại</translation>
    </message>
    <message>
        <source>Watch this answer in the main window, up to its first fault</source>
        <translation>Xem bài làm này trong cửa sổ chính, cho tới lỗi đầu tiên</translation>
    </message>
    <message>
        <source>&amp;Save CSV…</source>
        <translation>&amp;Lưu CSV…</translation>
    </message>
    <message>
        <source>Save the scores and reasons for a spreadsheet</source>
        <translation>Lưu điểm và lí do để mở bằng bảng tính</translation>
    </message>
    <message>
        <source>Answers are matched to tests by name, whatever the letter case.</source>
        <translation>Bài làm được ghép với test theo tên tệp, không phân biệt chữ hoa, chữ thường.</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Huỷ</translation>
    </message>
    <message>
        <source>Stop marking</source>
        <translation>Dừng chấm bài</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>&amp;Chấm</translation>
    </message>
    <message>
        <source>Score every student&apos;s answers</source>
        <translation>Chấm bài làm của mọi học sinh</translation>
    </message>
    <message>
        <source>Marking was cancelled.</source>
        <translation>Đã huỷ việc chấm bài.</translation>
    </message>
    <message>
        <source>Marked %1 on %2.</source>
        <translation>Đã chấm %1 với %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s)</source>
        <translation>
            <numerusform>%n học sinh</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n test</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the scores</source>
        <translation>Lưu bảng điểm</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Bảng CSV (*.csv)</translation>
    </message>
    <message>
        <source>scores.csv</source>
        <translation>bảng điểm.csv</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Đã lưu “%1”.</translation>
    </message>
    <message>
        <source>For example:

tests/test1.inp
tests/test2.inp

class/An/test1.out
class/An/test2.out
class/Bình/test1.out</source>
        <translation>Ví dụ:

bộ test/test1.inp
bộ test/test2.inp

lớp/An/test1.out
lớp/An/test2.out
lớp/Bình/test1.out</translation>
    </message>
    <message>
        <source>Left out (%1):</source>
        <translation>Đã bỏ qua (%1):</translation>
    </message>
</context>
</TS>
