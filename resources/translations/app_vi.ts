<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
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
        <source>The language of messages. By default it is the system&apos;s.</source>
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
        <source>--%1 does not apply to a handout.</source>
        <translation>--%1 không dùng cho tài liệu phát tay.</translation>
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
        <source>--%1 does not apply to a web page.</source>
        <translation>--%1 không dùng cho trang web.</translation>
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
        <source>--%1 takes a step&apos;s number, from 0, or the word last, not “%2”.</source>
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
        <source>That scene has no board, and so no steps. Export it as a picture or a web page.</source>
        <translation>Cảnh này không có bàn chơi nên không có bước nào. Hãy xuất thành ảnh hoặc trang web.</translation>
    </message>
    <message>
        <source>That scene has no board, and so no views.</source>
        <translation>Cảnh này không có bàn chơi nên không có khung nhìn nào.</translation>
    </message>
    <message>
        <source>The lesson has no boards to put on a worksheet.</source>
        <translation>Bài giảng không có đề nào để đưa vào phiếu bài tập.</translation>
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
        <source>“%1” holds no lesson, so it makes no handout.</source>
        <translation>“%1” không có bài giảng nên không tạo được tài liệu phát tay.</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg, .gif, .pdf or .html, which chooses what to export.</source>
        <translation>“%1” phải có đuôi .png, .svg, .gif, .pdf hoặc .html; đuôi này quyết định loại tệp xuất ra.</translation>
    </message>
