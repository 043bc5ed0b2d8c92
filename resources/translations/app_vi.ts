<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>MarkCommand</name>
    <message>
        <source>Marking test %1 of %2.</source>
        <translation>Đang chấm test %1 trên %2.</translation>
    </message>
</context>
<context>
    <name>PuzzleArguments</name>
    <message>
        <source>There is no puzzle “%1”. Choose one of: %2.</source>
        <translation>Không có bài toán “%1”. Hãy chọn một trong: %2.</translation>
    </message>
</context>
<context>
    <name>triptych::app::Analyse</name>
    <message>
        <source>How long to search. The default is 10.</source>
        <translation>Thời gian tìm kiếm. Mặc định là 10.</translation>
    </message>
    <message>
        <source>The grid. Without it, or with -, standard input is read.</source>
        <translation>Lưới cần phân tích. Nếu bỏ trống hoặc là -, chương trình đọc đầu vào chuẩn.</translation>
    </message>
</context>
<context>
    <name>triptych::app::Arguments</name>
    <message>
        <source>%1 is missing.</source>
        <translation>Thiếu %1.</translation>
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
        <source>Usage: %1 [options]</source>
        <translation>Cách dùng: %1 [tuỳ chọn]</translation>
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
    <name>triptych::app::ExportCommand</name>
    <message>
        <source>An animation's steps a second, from 0.25 to 50.</source>
        <translation>Số bước mỗi giây của ảnh động, từ 0.25 đến 50.</translation>
    </message>
    <message>
        <source>Exporting: %1%</source>
        <translation>Đang xuất: %1%</translation>
    </message>
    <message>
        <source>Give a storyboard a picture for each chapter, not for each step.</source>
        <translation>Bản in có một hình cho mỗi chặng, thay vì cho mỗi bước.</translation>
    </message>
    <message>
        <source>In pixels. The default is 1920x1080, or 960x540 for an animation.</source>
        <translation>Tính bằng điểm ảnh. Mặc định là 1920x1080, riêng ảnh động là 960x540.</translation>
    </message>
    <message>
        <source>Interrupted; nothing was saved.</source>
        <translation>Đã ngắt; không có gì được lưu.</translation>
    </message>
    <message>
        <source>Make the PDF a worksheet of N random puzzles, with an answer key.</source>
        <translation>Xuất PDF là phiếu bài tập gồm N đề ngẫu nhiên, kèm đáp án.</translation>
    </message>
    <message>
        <source>The language of a view's code: pseudocode, cpp, pascal or python.</source>
        <translation>Ngôn ngữ của mã trong khung nhìn: pseudocode, cpp, pascal hoặc python.</translation>
    </message>
    <message>
        <source>The last step of an animation or a storyboard. The default is the end.</source>
        <translation>Bước cuối của ảnh động hoặc bản in từng bước. Mặc định là đến hết.</translation>
    </message>
    <message>
        <source>The scene to export when FILE is a lesson, from 1.</source>
        <translation>Cảnh cần xuất khi FILE là bài giảng, đánh số từ 1.</translation>
    </message>
    <message>
        <source>The seed of the worksheet's first puzzle. The default is 1.</source>
        <translation>Hạt giống của đề đầu tiên trong phiếu. Mặc định là 1.</translation>
    </message>
    <message>
        <source>The shape of the worksheet's puzzles, such as disks=3 or rows=6,columns=6.</source>
        <translation>Dạng của các đề trong phiếu, ví dụ disks=3 hoặc rows=6,columns=6.</translation>
    </message>
    <message>
        <source>The step to show, or the first of the range: a number from 0, or last.</source>
        <translation>Bước cần vẽ, hoặc bước đầu của đoạn: một số từ 0 trở lên, hoặc last (bước cuối).</translation>
    </message>
    <message>
        <source>The view to export, such as watch or try. A wrong name lists them all.</source>
        <translation>Khung nhìn cần xuất, ví dụ watch hoặc try. Nếu tên sai, chương trình liệt kê mọi tên.</translation>
    </message>
    <message>
        <source>The worksheet's puzzle, in place of FILE.</source>
        <translation>Bài toán của phiếu bài tập, dùng thay cho FILE.</translation>
    </message>
    <message>
        <source>Write FILE as a picture (.png, .svg), an animation (.gif) or a storyboard (.pdf), and open no window.</source>
        <translation>Xuất FILE thành ảnh (.png, .svg), ảnh động (.gif) hoặc bản in từng bước (.pdf) mà không mở cửa sổ.</translation>
    </message>
    <message>
        <source>Your own words, in place of the step's sentence.</source>
        <translation>Lời của bạn, thay cho câu mô tả bước.</translation>
    </message>
    <message>
        <source>light, dark or print. The default is light, or print for a PDF.</source>
        <translation>light (sáng), dark (tối) hoặc print (đen trắng). Mặc định là light, riêng PDF là print.</translation>
    </message>
