<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>LinksAnswer</name>
    <message>
        <source>%1 s: %2. Ctrl-C stops.</source>
        <translation>%1 giây: %2. Nhấn Ctrl-C để dừng.</translation>
    </message>
</context>
<context>
    <name>MarkCommand</name>
    <message>
        <source>Marking test %1 of %2.</source>
        <translation>Đang chấm test %1 trên %2.</translation>
    </message>
</context>
<context>
    <name>Solve</name>
    <message>
        <source>--time-limit takes a number of seconds above 0, not “%1”.</source>
        <translation>--time-limit nhận số giây lớn hơn 0, không nhận “%1”.</translation>
    </message>
</context>
<context>
    <name>triptych::app::Arguments</name>
    <message>
        <source>%1 is missing.</source>
        <translation>Thiếu %1.</translation>
    </message>
    <message>
        <source>--%1 is for %2, but this puzzle is %3.</source>
        <translation>--%1 dành cho %2, nhưng đây là bài %3.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 nhận một số nguyên từ %2 đến %3, không nhận “%4”.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 up, of at most 38 digits, not “%3”.</source>
        <translation>--%1 nhận một số nguyên từ %2 trở lên, dài tối đa 38 chữ số, không nhận “%3”.</translation>
    </message>
    <message>
        <source>--lang takes en or vi, not “%1”.</source>
        <translation>--lang nhận en hoặc vi, không nhận “%1”.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Hãy xem “%1 --help”.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Hiện phiên bản.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Hiện trợ giúp này.</translation>
    </message>
    <message>
        <source>The language of messages. By default it is the system's.</source>
        <translation>Ngôn ngữ của thông báo. Mặc định theo hệ thống.</translation>
    </message>
    <message>
        <source>There is no puzzle “%1”. Choose knights, links or hanoi.</source>
        <translation>Không có bài toán “%1”. Hãy chọn knights, links hoặc hanoi.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Cách dùng: %1 [tuỳ chọn]</translation>
    </message>
    <message>
        <source>knights, links or hanoi. By default it is told from the text.</source>
        <translation>knights, links hoặc hanoi. Mặc định là tự nhận ra từ nội dung.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>Thừa đối số “%1”.</translation>
    </message>
</context>
<context>
    <name>triptych::app::Check</name>
    <message>
        <source>Only one of PUZZLE and ANSWER can be standard input.</source>
        <translation>Chỉ một trong hai đối số PUZZLE và ANSWER được là đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>The output to score, or - for standard input.</source>
        <translation>Tệp kết quả cần chấm, hoặc - để đọc đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>The task's input, or - for standard input.</source>
        <translation>Tệp dữ liệu vào, hoặc - để đọc đầu vào chuẩn.</translation>
    </message>
</context>
<context>
    <name>triptych::app::Console</name>
    <message>
        <source>The output is incomplete (%1).</source>
        <translation>Kết quả chưa được ghi hết (%1).</translation>
    </message>
    <message>
        <source>The output is incomplete: the disk is full.</source>
        <translation>Kết quả chưa được ghi hết: ổ đĩa đã đầy.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Không đủ bộ nhớ.</translation>
    </message>
</context>
<context>
    <name>triptych::app::Generate</name>
    <message>
        <source>--seed is missing. Any whole number will do.</source>
        <translation>Thiếu --seed. Số tự nhiên nào cũng được.</translation>
    </message>
    <message>
        <source>--size takes N or ROWSxCOLUMNS, each from %1 to %2, not “%3”.</source>
        <translation>--size nhận N hoặc DÒNGxCỘT, mỗi số từ %1 đến %2, không nhận “%3”.</translation>
    </message>
    <message>
        <source>--unique is for boards of up to %1x%1.</source>
        <translation>--unique chỉ dùng cho bảng tối đa %1x%1.</translation>
    </message>
    <message>
        <source>Any whole number. It is required.</source>
        <translation>Một số tự nhiên bất kì. Bắt buộc phải có.</translation>
    </message>
    <message>
        <source>Choose --loose or --tight, not both.</source>
        <translation>Chỉ chọn một trong hai: --loose hoặc --tight.</translation>
    </message>
    <message>
        <source>No board with exactly one solution turned up. Try more pairs, or leave --pairs out.</source>
        <translation>Không tìm được bảng nào có đúng một lời giải. Hãy tăng số cặp điểm, hoặc bỏ --pairs.</translation>
    </message>
    <message>
        <source>how many disks. The default is 4.</source>
        <translation>số đĩa. Mặc định là 4.</translation>
    </message>
    <message>
        <source>how many knights. The default is 4.</source>
        <translation>số quân mã. Mặc định là 4.</translation>
    </message>
    <message>
        <source>how many pairs. The default suits the size.</source>
        <translation>số cặp điểm. Mặc định tuỳ theo kích thước.</translation>
    </message>
    <message>
        <source>insist on exactly one solution; up to 9x9.</source>
        <translation>bắt buộc có đúng một lời giải; tối đa 9x9.</translation>
    </message>
    <message>
        <source>knights, links or hanoi.</source>
        <translation>knights, links hoặc hanoi.</translation>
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
        <source>rows and columns, or one number for a square. The defaults are 8 and 7.</source>
        <translation>số dòng và số cột, hoặc một số cho bảng vuông. Mặc định lần lượt là 8 và 7.</translation>
    </message>
    <message>
        <source>start and end with the disks spread over the pegs.</source>
        <translation>lúc đầu và lúc cuối, các đĩa nằm rải trên các cọc.</translation>
    </message>
