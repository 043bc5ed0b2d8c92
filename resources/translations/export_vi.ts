<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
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
    <name>triptych::ui::Export</name>
    <message>
        <source>A size is a width and a height, such as 1280x720, not “%1”.</source>
        <translation>Kích thước gồm chiều rộng và chiều cao, ví dụ 1280x720, không phải “%1”.</translation>
    </message>
    <message>
        <source>The range runs backwards, from step %1 to step %2.</source>
        <translation>Đoạn này bị ngược: từ bước %1 về bước %2.</translation>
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
</context>
<context>
    <name>triptych::ui::ExportActions</name>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Tệp %1 (*.%2)</translation>
    </message>
    <message>
        <source>%1-storyboard</source>
        <translation>%1-tung-buoc</translation>
    </message>
    <message>
        <source>%1-worksheet-%2</source>
        <translation>%1-phieu-bai-tap-%2</translation>
    </message>
    <message>
        <source>&amp;Animation…</source>
        <translation>Ảnh độn&amp;g…</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>Ản&amp;h…</translation>
    </message>
    <message>
        <source>&amp;Storyboard…</source>
        <translation>&amp;Bản in từng bước…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Phiếu bài tập…</translation>
    </message>
    <message>
        <source>A range of steps with captions, as a PDF</source>
        <translation>Một đoạn các bước kèm chú thích, ở dạng PDF</translation>
    </message>
    <message>
        <source>A range of steps, as an animated GIF</source>
        <translation>Một đoạn các bước, ở dạng ảnh động GIF</translation>
    </message>
    <message>
        <source>Copy as &amp;image</source>
        <translation>&amp;Sao chép thành ảnh</translation>
    </message>
    <message>
        <source>Let the search finish, or stop it, before you export.</source>
        <translation>Hãy chờ tìm kiếm xong, hoặc dừng nó lại, rồi mới xuất.</translation>
    </message>
    <message>
        <source>Put the view on show on the clipboard</source>
        <translation>Đưa khung nhìn đang hiện vào bộ nhớ tạm</translation>
    </message>
    <message>
        <source>Random puzzles with an answer key, as a PDF</source>
        <translation>Các đề ngẫu nhiên kèm đáp án, ở dạng PDF</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Lưu thành</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Ảnh đã nằm trong bộ nhớ tạm.</translation>
    </message>
    <message>
        <source>The view on show, as PNG or SVG</source>
        <translation>Khung nhìn đang hiện, ở dạng PNG hoặc SVG</translation>
    </message>
</context>
<context>
    <name>triptych::ui::ExportDialogs</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation>
            <numerusform>%n bước mỗi giây</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A looping GIF of %n second(s).</source>
        <translation>
            <numerusform>Ảnh GIF lặp lại, dài %n giây.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An A4 PDF of %n picture(s), with captions.</source>
        <translation>
            <numerusform>Tệp PDF khổ A4 gồm %n hình, có chú thích.</numerusform>
        </translation>
    </message>
    <message>
        <source>An A4 PDF with the rules and the puzzles. The answer key starts on a page of its own.</source>
        <translation>Tệp PDF khổ A4 gồm luật chơi và các đề. Đáp án bắt đầu ở một trang riêng.</translation>
    </message>
    <message>
        <source>Chapters are the stretches between the marks on the scrubber</source>
        <translation>Chặng là đoạn nằm giữa hai vạch trên thanh tua</translation>
    </message>
    <message>
        <source>Each step's own sentence</source>
        <translation>Câu mô tả của từng bước</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Xuất ảnh</translation>
    </message>
    <message>
        <source>Export a storyboard</source>
        <translation>Xuất bản in từng bước</translation>
    </message>
    <message>
        <source>Export a worksheet</source>
        <translation>Xuất phiếu bài tập</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Xuất ảnh động</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>How many different puzzles, up to %1</source>
        <translation>Số đề khác nhau, tối đa %1</translation>
    </message>
    <message>
        <source>One for each chapter</source>
        <translation>Mỗi chặng một hình</translation>
    </message>
    <message>
        <source>One for each step</source>
        <translation>Mỗi bước một hình</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Hình</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Số đề</translation>
    </message>
    <message>
        <source>SVG stays sharp at any size</source>
        <translation>SVG sắc nét ở mọi kích thước</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>Stands under the title</source>
        <translation>Đặt dưới tiêu đề</translation>
    </message>
    <message>
        <source>The step's own sentence</source>
        <translation>Câu mô tả của bước này</translation>
    </message>
    <message numerus="yes">
        <source>The steps may take up to %n second(s)</source>
        <translation>
            <numerusform>Các bước được chạy trong tối đa %n giây</numerusform>
        </translation>
    </message>
    <message>
        <source>The view on show, at its present step.</source>
        <translation>Khung nhìn đang hiện, ở bước hiện tại.</translation>
    </message>
    <message>
        <source>To suit the range</source>
        <translation>Tuỳ theo số bước</translation>
    </message>