</context>
<context>
    <name>triptych::app::OrderedOutput</name>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>Bài %1: %2</translation>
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
    <name>triptych::app::Supervisor</name>
    <message>
        <source>%1 s: %2. Ctrl-C stops.</source>
        <translation>%1 giây: %2. Nhấn Ctrl-C để dừng.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Tr</name>
    <message>
        <source>(nothing)</source>
        <translation>(không có gì)</translation>
    </message>
    <message>
        <source>--%1 goes only with --run.</source>
        <translation>--%1 chỉ dùng cùng với --run.</translation>
    </message>
    <message>
        <source>--compiler takes NAME=PATH, not “%1”. The names are: %2.</source>
        <translation>--compiler cần TÊN=ĐƯỜNG_DẪN, không phải “%1”. Các tên là: %2.</translation>
    </message>
    <message>
        <source>--name takes a file&apos;s name with no folder, not “%1”.</source>
        <translation>--name cần một tên tệp không kèm thư mục, không phải “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>--number is past the end: %1 holds %n puzzle(s).</source>
        <translation>
            <numerusform>--number vượt quá cuối tệp: %1 có %n bài.</numerusform>
        </translation>
    </message>
    <message>
        <source>--puzzle is missing.</source>
        <translation>Thiếu --puzzle.</translation>
    </message>
    <message>
        <source>--seed is missing. Any whole number will do.</source>
        <translation>Thiếu --seed. Số tự nhiên nào cũng được.</translation>
    </message>
    <message>
        <source>A .cpp, .pas or .py file, or an executable.</source>
        <translation>Tệp .cpp, .pas hoặc .py, hoặc tệp thực thi.</translation>
    </message>
    <message>
        <source>A folder of inputs (.inp, .in or .txt), or Themis&apos;s folder of one task or of all.</source>
        <translation>Thư mục dữ liệu vào (.inp, .in hoặc .txt), hoặc thư mục Themis của một bài hay của mọi bài.</translation>
    </message>
    <message>
        <source>A folder that holds one folder for each student, with outputs (.out or .txt) or programs.</source>
        <translation>Thư mục trong đó mỗi học sinh có một thư mục chứa kết quả (.out hoặc .txt) hoặc chương trình.</translation>
    </message>
    <message>
        <source>A puzzle&apos;s text, or a .triptych file. With --export, - reads standard input.</source>
        <translation>Tệp văn bản chứa đề, hoặc tệp .triptych. Khi có --export, dấu - là đọc từ đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>A right answer:</source>
        <translation>Một kết quả đúng:</translation>
    </message>
    <message>
        <source>Also try inputs that only Triptych&apos;s own rules cover.</source>
        <translation>Thử cả những dữ liệu mà chỉ quy ước riêng của Triptych cho phép.</translation>
    </message>
    <message>
        <source>An animation&apos;s steps a second, from 0.25 to 50.</source>
        <translation>Số bước mỗi giây của ảnh động, từ 0.25 đến 50.</translation>
    </message>
    <message>
        <source>Another seed gives other tests. The default is 1.</source>
        <translation>Mã đề khác cho bộ test khác. Mặc định là 1.</translation>
    </message>
    <message>
        <source>Another seed tries other inputs. The default is 1.</source>
        <translation>Mã đề khác sẽ thử các dữ liệu khác. Mặc định là 1.</translation>
    </message>
    <message>
        <source>Any whole number. It is required.</source>
        <translation>Một số tự nhiên bất kì. Bắt buộc phải có.</translation>
    </message>
    <message>
        <source>Begin the worksheet with the boards of FILE.</source>
        <translation>Mở đầu phiếu bài tập bằng các đề trong FILE.</translation>
    </message>
    <message>
        <source>By default it is told from the text.</source>
        <translation>Mặc định được nhận biết từ nội dung.</translation>
    </message>
    <message>
        <source>Choose --number or --all, not both.</source>
        <translation>Hãy chọn --number hoặc --all, không chọn cả hai.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Lệnh:</translation>
    </message>
    <message>
        <source>Compile and run the students&apos; programs. Without it nothing is run.</source>
        <translation>Biên dịch và chạy chương trình của học sinh. Không có tuỳ chọn này thì không chạy gì cả.</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Đang biên dịch</translation>
    </message>
    <message>
        <source>Exporting: %1%</source>
        <translation>Đang xuất: %1%</translation>
    </message>
    <message>
        <source>Find the smallest input on which a program fails.</source>
        <translation>Tìm dữ liệu vào nhỏ nhất làm một chương trình chạy sai.</translation>
    </message>
    <message>
        <source>Give a storyboard a picture for each chapter, not for each step.</source>
        <translation>Bản in có một hình cho mỗi chặng, thay vì cho mỗi bước.</translation>
    </message>
    <message>
        <source>How long to look for a failing input. The default is 20.</source>
        <translation>Thời gian tìm dữ liệu làm chương trình sai. Mặc định là 20.</translation>
    </message>
    <message>
        <source>How long to search. The default is 10.</source>
        <translation>Thời gian tìm kiếm. Mặc định là 10.</translation>
    </message>
    <message>
        <source>How many tests. The default suits the puzzle.</source>
        <translation>Số test. Mặc định tuỳ theo bài toán.</translation>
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
        <source>It is required.</source>
        <translation>Bắt buộc phải có.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Bỏ qua: %1</translation>
    </message>
    <message>
        <source>Make N sheets with different puzzles, and one key for all.</source>
        <translation>Tạo N phiếu với các đề khác nhau, và một đáp án chung.</translation>
    </message>
    <message>
        <source>Make the PDF a handout of the whole lesson, with room for answers.</source>
        <translation>Tạo PDF là tài liệu phát tay của cả bài giảng, có chỗ ghi câu trả lời.</translation>
    </message>
    <message>
        <source>Make the PDF a worksheet of N random puzzles, with an answer key.</source>
        <translation>Xuất PDF là phiếu bài tập gồm N đề ngẫu nhiên, kèm đáp án.</translation>
    </message>
    <message>
        <source>Make the worksheet&apos;s puzzles rise from easy to hard.</source>
        <translation>Xếp các đề của phiếu bài tập từ dễ đến khó.</translation>
    </message>
    <message>
        <source>Memory for one input. The default is 512.</source>
        <translation>Bộ nhớ cho một test. Mặc định là 512.</translation>
    </message>
    <message>
        <source>Nothing was run, because the sandbox cannot start: %1
If you trust the programs with your files, add --unconfined.</source>
        <translation>Chưa chạy gì cả, vì không khởi động được vùng cách li: %1