</context>
<context>
    <name>triptych::app::ExportRequest</name>
    <message>
        <source>%1 does not take “%2”. It takes one of: %3.</source>
        <translation>%1 không nhận “%2”. Hãy chọn một trong: %3.</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 nhận một số nguyên từ %2 đến %3, không phải “%4”.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a picture.</source>
        <translation>--%1 không dùng cho ảnh.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a storyboard.</source>
        <translation>--%1 không dùng cho bản in từng bước.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a worksheet.</source>
        <translation>--%1 không dùng cho phiếu bài tập.</translation>
    </message>
    <message>
        <source>--%1 does not apply to an animation.</source>
        <translation>--%1 không dùng cho ảnh động.</translation>
    </message>
    <message>
        <source>--%1 takes a step's number, from 0, or the word last, not “%2”.</source>
        <translation>--%1 nhận số thứ tự của bước, từ 0 trở lên, hoặc chữ last, không phải “%2”.</translation>
    </message>
    <message>
        <source>--shape takes NAME=NUMBER, not “%1”. The names for this puzzle are: %2.</source>
        <translation>--shape nhận TÊN=SỐ, không phải “%1”. Các tên của bài toán này là: %2.</translation>
    </message>
    <message>
        <source>FILE is missing: name the puzzle or lesson to export.</source>
        <translation>Thiếu FILE: hãy cho biết đề hoặc bài giảng cần xuất.</translation>
    </message>
    <message>
        <source>Say which puzzle the worksheet is for, with either --puzzle or a FILE that holds one.</source>
        <translation>Hãy cho biết bài toán của phiếu bài tập bằng một trong hai cách: --puzzle, hoặc một FILE chứa đề.</translation>
    </message>
    <message>
        <source>These options need --export OUT, the file to write.</source>
        <translation>Các tuỳ chọn này cần có --export OUT, tức tệp sẽ ghi ra.</translation>
    </message>
    <message>
        <source>“%1” holds no lesson, so it has no scenes to choose from.</source>
        <translation>“%1” không chứa bài giảng nên không có cảnh nào để chọn.</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg, .gif or .pdf, which chooses what to export.</source>
        <translation>“%1” phải có đuôi .png, .svg, .gif hoặc .pdf; đuôi tệp quyết định thứ được xuất.</translation>
    </message>
</context>
<context>
    <name>triptych::app::Generate</name>
    <message>
        <source>--seed is missing. Any whole number will do.</source>
        <translation>Thiếu --seed. Số tự nhiên nào cũng được.</translation>
    </message>
    <message>
        <source>Any whole number. It is required.</source>
        <translation>Một số tự nhiên bất kì. Bắt buộc phải có.</translation>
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
        <source>Say how many full covers a grid has, and how hard it is.</source>
        <translation>Cho biết lưới có bao nhiêu cách phủ kín, và khó đến đâu.</translation>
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
    <name>triptych::app::PuzzleArguments</name>
    <message>
        <source>By default it is told from the text.</source>
        <translation>Mặc định được nhận biết từ nội dung.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Một trong: %1.</translation>
    </message>
</context>
<context>
    <name>triptych::app::PuzzleOptions</name>
    <message>
        <source>--%1 is for %2, but this puzzle is %3.</source>
        <translation>--%1 dành cho %2, nhưng đây là bài %3.</translation>
    </message>
</context>
<context>
    <name>triptych::app::Solve</name>
    <message>
        <source>The puzzle. Without it, or with -, standard input is read.</source>
        <translation>Tệp dữ liệu vào. Nếu không có, hoặc là -, thì đọc đầu vào chuẩn.</translation>
    </message>
</context>
<context>
    <name>triptych::app::Supervisor</name>
    <message>
        <source>%1 s: %2. Ctrl-C stops.</source>
        <translation>%1 giây: %2. Nhấn Ctrl-C để dừng.</translation>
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