</context>
<context>
    <name>triptych::ui::ExportFields</name>
    <message>
        <source>A step is a whole number from 0 to %1.</source>
        <translation>Bước phải là một số nguyên từ 0 đến %1.</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>Như trên màn hình</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Đen trắng</translation>
    </message>
    <message>
        <source>Black and white suits a photocopier</source>
        <translation>Đen trắng thích hợp để photo</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Chú thích</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Màu sắc</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>From 0, the start, to %1</source>
        <translation>Từ 0 (lúc bắt đầu) đến %1</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Từ bước</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>Có màu</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Kích thước</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>Đến bước</translation>
    </message>
    <message>
        <source>Width and height in pixels: choose a size or type one</source>
        <translation>Chiều rộng và chiều cao tính bằng điểm ảnh: hãy chọn hoặc tự nhập</translation>
    </message>
    <message>
        <source>Your own words, as plain text</source>
        <translation>Lời của bạn, ở dạng văn bản thuần</translation>
    </message>
</context>
<context>
    <name>triptych::ui::ExportRun</name>
    <message>
        <source>Exporting</source>
        <translation>Đang xuất</translation>
    </message>
    <message>
        <source>Making “%1”…</source>
        <translation>Đang tạo “%1”…</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Đã lưu “%1”.</translation>
    </message>
    <message>
        <source>Stop, and save nothing</source>
        <translation>Dừng lại và không lưu gì</translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was saved.</source>
        <translation>Đã huỷ việc xuất; không có gì được lưu.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::FrameSchedule</name>
    <message>
        <source>An animation holds at most %1 steps, and this range has %2. Choose fewer steps.</source>
        <translation>Ảnh động chứa được tối đa %1 bước, mà đoạn này có %2 bước. Hãy chọn ít bước hơn.</translation>
    </message>
    <message>
        <source>At this speed an animation holds at most %1 steps, and this range has %2. Choose fewer steps or a higher speed.</source>
        <translation>Ở tốc độ này, ảnh động chứa được tối đa %1 bước, mà đoạn này có %2 bước. Hãy chọn ít bước hơn hoặc tăng tốc độ.</translation>
    </message>
    <message>
        <source>The speed must be from %1 to %2 steps a second.</source>
        <translation>Tốc độ phải từ %1 đến %2 bước mỗi giây.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::MaterialDialog</name>
    <message>
        <source>Choose the file, and export</source>
        <translation>Chọn tệp rồi xuất</translation>
    </message>
    <message>
        <source>Close without exporting</source>
        <translation>Đóng mà không xuất</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Lưu thành…</translation>
    </message>
</context>
<context>
    <name>triptych::ui::StoryboardWords</name>
    <message>
        <source>A storyboard holds at most %1 pictures, and this one would have %2. Choose fewer steps.</source>
        <translation>Bản in từng bước chứa được tối đa %1 hình, mà bản này sẽ có %2 hình. Hãy chọn ít bước hơn.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Bước %1</translation>
    </message>
</context>
<context>
    <name>triptych::ui::WorksheetMaker</name>
    <message>
        <source>%1 · Worksheet %2</source>
        <translation>%1 · Phiếu bài tập %2</translation>
    </message>
    <message>
        <source>A worksheet holds from 1 to %1 puzzles.</source>
        <translation>Phiếu bài tập chứa từ 1 đến %1 đề.</translation>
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
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Dữ liệu vào</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Họ và tên</translation>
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
        <source>Puzzle %1</source>
        <translation>Bài %1</translation>
    </message>
    <message>
        <source>Puzzle %1 · %2</source>
        <translation>Bài %1 · %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Hạt giống %1</translation>
    </message>
</context>
</TS>