Nếu tin rằng các chương trình không làm hại tệp trên máy, hãy thêm --unconfined.</translation>
    </message>
    <message>
        <source>Of a file that holds several puzzles, take the Kth.</source>
        <translation>Với tệp chứa nhiều bài, lấy bài thứ K.</translation>
    </message>
    <message>
        <source>One of the above. Each has its own --help.</source>
        <translation>Một trong các lệnh trên. Mỗi lệnh có --help riêng.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Một trong: %1.</translation>
    </message>
    <message>
        <source>Only one of PUZZLE and ANSWER can be standard input.</source>
        <translation>Chỉ một trong hai đối số PUZZLE và ANSWER được là đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>Print a random puzzle. A seed always gives the same one.</source>
        <translation>In một đề ngẫu nhiên. Cùng mã đề thì luôn ra cùng đề.</translation>
    </message>
    <message>
        <source>Print the answer to a puzzle, as the task asks for it.</source>
        <translation>In kết quả của bài toán theo đúng yêu cầu của đề.</translation>
    </message>
    <message>
        <source>Print the whole program that the Why views teach.</source>
        <translation>In ra toàn bộ chương trình mà các phần Vì sao giảng giải.</translation>
    </message>
    <message>
        <source>Processor time for one input. The default suits the puzzle.</source>
        <translation>Thời gian xử lí cho một test. Mặc định tuỳ theo bài toán.</translation>
    </message>
    <message>
        <source>Programs may also read NAME.INP and write NAME.OUT.</source>
        <translation>Chương trình cũng có thể đọc NAME.INP và ghi NAME.OUT.</translation>
    </message>
    <message>
        <source>Programs run with your own rights: they can read and change your files.</source>
        <translation>Chương trình chạy với quyền của chính người dùng: nó có thể đọc và sửa các tệp trên máy.</translation>
    </message>
    <message>
        <source>Run programs with your own rights, with no sandbox.</source>
        <translation>Chạy chương trình với quyền của chính người dùng, không cách li.</translation>
    </message>
    <message>
        <source>Save the table there, as .xlsx or else CSV, instead of printing it.</source>
        <translation>Lưu bảng điểm vào đó, dạng .xlsx hoặc CSV, thay vì in ra.</translation>
    </message>
    <message>
        <source>Say how many full covers a grid has, and how hard it is.</source>
        <translation>Cho biết lưới có bao nhiêu cách phủ kín, và khó đến đâu.</translation>
    </message>
    <message>
        <source>Score a class&apos;s answers or programs, as a table.</source>
        <translation>Chấm kết quả hoặc chương trình của cả lớp, thành bảng điểm.</translation>
    </message>
    <message>
        <source>Score an answer, and name its first fault.</source>
        <translation>Chấm một bài làm và chỉ ra lỗi đầu tiên.</translation>
    </message>
    <message>
        <source>Shows, step by step, how three olympiad puzzles are solved.</source>
        <translation>Minh hoạ từng bước cách giải ba bài toán olympic tin học.</translation>
    </message>
    <message>
        <source>Solve every puzzle in the file, with a blank line between answers.</source>
        <translation>Giải mọi bài trong tệp; các kết quả cách nhau một dòng trống.</translation>
    </message>
    <message>
        <source>Solves three olympiad puzzles: knights, links and hanoi.</source>
        <translation>Giải ba bài toán Olympic Tin học: knights, links và hanoi.</translation>
    </message>
    <message>
        <source>Start in full screen, for a projector.</source>
        <translation>Mở ở chế độ trình chiếu toàn màn hình.</translation>
    </message>
    <message>
        <source>The grid. Without it, or with -, standard input is read.</source>
        <translation>Lưới cần phân tích. Nếu bỏ trống hoặc là -, chương trình đọc đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>The language of a view&apos;s code: pseudocode, cpp, pascal or python.</source>
        <translation>Ngôn ngữ của mã trong khung nhìn: pseudocode, cpp, pascal hoặc python.</translation>
    </message>
    <message>
        <source>The last step of an animation or a storyboard. The default is the end.</source>
        <translation>Bước cuối của ảnh động hoặc bản in từng bước. Mặc định là đến hết.</translation>
    </message>
    <message>
        <source>The option for its path is --compiler NAME=PATH.</source>
        <translation>Tuỳ chọn để chỉ đường dẫn là --compiler NAME=PATH.</translation>
    </message>
    <message>
        <source>The output is incomplete (%1).</source>
        <translation>Kết quả chưa được ghi hết (%1).</translation>
    </message>
    <message>
        <source>The output is incomplete: the disk is full.</source>
        <translation>Kết quả chưa được ghi hết: ổ đĩa đã đầy.</translation>
    </message>
    <message>
        <source>The output to score, or - for standard input.</source>
        <translation>Tệp kết quả cần chấm, hoặc - để đọc đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>The puzzle. Without it, or with -, standard input is read.</source>
        <translation>Tệp dữ liệu vào. Nếu không có, hoặc là -, thì đọc đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>The scene to export when FILE is a lesson, from 1.</source>
        <translation>Cảnh cần xuất khi FILE là bài giảng, đánh số từ 1.</translation>
    </message>
    <message>
        <source>The seed of the worksheet&apos;s first puzzle. The default is 1.</source>
        <translation>Mã đề của bài đầu tiên trong phiếu. Mặc định là 1.</translation>
    </message>
    <message>
        <source>The shape of the worksheet&apos;s puzzles, such as disks=3 or rows=6,columns=6.</source>
        <translation>Dạng của các đề trong phiếu, ví dụ disks=3 hoặc rows=6,columns=6.</translation>
    </message>
    <message>
        <source>The step to show, or the first of the range: a number from 0, or last.</source>
        <translation>Bước cần vẽ, hoặc bước đầu của đoạn: một số từ 0 trở lên, hoặc last (bước cuối).</translation>
    </message>
    <message>
        <source>The table cannot be saved: there is no folder “%1”.</source>
        <translation>Không lưu được bảng điểm: không có thư mục “%1”.</translation>
    </message>
    <message>
        <source>The task&apos;s folder. Its own name is the NAME of NAME.INP and NAME.OUT.</source>
        <translation>Thư mục của bài. Tên thư mục chính là NAME trong NAME.INP và NAME.OUT.</translation>
    </message>
    <message>
        <source>The task&apos;s input, or - for standard input.</source>
        <translation>Tệp dữ liệu vào, hoặc - để đọc đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>The view to export, such as watch or try. A wrong name lists them all.</source>
        <translation>Khung nhìn cần xuất, ví dụ watch hoặc try. Nếu tên sai, chương trình liệt kê mọi tên.</translation>
    </message>
    <message>
        <source>The worksheet&apos;s puzzle, in place of FILE.</source>
        <translation>Bài toán của phiếu bài tập, dùng thay cho FILE.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Không có lệnh “%1”.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “triptych FILE --export OUT” and “triptych-cli” work without one.</source>
        <translation>Không có màn hình để mở cửa sổ. “triptych FILE --export OUT” và “triptych-cli” vẫn chạy được mà không cần màn hình.</translation>
    </message>
    <message>
        <source>There is no program in “%1”. Choose cpp, pascal or python.</source>
        <translation>Không có chương trình bằng “%1”. Hãy chọn cpp, pascal hoặc python.</translation>
    </message>
    <message>
        <source>There is no puzzle “%1”. Choose one of: %2.</source>
        <translation>Không có bài toán “%1”. Hãy chọn một trong: %2.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Không đủ bộ nhớ.</translation>
    </message>
    <message>
        <source>Where a compiler is, as in g++=/opt/gcc/bin/g++.</source>
        <translation>Vị trí của trình biên dịch, ví dụ g++=/opt/gcc/bin/g++.</translation>
    </message>
    <message>
        <source>Write FILE as a picture (.png, .svg), an animation (.gif), a storyboard (.pdf) or a web page (.html), and open no window.</source>
        <translation>Ghi FILE thành ảnh (.png, .svg), ảnh động (.gif), bảng phân cảnh (.pdf) hoặc trang web (.html), và không mở cửa sổ.</translation>
    </message>
    <message>
        <source>Write a set of tests in Themis&apos;s folders.</source>
        <translation>Tạo một bộ test theo cấu trúc thư mục của Themis.</translation>
    </message>
    <message>
        <source>Your answer:</source>
        <translation>Kết quả của em:</translation>
    </message>
    <message>
        <source>Your own words, in place of the step&apos;s sentence.</source>
        <translation>Lời chú thích tự viết, thay cho câu mô tả bước.</translation>
    </message>
    <message>
        <source>cpp, pascal or python. The default is cpp.</source>
        <translation>cpp, pascal hoặc python. Mặc định là cpp.</translation>
    </message>
    <message>
        <source>light, dark or print. The default is light, or print for a PDF.</source>
        <translation>light (sáng), dark (tối) hoặc print (đen trắng). Mặc định là light, riêng PDF là print.</translation>
    </message>
    <message>
        <source>marking, %1% done</source>
        <translation>đang chấm, xong %1%</translation>
    </message>
</context>
</TS>