</context>
<context>
    <name>triptych::app::HanoiAnswer</name>
    <message numerus="yes">
        <source>--from is past the end: the solution has %1 move(s).</source>
        <translation>
            <numerusform>--from vượt quá bước cuối: lời giải có %1 bước.</numerusform>
        </translation>
    </message>
    <message>
        <source>That would list %1 moves, and the limit is %2. Use --count for their number, or --from K --moves N for some of them.</source>
        <translation>Như vậy phải liệt kê %1 bước, trong khi giới hạn là %2. Hãy dùng --count để xem số bước, hoặc --from K --moves N để xem một đoạn.</translation>
    </message>
</context>
<context>
    <name>triptych::app::LinksAnswer</name>
    <message>
        <source>Interrupted. A full cover may still exist.</source>
        <translation>Đã dừng giữa chừng. Vẫn có thể có cách phủ kín.</translation>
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
        <source>There is no full cover. %1</source>
        <translation>Không thể phủ kín bảng. %1</translation>
    </message>
    <message>
        <source>Time ran out. A full cover may still exist: try a longer --time-limit.</source>
        <translation>Hết thời gian. Vẫn có thể có cách phủ kín: hãy thử tăng --time-limit.</translation>
    </message>
    <message>
        <source>pairs %1/%2, cells %3/%4, score %5</source>
        <translation>%1/%2 cặp, %3/%4 ô, %5 điểm</translation>
    </message>
</context>
<context>
    <name>triptych::app::MarkCommand</name>
    <message>
        <source>A folder of inputs: .inp, .in or .txt.</source>
        <translation>Thư mục chứa các tệp dữ liệu vào: .inp, .in hoặc .txt.</translation>
    </message>
    <message>
        <source>A folder that holds one folder of outputs for each student: .out or .txt.</source>
        <translation>Thư mục mà trong đó mỗi học sinh có một thư mục kết quả: .out hoặc .txt.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Bỏ qua: %1</translation>
    </message>
    <message>
        <source>Save the table there instead of printing it.</source>
        <translation>Lưu bảng điểm vào tệp này thay vì in ra.</translation>
    </message>
</context>
<context>
    <name>triptych::app::Program</name>
    <message>
        <source>Commands:</source>
        <translation>Lệnh:</translation>
    </message>
    <message>
        <source>One of the above. Each has its own --help.</source>
        <translation>Một trong các lệnh trên. Mỗi lệnh có --help riêng.</translation>
    </message>
    <message>
        <source>Print a random puzzle. A seed always gives the same one.</source>
        <translation>In một đề ngẫu nhiên. Cùng hạt giống thì luôn ra cùng đề.</translation>
    </message>
    <message>
        <source>Print the answer to a puzzle, as the task asks for it.</source>
        <translation>In kết quả của bài toán theo đúng yêu cầu của đề.</translation>
    </message>
    <message>
        <source>Score a class's answers, as a CSV table.</source>
        <translation>Chấm bài cả lớp và in bảng điểm CSV.</translation>
    </message>
    <message>
        <source>Score an answer, and name its first fault.</source>
        <translation>Chấm một bài làm và chỉ ra lỗi đầu tiên.</translation>
    </message>
    <message>
        <source>Solves three olympiad puzzles: knights, links and hanoi.</source>
        <translation>Giải ba bài toán Olympic Tin học: knights, links và hanoi.</translation>
    </message>
    <message>
        <source>There is no command “%1”. Choose solve, check, generate or mark.</source>
        <translation>Không có lệnh “%1”. Hãy chọn solve, check, generate hoặc mark.</translation>
    </message>
</context>
<context>
    <name>triptych::app::Solve</name>
    <message>
        <source>--count lists no moves, so it does not go with --from or --moves.</source>
        <translation>--count không liệt kê các bước, nên không dùng cùng --from hay --moves.</translation>
    </message>
    <message>
        <source>The puzzle. Without it, or with -, standard input is read.</source>
        <translation>Tệp dữ liệu vào. Nếu không có, hoặc là -, thì đọc đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>also print the meeting square and each piece's route.</source>
        <translation>in thêm ô tập hợp và đường đi của từng quân.</translation>
    </message>
    <message>
        <source>how long to search. The default is 10.</source>
        <translation>thời gian tìm kiếm tối đa. Mặc định là 10 giây.</translation>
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
        <source>start with move K, counting from 1.</source>
        <translation>bắt đầu từ bước K, đếm từ 1.</translation>
    </message>
</context>
<context>
    <name>triptych::app::WindowProgram</name>
    <message>
        <source>A puzzle's text, or a .triptych file. With --export, - reads standard input.</source>
        <translation>Tệp văn bản chứa đề, hoặc tệp .triptych. Khi có --export, dấu - là đọc từ đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>Shows, step by step, how three olympiad puzzles are solved.</source>
        <translation>Minh hoạ từng bước cách giải ba bài toán olympic tin học.</translation>
    </message>
    <message>
        <source>Start in full screen, for a projector.</source>
        <translation>Mở ở chế độ trình chiếu toàn màn hình.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “triptych FILE --export OUT” and “triptych-cli” work without one.</source>
        <translation>Không có màn hình để mở cửa sổ. “triptych FILE --export OUT” và “triptych-cli” vẫn chạy được mà không cần màn hình.</translation>
    </message>
</context>
</TS>
