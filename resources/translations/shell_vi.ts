<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>triptych::ui::ActivityWords</name>
    <message>
        <source>Change the puzzle (F5)</source>
        <translation>Thay đổi bài toán (F5)</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>mode</comment>
        <translation>Chỉnh sửa</translation>
    </message>
    <message>
        <source>Hide the answer and let the class commit first (F4)</source>
        <translation>Giấu đáp án để cả lớp đoán trước (F4)</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Chấm bài</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Dự đoán</translation>
    </message>
    <message>
        <source>Replay a student&apos;s answer</source>
        <translation>Xem lại bài làm của học sinh</translation>
    </message>
    <message>
        <source>See the algorithm at work, beside its code (F7)</source>
        <translation>Xem thuật toán chạy bên cạnh mã nguồn (F7)</translation>
    </message>
    <message>
        <source>Solve it by hand, with hints (F3)</source>
        <translation>Tự giải bằng tay, có gợi ý (F3)</translation>
    </message>
    <message>
        <source>Step through the solution (F2)</source>
        <translation>Xem từng bước của lời giải (F2)</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Tự giải</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Xem</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Vì sao</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Banner</name>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>Đóng thông báo này</translation>
    </message>
</context>
<context>
    <name>triptych::ui::BoardArea</name>
    <message>
        <source>Board</source>
        <translation>Hình bài toán</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Hình minh hoạ</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Vừa khung</translation>
    </message>
    <message>
        <source>Show the whole picture again</source>
        <translation>Hiện lại toàn bộ hình</translation>
    </message>
    <message>
        <source>The algorithm at work. The wheel zooms.</source>
        <translation>Thuật toán đang chạy. Lăn chuột để phóng to, thu nhỏ.</translation>
    </message>
    <message>
        <source>The puzzle. The wheel zooms.</source>
        <translation>Bài toán. Lăn chuột để phóng to, thu nhỏ.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::CaptionBar</name>
    <message>
        <source>Give the scene the board, view and step on show (Ctrl+U)</source>
        <translation>Đưa bàn chơi, khung nhìn và bước đang hiện vào cảnh (Ctrl+U)</translation>
    </message>
    <message>
        <source>No caption yet</source>
        <translation>Chưa có lời dẫn</translation>
    </message>
    <message>
        <source>This is not in the lesson.</source>
        <translation>Phần này không nằm trong bài giảng.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Cập nhật</translation>
    </message>
    <message>
        <source>Update the scene</source>
        <translation>Cập nhật cảnh</translation>
    </message>
</context>
<context>
    <name>triptych::ui::CardView</name>
    <message>
        <source>Scene</source>
        <translation>Cảnh</translation>
    </message>
    <message>
        <source>The scene&apos;s words or code</source>
        <translation>Nội dung chữ hoặc mã nguồn của cảnh</translation>
    </message>
</context>
<context>
    <name>triptych::ui::CodePane</name>
    <message>
        <source>&amp;Copy the whole program</source>
        <translation>&amp;Sao chép toàn bộ chương trình</translation>
    </message>
    <message>
        <source>&amp;Save the whole program…</source>
        <translation>&amp;Lưu toàn bộ chương trình…</translation>
    </message>
    <message>
        <source>Copy or save the whole program in this language</source>
        <translation>Sao chép hoặc lưu toàn bộ chương trình bằng ngôn ngữ này</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>Ngôn ngữ lập trình</translation>
    </message>
    <message>
        <source>Program…</source>
        <translation>Lấy mã…</translation>
    </message>
    <message>
        <source>Save the whole program</source>
        <translation>Lưu toàn bộ chương trình</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Đã lưu thành %1.</translation>
    </message>
    <message>
        <source>Show the same algorithm in another language</source>
        <translation>Xem cùng thuật toán bằng ngôn ngữ khác</translation>
    </message>
    <message>
        <source>The whole program</source>
        <translation>Toàn bộ chương trình</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Divider</name>
    <message>
        <source>Divider</source>
        <translation>Vạch chia</translation>
    </message>
    <message>
        <source>Drag to resize. A double click puts it back.</source>
        <translation>Kéo để đổi kích thước. Nháy đúp để trở lại như cũ.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Document</name>
    <message>
        <source>Update a scene</source>
        <translation>Cập nhật cảnh</translation>
    </message>
</context>
<context>
    <name>triptych::ui::ExportActions</name>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Tệp %1 (*.%2)</translation>
    </message>
    <message>
        <source>%1-handout</source>
        <translation>%1-tai-lieu</translation>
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
        <source>&amp;Handout…</source>
        <translation>Tài &amp;liệu phát tay…</translation>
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
        <source>The lesson or the view on show, as a page that plays on any phone</source>
        <translation>Bài giảng hoặc khung nhìn đang hiện, dưới dạng trang web chạy trên mọi điện thoại</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Ảnh đã nằm trong bộ nhớ tạm.</translation>
    </message>
    <message>
        <source>The view on show, as a picture</source>
        <translation>Khung nhìn đang hiện, ở dạng hình ảnh</translation>
    </message>
    <message>
        <source>The whole lesson with room for answers, as a PDF</source>
        <translation>Cả bài giảng kèm chỗ ghi câu trả lời, dạng PDF</translation>
    </message>
    <message>
        <source>W&amp;eb page…</source>
        <translation>Trang &amp;web…</translation>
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
    <message>
        <source>All alike</source>
        <translation>Như nhau</translation>
    </message>
    <message numerus="yes">
        <source>An A4 PDF of %n picture(s), with captions.</source>
        <translation>
            <numerusform>Tệp PDF khổ A4 gồm %n hình, có chú thích.</numerusform>
        </translation>
    </message>
    <message>
        <source>An A4 PDF of every scene, with room to answer the questions. Your notes are left out.</source>
        <translation>Tệp PDF khổ A4 gồm mọi cảnh, có chỗ trả lời câu hỏi. Không kèm ghi chú của giáo viên.</translation>
    </message>
    <message>
        <source>An A4 PDF with the rules and the puzzles. The answer key starts on a page of its own.</source>
        <translation>Tệp PDF khổ A4 gồm luật chơi và các đề. Đáp án bắt đầu ở một trang riêng.</translation>
    </message>
    <message>
        <source>Begin with</source>
        <translation>Mở đầu bằng</translation>
    </message>
    <message>
        <source>Chapters are the stretches between the marks on the scrubber</source>
        <translation>Chặng là đoạn nằm giữa hai vạch trên thanh tua</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Mục lục</translation>
    </message>
    <message>
        <source>Each step&apos;s own sentence</source>
        <translation>Câu mô tả của từng bước</translation>
    </message>
    <message>
        <source>Export a handout</source>
        <translation>Xuất tài liệu phát tay</translation>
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
        <source>Export a web page</source>
        <translation>Xuất trang web</translation>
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
        <source>One file that plays in any browser, on a phone too. It needs no network.</source>
        <translation>Một tệp duy nhất chạy trên mọi trình duyệt, kể cả điện thoại. Không cần mạng.</translation>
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
        <source>Order</source>
        <translation>Thứ tự</translation>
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
        <source>Random puzzles</source>
        <translation>Đề ngẫu nhiên</translation>
    </message>
    <message>
        <source>Rising in difficulty</source>
        <translation>Khó dần</translation>
    </message>
    <message>
        <source>Rising puzzles go from easy to hard</source>
        <translation>Các đề khó dần đi từ dễ đến khó</translation>
    </message>
    <message>
        <source>SVG stays sharp at any size</source>
        <translation>SVG sắc nét ở mọi kích thước</translation>
    </message>
    <message>
        <source>Sheets with different puzzles, one for each student, and one key for all</source>
        <translation>Các phiếu có đề khác nhau, mỗi học sinh một phiếu, và một đáp án chung</translation>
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
        <source>The board on show</source>
        <translation>Đề đang hiện</translation>
    </message>
    <message>
        <source>The lesson&apos;s boards</source>
        <translation>Các đề trong bài giảng</translation>
    </message>
    <message>
        <source>The step&apos;s own sentence</source>
        <translation>Câu mô tả của bước này</translation>
    </message>
    <message numerus="yes">
        <source>The steps may take up to %n second(s)</source>
        <translation>
            <numerusform>Các bước được chạy trong tối đa %n giây</numerusform>
        </translation>
    </message>
    <message>
        <source>The view on show</source>
        <translation>Khung nhìn đang hiện</translation>
    </message>
    <message>
        <source>The view on show, at its present step.</source>
        <translation>Khung nhìn đang hiện, ở bước hiện tại.</translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation>Cả bài giảng</translation>
    </message>
    <message>
        <source>To suit the range</source>
        <translation>Tuỳ theo số bước</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Số phiên bản</translation>
    </message>
    <message>
        <source>Your notes are never included</source>
        <translation>Ghi chú của giáo viên không bao giờ được xuất ra</translation>
    </message>
    <message>
        <source>Your own boards come first, and random ones make up the number</source>
        <translation>Đề tự soạn đứng trước, sau đó là đề ngẫu nhiên cho đủ số lượng</translation>
    </message>
</context>
<context>
    <name>triptych::ui::ExportForm</name>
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
        <translation>Lời chú thích tự viết, ở dạng văn bản thuần</translation>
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
    <name>triptych::ui::FolderField</name>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
</context>
<context>
    <name>triptych::ui::HeaderBar</name>
    <message>
        <source>Choose what to do with the puzzle</source>
        <translation>Chọn việc muốn làm với bài toán</translation>
    </message>
    <message>
        <source>Each puzzle keeps its state when you switch</source>
        <translation>Mỗi bài toán vẫn giữ nguyên trạng thái khi chuyển qua lại</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Chế độ</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Bài toán</translation>
    </message>
</context>
<context>
    <name>triptych::ui::HeadlineBar</name>
    <message>
        <source>A scene of code</source>
        <translation>Cảnh mã nguồn</translation>
    </message>
    <message>
        <source>A scene of text</source>
        <translation>Cảnh văn bản</translation>
    </message>
    <message>
        <source>Click a line to light it.</source>
        <translation>Bấm vào một dòng để tô sáng.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Đặt cạnh nhau</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Stop, and keep the best found so far (Esc)</source>
        <translation>Dừng và giữ kết quả tốt nhất đã tìm được (Esc)</translation>
    </message>
    <message>
        <source>The two play together. Whatever you change happens on the left.</source>
        <translation>Hai bên chạy cùng nhau. Mọi thay đổi áp dụng cho bên trái.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Đang tính</translation>
    </message>
    <message>
        <source>Write it on the Lesson page.</source>
        <translation>Soạn nội dung ở trang Bài giảng.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::LevelBar</name>
    <message>
        <source>&amp;Next level</source>
        <translation>Màn &amp;tiếp theo</translation>
    </message>
    <message>
        <source>All levels…</source>
        <translation>Tất cả các màn…</translation>
    </message>
    <message>
        <source>Finished in the best possible way.</source>
        <translation>Đã giải theo cách tốt nhất.</translation>
    </message>
    <message>
        <source>Finished. A better result is possible.</source>
        <translation>Đã giải xong. Em vẫn có thể làm tốt hơn.</translation>
    </message>
    <message>
        <source>Level %1 of %2.</source>
        <translation>Màn %1 trên %2.</translation>
    </message>
    <message>
        <source>Open level %1</source>
        <translation>Mở màn %1</translation>
    </message>
</context>
<context>
    <name>triptych::ui::ListingView</name>
    <message>
        <source>Click a line to run to it</source>
        <translation>Nhấp vào một dòng lệnh để chạy tới đó</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Mã nguồn</translation>
    </message>
</context>
<context>
    <name>triptych::ui::MainWindow</name>
    <message>
        <source>No copy of your work can be kept for next time, so save it yourself. %1</source>
        <translation>Không giữ được bản sao công việc cho lần sau, vì vậy hãy tự lưu. %1</translation>
    </message>
</context>
<context>
    <name>triptych::ui::ManualWindow</name>
    <message>
        <source>Contents</source>
        <translation>Mục lục</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Hướng dẫn sử dụng</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Search every page. Enter goes to the next match.</source>
        <translation>Tìm trong mọi trang. Nhấn Enter để đến kết quả tiếp theo.</translation>
    </message>
    <message>
        <source>The pages of the manual</source>
        <translation>Các trang của bản hướng dẫn</translation>
    </message>
</context>
<context>
    <name>triptych::ui::MarkTable</name>
    <message>
        <source>%1, %2: %3 out of %4. %5</source>
        <translation>%1, %2: %3 trên %4 điểm. %5</translation>
    </message>
    <message>
        <source>%1: %2 out of %3 in all.</source>
        <translation>%1: tổng cộng %2 trên %3 điểm.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Tổng</translation>
    </message>
</context>
<context>
    <name>triptych::ui::MarkingWindow</name>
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
        <source>&amp;Answers</source>
        <translation>&amp;Bài làm</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Huỷ</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>&amp;Chấm</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Xem lại</translation>
    </message>
    <message>
        <source>&amp;Save the table…</source>
        <translation>&amp;Lưu bảng điểm…</translation>
    </message>
    <message>
        <source>&amp;Tests</source>
        <translation>Bộ &amp;test</translation>
    </message>
    <message>
        <source>A folder of inputs, or Themis&apos;s folder of tasks</source>
        <translation>Thư mục dữ liệu vào, hoặc thư mục bài thi của Themis</translation>
    </message>
    <message>
        <source>A folder that holds one folder of outputs or programs for each student</source>
        <translation>Thư mục chứa thư mục kết quả hoặc chương trình của từng học sinh</translation>
    </message>
    <message>
        <source>Answers are matched to tests by name, whatever the letter case.</source>
        <translation>Bài làm được ghép với test theo tên tệp, không phân biệt chữ hoa, chữ thường.</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Bảng CSV (*.csv)</translation>
    </message>
    <message>
        <source>Choose the folder of answers</source>
        <translation>Chọn thư mục chứa bài làm</translation>
    </message>
    <message>
        <source>Choose the folder of tests</source>
        <translation>Chọn thư mục chứa bộ test</translation>
    </message>
    <message>
        <source>Compile and run their &amp;programs</source>
        <translation>Biên &amp;dịch và chạy chương trình của học sinh</translation>
    </message>
    <message>
        <source>Double-click a score, or press Enter on it, to replay that answer</source>
        <translation>Nháy đúp hoặc nhấn Enter vào một ô điểm để xem lại bài làm đó</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Bảng tính Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Find a smaller input on which this program fails in the same way</source>
        <translation>Tìm dữ liệu vào nhỏ hơn mà chương trình vẫn sai theo cùng một cách</translation>
    </message>
    <message>
        <source>For example:

tests/test1.inp
tests/test2.inp

class/An/test1.out
class/An/test2.out
class/Bình/knights.cpp</source>
        <translation>Ví dụ:

tests/test1.inp
tests/test2.inp

lop/An/test1.out
lop/An/test2.out
lop/Bình/knights.cpp</translation>
    </message>
    <message>
        <source>Left out (%1):</source>
        <translation>Đã bỏ qua (%1):</translation>
    </message>
    <message>
        <source>Mark homework</source>
        <translation>Chấm bài</translation>
    </message>
    <message>
        <source>Marked %1 on %2.</source>
        <translation>Đã chấm %1 với %2.</translation>
    </message>
    <message>
        <source>Marking was cancelled.</source>
        <translation>Đã huỷ việc chấm bài.</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Tuỳ chọn…</translation>
    </message>
    <message>
        <source>Progress of marking</source>
        <translation>Tiến độ chấm bài</translation>
    </message>
    <message>
        <source>Run and &amp;mark</source>
        <translation>Chạy và &amp;chấm</translation>
    </message>
    <message>
        <source>S&amp;hrink</source>
        <translation>Thu &amp;nhỏ</translation>
    </message>
    <message>
        <source>Save the scores</source>
        <translation>Lưu bảng điểm</translation>
    </message>
    <message>
        <source>Save the scores and reasons for a spreadsheet</source>
        <translation>Lưu điểm và lí do để mở bằng bảng tính</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Đã lưu “%1”.</translation>
    </message>
    <message>
        <source>Score every student&apos;s answers</source>
        <translation>Chấm bài làm của mọi học sinh</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Bảng điểm</translation>
    </message>
    <message>
        <source>Stop marking</source>
        <translation>Dừng chấm bài</translation>
    </message>
    <message>
        <source>The limits, and where the compilers are</source>
        <translation>Các giới hạn và vị trí trình biên dịch</translation>
    </message>
    <message>
        <source>Watch this answer in the main window, up to its first fault</source>
        <translation>Xem bài làm này trong cửa sổ chính, cho tới lỗi đầu tiên</translation>
    </message>
    <message>
        <source>Without this, only output files are marked, and nothing is run</source>
        <translation>Nếu không chọn, chỉ chấm tệp kết quả và không chạy gì cả</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>bang-diem</translation>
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
    <name>triptych::ui::MenuBar</name>
    <message>
        <source>&amp;About Triptych</source>
        <translation>&amp;Giới thiệu Triptych</translation>
    </message>
    <message>
        <source>&amp;Add this to the lesson</source>
        <translation>T&amp;hêm cảnh này vào bài giảng</translation>
    </message>
    <message>
        <source>&amp;Blank screen</source>
        <translation>Màn hình đ&amp;en</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Lớp học</translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>Đó&amp;ng bài giảng</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Xoá</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Sửa</translation>
    </message>
    <message>
        <source>&amp;Erase the ink</source>
        <translation>&amp;Xoá nét vẽ</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Xuất</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Vừa khung</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>&amp;Jump to a scene…</source>
        <translation>&amp;Nhảy tới một cảnh…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Phím tắt</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Chữ &amp;lớn hơn</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>Các &amp;màn chơi…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Hướng dẫn sử dụng</translation>
    </message>
    <message>
        <source>&amp;Mark a whole class…</source>
        <translation>&amp;Chấm bài cả lớp…</translation>
    </message>
    <message>
        <source>&amp;New blank puzzle</source>
        <translation>Bài toán &amp;trống mới</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Mở…</translation>
    </message>
    <message>
        <source>&amp;Pan</source>
        <translation>Dịch &amp;khung nhìn</translation>
    </message>
    <message>
        <source>&amp;Paste a puzzle</source>
        <translation>&amp;Dán một bài toán</translation>
    </message>
    <message>
        <source>&amp;Pen</source>
        <translation>&amp;Bút</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Trình chiếu</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Bài toán</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Th&amp;oát</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Làm lại: %1</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>Đề bà&amp;i</translation>
    </message>
    <message>
        <source>&amp;Run the test again</source>
        <translation>&amp;Chạy lại kiểm tra</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>&amp;Solve it by hand</source>
        <translation>&amp;Tự giải bằng tay</translation>
    </message>
    <message>
        <source>&amp;Steps, code or tools</source>
        <translation>&amp;Các bước, mã nguồn hoặc công cụ</translation>
    </message>
    <message>
        <source>&amp;Swap the two screens</source>
        <translation>Đổi &amp;hai màn hình</translation>
    </message>
    <message>
        <source>&amp;Take over from this step</source>
        <translation>&amp;Tự giải tiếp từ bước này</translation>
    </message>
    <message>
        <source>&amp;Teacher&apos;s screen</source>
        <translation>Màn hình &amp;giáo viên</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Giao diện</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Hoàn tác: %1</translation>
    </message>
    <message>
        <source>&amp;Update the scene</source>
        <translation>&amp;Cập nhật cảnh</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Hiển thị</translation>
    </message>
    <message>
        <source>&amp;While presenting</source>
        <translation>&amp;Khi trình chiếu</translation>
    </message>
    <message>
        <source>About Triptych</source>
        <translation>Giới thiệu Triptych</translation>
    </message>
    <message>
        <source>Add a &amp;code listing</source>
        <translation>Thêm đoạn &amp;mã nguồn</translation>
    </message>
    <message>
        <source>Add a &amp;title or text</source>
        <translation>Thêm &amp;tiêu đề hoặc văn bản</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Xoá danh sách này</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Đã sao chép vào bảng nhớ tạm.</translation>
    </message>
    <message>
        <source>Copy the &amp;input</source>
        <translation>Sao chép dữ liệu &amp;vào</translation>
    </message>
    <message>
        <source>Copy the &amp;output</source>
        <translation>Sao chép &amp;kết quả</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>&amp;Nhân đôi</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Ví dụ</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Nhanh hơn</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Về đầu</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses these libraries, under their own licences:</source>
        <translation>Phần mềm tự do theo giấy phép MIT. Chương trình dùng các thư viện sau, theo giấy phép riêng của chúng:</translation>
    </message>
    <message>
        <source>Go &amp;back</source>
        <translation>&amp;Quay lại</translation>
    </message>
    <message>
        <source>Go &amp;on</source>
        <translation>Đi t&amp;iếp</translation>
    </message>
    <message>
        <source>Go to step…</source>
        <translation>Đến bước…</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Ngôn ngữ</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Đến cuối</translation>
    </message>
    <message>
        <source>Le&amp;sson</source>
        <translation>Bài &amp;giảng</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Lặp lại</translation>
    </message>
    <message>
        <source>Make a test &amp;set…</source>
        <translation>Tạo &amp;bộ test…</translation>
    </message>
    <message>
        <source>Mark a pas&amp;ted answer</source>
        <translation>Chấm bài làm &amp;vừa sao chép</translation>
    </message>
    <message>
        <source>Mark an answer &amp;file…</source>
        <translation>Chấm &amp;một tệp bài làm…</translation>
    </message>
    <message>
        <source>Move &amp;earlier</source>
        <translation>Chuyển &amp;lên trước</translation>
    </message>
    <message>
        <source>Move &amp;later</source>
        <translation>Chuyển ra &amp;sau</translation>
    </message>
    <message>
        <source>New &amp;random puzzle…</source>
        <translation>Bài toán &amp;ngẫu nhiên mới…</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Phần tiếp</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Dòng lệnh tiếp</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Bước tiếp</translation>
    </message>
    <message>
        <source>Open an example</source>
        <translation>Mở một ví dụ</translation>
    </message>
    <message>
        <source>Open re&amp;cent</source>
        <translation>Mở tệp &amp;gần đây</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>&amp;Chạy</translation>
    </message>
    <message>
        <source>P&amp;ointer</source>
        <translation>&amp;Con trỏ</translation>
    </message>
    <message>
        <source>P&amp;ractise</source>
        <translation>Lu&amp;yện tập</translation>
    </message>
    <message>
        <source>Pan down</source>
        <translation>Dịch xuống</translation>
    </message>
    <message>
        <source>Pan left</source>
        <translation>Dịch sang trái</translation>
    </message>
    <message>
        <source>Pan right</source>
        <translation>Dịch sang phải</translation>
    </message>
    <message>
        <source>Pan up</source>
        <translation>Dịch lên</translation>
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
        <source>Present the lesson from its &amp;start</source>
        <translation>Trình chiếu bài giảng từ đầ&amp;u</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>Phần trước</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Dòng lệnh trước</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Bước trước</translation>
    </message>
    <message>
        <source>Re&amp;duce motion</source>
        <translation>Giảm &amp;chuyển động</translation>
    </message>
    <message>
        <source>Ready-made &amp;lessons</source>
        <translation>&amp;Bài giảng soạn sẵn</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>Chữ n&amp;hỏ hơn</translation>
    </message>
    <message>
        <source>S&amp;wap the sides</source>
        <translation>Đổi &amp;hai bên</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Lưu t&amp;hành…</translation>
    </message>
    <message>
        <source>Save the &amp;input…</source>
        <translation>Lưu dữ liệu &amp;vào…</translation>
    </message>
    <message>
        <source>Save the o&amp;utput…</source>
        <translation>Lưu &amp;kết quả…</translation>
    </message>
    <message>
        <source>Sce&amp;ne</source>
        <translation>Cản&amp;h</translation>
    </message>
    <message>
        <source>Side &amp;by side</source>
        <translation>Đặt cạ&amp;nh nhau</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Đặt cạnh nhau</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Chậm hơn</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>&amp;Dữ liệu</translation>
    </message>
    <message>
        <source>Test my &amp;program…</source>
        <translation>&amp;Kiểm tra chương trình của em…</translation>
    </message>
    <message>
        <source>Three olympiad puzzles, solved and shown step by step.</source>
        <translation>Ba bài toán olympic, được giải và minh hoạ từng bước.</translation>
    </message>
    <message>
        <source>Unsaved &amp;work…</source>
        <translation>Bài làm c&amp;hưa lưu…</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Phóng to</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Thu nhỏ</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Opener</name>
    <message numerus="yes">
        <source>A lesson of %n scene(s). PageDown goes through it, and F11 presents it.</source>
        <translation>
            <numerusform>Bài giảng có %n cảnh. Nhấn PageDown để đi tiếp, F11 để trình chiếu.</numerusform>
        </translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Mọi tệp</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Bài làm</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Huỷ</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Đang tạo bài toán…</translation>
    </message>
    <message>
        <source>Mark an answer</source>
        <translation>Chấm một bài làm</translation>
    </message>
    <message>
        <source>Mark it as an answer</source>
        <translation>Chấm nó như một bài làm</translation>
    </message>
    <message>
        <source>New blank puzzle</source>
        <translation>Bài toán trống mới</translation>
    </message>
    <message>
        <source>New random puzzle</source>
        <translation>Bài toán ngẫu nhiên mới</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Mở %1</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Mở một bài giảng</translation>
    </message>
    <message>
        <source>Paste a puzzle</source>
        <translation>Dán một bài toán</translation>
    </message>
    <message>
        <source>Puzzles and lessons</source>
        <translation>Bài toán và bài giảng</translation>
    </message>
    <message>
        <source>That text is no puzzle. %1</source>
        <translation>Văn bản đó không phải là một bài toán. %1</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy the student&apos;s output first.</source>
        <translation>Bảng nhớ tạm không có văn bản. Hãy sao chép kết quả của học sinh trước.</translation>
    </message>
    <message numerus="yes">
        <source>Those are %n files. Open one at a time.</source>
        <translation>
            <numerusform>Có %n tệp. Hãy mở từng tệp một.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>triptych::ui::ProgramBar</name>
    <message>
        <source>All files</source>
        <translation>Mọi tệp</translation>
    </message>
    <message>
        <source>Check the puzzle, and press Run to look for an input on which this program fails.</source>
        <translation>Em hãy xem đã chọn đúng bài chưa, rồi bấm Chạy để tìm dữ liệu làm chương trình sai.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Compile the file as it is saved now, and test it (Ctrl+F9)</source>
        <translation>Biên dịch tệp như đã lưu rồi kiểm tra (Ctrl+F9)</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Đang biên dịch…</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Chi tiết…</translation>
    </message>
    <message>
        <source>On the left is the program&apos;s answer, and on the right a right one.</source>
        <translation>Bên trái là kết quả của chương trình, bên phải là một kết quả đúng.</translation>
    </message>
    <message>
        <source>Open this board in the view that explains the mistake</source>
        <translation>Mở đề này trong khung nhìn giải thích lỗi</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Tuỳ chọn…</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Chương trình</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Bài toán</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Chạy</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Xem vì sao</translation>
    </message>
    <message>
        <source>Show the failing input</source>
        <translation>Hiện dữ liệu làm chương trình sai</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Stop testing this program</source>
        <translation>Dừng kiểm tra chương trình này</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Đã dừng.</translation>
    </message>
    <message>
        <source>Test my program</source>
        <translation>Kiểm tra chương trình của em</translation>
    </message>
    <message>
        <source>The limits, and where the compilers are</source>
        <translation>Các giới hạn và vị trí trình biên dịch</translation>
    </message>
    <message>
        <source>The task that the program solves</source>
        <translation>Bài toán mà chương trình giải</translation>
    </message>
    <message>
        <source>The whole report, as text</source>
        <translation>Toàn bộ báo cáo, dạng văn bản</translation>
    </message>
</context>
<context>
    <name>triptych::ui::RandomShapeFields</name>
    <message>
        <source>From %1 to %2</source>
        <translation>Từ %1 đến %2</translation>
    </message>
    <message>
        <source>Pick another seed</source>
        <translation>Chọn một mã đề khác</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Mã đề</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Đổi số</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzle on every computer</source>
        <translation>Cùng một mã đề cho cùng một bài toán trên mọi máy tính</translation>
    </message>
</context>
<context>
    <name>triptych::ui::RecoveryBanner</name>
    <message>
        <source>&amp;Bring it back</source>
        <translation>&amp;Khôi phục</translation>
    </message>
    <message>
        <source>&amp;Show the list…</source>
        <translation>Xem &amp;danh sách…</translation>
    </message>
    <message numerus="yes">
        <source>Unsaved work was left here %n time(s).</source>
        <translation>
            <numerusform>Có %n bài làm chưa lưu còn để lại ở đây.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved work was left here on %1.</source>
        <translation>Có bài làm chưa lưu để lại ở đây lúc %1.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::RunPreferences</name>
    <message>
        <source>&amp;Run anyway</source>
        <translation>&amp;Vẫn chạy</translation>
    </message>
    <message>
        <source>Another file name</source>
        <translation>Tên tệp khác</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
    <message>
        <source>For one input</source>
        <translation>Cho mỗi test</translation>
    </message>
    <message>
        <source>Leave it empty to look in the usual places</source>
        <translation>Để trống thì tìm ở những nơi thường cài</translation>
    </message>
    <message>
        <source>Limits and compilers</source>
        <translation>Giới hạn và trình biên dịch</translation>
    </message>
    <message>
        <source>Megabytes of memory</source>
        <translation>Bộ nhớ (MB)</translation>
    </message>
    <message>
        <source>Processor time. Type 0 for the task&apos;s own limit.</source>
        <translation>Thời gian CPU. Gõ 0 để dùng giới hạn của đề bài.</translation>
    </message>
    <message>
        <source>Programs may also read NAME.INP and write NAME.OUT</source>
        <translation>Chương trình cũng có thể đọc NAME.INP và ghi NAME.OUT</translation>
    </message>
    <message>
        <source>Programs would run with your own rights: they could read and change your files. Run them only if you trust them.</source>
        <translation>Chương trình sẽ chạy với quyền của người dùng, nên có thể đọc và sửa các tệp trên máy. Chỉ chạy khi tin tưởng chúng.</translation>
    </message>
    <message>
        <source>Seconds for one input</source>
        <translation>Số giây cho mỗi test</translation>
    </message>
    <message>
        <source>The sandbox cannot start: %1</source>
        <translation>Không khởi động được môi trường cách li: %1</translation>
    </message>
    <message>
        <source>This system has no sandbox.</source>
        <translation>Hệ điều hành này không có vùng cách li.</translation>
    </message>
    <message>
        <source>as in the task</source>
        <translation>như trong đề bài</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>không tìm thấy</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Saver</name>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Thay thế</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Mọi tệp</translation>
    </message>
    <message>
        <source>An output is still being saved. Close without it?</source>
        <translation>Một tệp kết quả vẫn đang được lưu. Vẫn đóng và bỏ tệp đó?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Huỷ</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Dữ liệu vào</translation>
    </message>
    <message>
        <source>Keep your change to scene %1?</source>
        <translation>Giữ lại thay đổi ở cảnh %1?</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Lưu t&amp;hành…</translation>
    </message>
    <message>
        <source>Save the input</source>
        <translation>Lưu dữ liệu vào</translation>
    </message>
    <message>
        <source>Save the output</source>
        <translation>Lưu kết quả</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Đã lưu thành %1.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Đang lưu %1…</translation>
    </message>
    <message numerus="yes">
        <source>Saving %n output(s)…</source>
        <translation>
            <numerusform>Đang lưu %n tệp kết quả…</numerusform>
        </translation>
    </message>
    <message>
        <source>The lesson has changed. Save it first?</source>
        <translation>Bài giảng đã thay đổi. Có lưu trước không?</translation>
    </message>
    <message>
        <source>The output is too long for the clipboard. Save it from the File menu.</source>
        <translation>Kết quả quá dài, không sao chép được. Hãy lưu nó từ trình đơn Tệp.</translation>
    </message>
    <message>
        <source>Triptych files</source>
        <translation>Tệp Triptych</translation>
    </message>
    <message>
        <source>Your board or your attempt is in no file yet. Save it first?</source>
        <translation>Bàn chơi hoặc bài làm chưa được lưu vào tệp nào. Lưu trước khi đóng?</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened. Replace it with the work in this window?</source>
        <translation>“%1” đã thay đổi trên đĩa kể từ lúc được mở. Thay nó bằng bài làm trong cửa sổ này?</translation>
    </message>
</context>
<context>
    <name>triptych::ui::SceneChangeBanner</name>
    <message>
        <source>Keep it</source>
        <translation>Giữ lại</translation>
    </message>
    <message>
        <source>Saved, but scene %1 is as it was before your change.</source>
        <translation>Đã lưu, nhưng cảnh %1 vẫn như trước khi thay đổi.</translation>
    </message>
    <message>
        <source>Update and save</source>
        <translation>Cập nhật và lưu</translation>
    </message>
    <message>
        <source>Your change to scene %1 is not in the lesson.</source>
        <translation>Thay đổi ở cảnh %1 chưa được đưa vào bài giảng.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::SceneForm</name>
    <message>
        <source>Add, duplicate, move or delete a scene</source>
        <translation>Thêm, nhân đôi, di chuyển hoặc xoá một cảnh</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Lời dẫn</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Mã nguồn</translation>
    </message>
    <message>
        <source>Decides which words are coloured</source>
        <translation>Quyết định những từ nào được tô màu</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Bước đầu</translation>
    </message>
    <message>
        <source>Go on to step</source>
        <translation>Đi tiếp tới bước</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>Ngôn ngữ lập trình</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Ngôn ngữ của nội dung</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Đến cuối</translation>
    </message>
    <message>
        <source>Leave it empty for the end</source>
        <translation>Để trống nghĩa là đến hết</translation>
    </message>
    <message>
        <source>Notes for yourself</source>
        <translation>Ghi chú riêng</translation>
    </message>
    <message>
        <source>PageDown goes through the steps before the next scene</source>
        <translation>PageDown đi qua các bước trước khi sang cảnh sau</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Cảnh</translation>
    </message>
    <message>
        <source>Scene…</source>
        <translation>Cảnh…</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Số bước mỗi giây</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Dữ liệu</translation>
    </message>
    <message>
        <source>The class never sees these</source>
        <translation>Học sinh không bao giờ thấy phần này</translation>
    </message>
    <message>
        <source>The scene&apos;s name</source>
        <translation>Tên của cảnh</translation>
    </message>
    <message>
        <source>The step at which the scene opens</source>
        <translation>Bước mà cảnh bắt đầu</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tiêu đề</translation>
    </message>
    <message>
        <source>Type or paste a listing, and click its lines in the scene to light them</source>
        <translation>Gõ hoặc dán mã nguồn, rồi bấm vào các dòng trong cảnh để tô sáng</translation>
    </message>
    <message>
        <source>What the class reads above the board</source>
        <translation>Dòng chữ cả lớp đọc ở phía trên hình</translation>
    </message>
    <message>
        <source>With a speed, one press plays the scene. Type 0 for none.</source>
        <translation>Khi có tốc độ, một lần bấm sẽ chạy cả cảnh. Gõ 0 để bỏ.</translation>
    </message>
    <message>
        <source>Write **bold** or *italic*, and begin a list&apos;s lines with - or 1.</source>
        <translation>Viết **đậm** hoặc *nghiêng*; mỗi dòng của danh sách bắt đầu bằng - hoặc 1.</translation>
    </message>
    <message>
        <source>Write the scene&apos;s words in this language</source>
        <translation>Soạn nội dung của cảnh bằng ngôn ngữ này</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>tự động</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>cuối cùng</translation>
    </message>
</context>
<context>
    <name>triptych::ui::SceneStrip</name>
    <message>
        <source>Click a scene to show it, or drag it to another place</source>
        <translation>Bấm vào một cảnh để xem, hoặc kéo tới vị trí khác</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Các cảnh</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Scrubber</name>
    <message>
        <source>Drag to any step</source>
        <translation>Kéo đến bước bất kì</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Bước %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Dòng thời gian</translation>
    </message>
</context>
<context>
    <name>triptych::ui::SidePanel</name>
    <message>
        <source>Choose what the panel shows</source>
        <translation>Chọn nội dung của bảng bên</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Mã nguồn</translation>
    </message>
    <message>
        <source>Delete a line</source>
        <translation>Xoá một nhánh</translation>
    </message>
    <message>
        <source>Delete the line on show, and keep the others</source>
        <translation>Xoá nhánh đang hiện và giữ các nhánh khác</translation>
    </message>
    <message>
        <source>Delete this line</source>
        <translation>Xoá nhánh này</translation>
    </message>
    <message>
        <source>Go on by hand from this step (Ctrl+T)</source>
        <translation>Tự đi tiếp từ bước này (Ctrl+T)</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Bài giảng</translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation>Làm nhánh chính</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Bảng bên</translation>
    </message>
    <message>
        <source>Promote a line</source>
        <translation>Đưa một nhánh lên</translation>
    </message>
    <message>
        <source>Put the line on show first</source>
        <translation>Đưa nhánh đang hiện lên đầu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Đề bài</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Bước</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>Tự giải tiếp từ đây</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Dữ liệu</translation>
    </message>
    <message>
        <source>The list of steps (F6)</source>
        <translation>Danh sách các bước (F6)</translation>
    </message>
    <message>
        <source>The program, line by line (F6)</source>
        <translation>Chương trình, theo từng dòng (F6)</translation>
    </message>
    <message>
        <source>The scene&apos;s words, steps and notes</source>
        <translation>Nội dung, các bước và ghi chú của cảnh</translation>
    </message>
    <message>
        <source>The task&apos;s input and output (F8)</source>
        <translation>Dữ liệu vào và kết quả của bài (F8)</translation>
    </message>
    <message>
        <source>The whole statement of the task (F9)</source>
        <translation>Toàn bộ đề bài (F9)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>What you can do here (F6)</source>
        <translation>Những việc em có thể làm ở đây (F6)</translation>
    </message>
</context>
<context>
    <name>triptych::ui::SpeedSlider</name>
    <message>
        <source>%1/s</source>
        <comment>steps a second</comment>
        <translation>%1/giây</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>Speed, in steps a second ([ and ])</source>
        <translation>Tốc độ, tính bằng số bước mỗi giây ([ và ])</translation>
    </message>
</context>
<context>
    <name>triptych::ui::StatementPage</name>
    <message>
        <source>Example</source>
        <translation>Ví dụ</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Dữ liệu vào</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Giới hạn</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Đề bài</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Cách chấm điểm</translation>
    </message>
</context>
<context>
    <name>triptych::ui::StepField</name>
    <message>
        <source>Step</source>
        <translation>Bước</translation>
    </message>
    <message>
        <source>Type a step from 0 to %1.</source>
        <translation>Hãy nhập một bước từ 0 đến %1.</translation>
    </message>
    <message>
        <source>Type the number of a step and press Enter (Ctrl+G)</source>
        <translation>Nhập số thứ tự của bước rồi nhấn Enter (Ctrl+G)</translation>
    </message>
</context>
<context>
    <name>triptych::ui::StepList</name>
    <message>
        <source>Click a step to go to it</source>
        <translation>Nhấp vào một bước để đến đó</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>Nhánh chính</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Bước %1: %2</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Bước</translation>
    </message>
    <message>
        <source>Variation %1</source>
        <translation>Nhánh phụ %1</translation>
    </message>
    <message>
        <source>to step %1</source>
        <translation>đến bước %1</translation>
    </message>
</context>
<context>
    <name>triptych::ui::TeacherScreen</name>
    <message>
        <source>Answer: %1</source>
        <translation>Đáp số: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Tiếp theo: %1</translation>
    </message>
    <message>
        <source>No scene follows.</source>
        <translation>Không còn cảnh nào nữa.</translation>
    </message>
    <message>
        <source>Scene %1 of %2: %3</source>
        <translation>Cảnh %1/%2: %3</translation>
    </message>
    <message>
        <source>Teacher&apos;s screen</source>
        <translation>Màn hình giáo viên</translation>
    </message>
    <message>
        <source>This scene has no notes.</source>
        <translation>Cảnh này không có ghi chú.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::TestSetDialog</name>
    <message>
        <source>&amp;Folder</source>
        <translation>Thư &amp;mục</translation>
    </message>
    <message>
        <source>&amp;Write the tests</source>
        <translation>&amp;Tạo các test</translation>
    </message>
    <message>
        <source>Choose the folder of tasks</source>
        <translation>Chọn thư mục chứa các bài</translation>
    </message>
    <message>
        <source>Each test is built to catch a different mistake. Nothing is overwritten.</source>
        <translation>Mỗi test được dựng để bắt một lỗi khác nhau. Không tệp nào bị ghi đè.</translation>
    </message>
    <message>
        <source>How many tests</source>
        <translation>Số lượng test</translation>
    </message>
    <message>
        <source>Make a test set: %1</source>
        <translation>Tạo bộ test: %1</translation>
    </message>
    <message>
        <source>Making the tests…</source>
        <translation>Đang tạo các test…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Mã đề</translation>
    </message>
    <message>
        <source>Task&apos;s name</source>
        <translation>Tên bài</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Số test</translation>
    </message>
    <message>
        <source>The NAME of NAME.INP and NAME.OUT</source>
        <translation>Phần NAME trong NAME.INP và NAME.OUT</translation>
    </message>
    <message>
        <source>The same seed gives the same tests</source>
        <translation>Cùng mã đề thì cho cùng bộ test</translation>
    </message>
    <message>
        <source>The task&apos;s own folder is made inside this one</source>
        <translation>Thư mục của bài được tạo bên trong thư mục này</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>Đã ghi vào %1</translation>
    </message>
</context>
<context>
    <name>triptych::ui::TextBox</name>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Copy all of it to the clipboard</source>
        <translation>Sao chép toàn bộ vào bảng nhớ tạm</translation>
    </message>
    <message>
        <source>Copy: %1</source>
        <translation>Sao chép: %1</translation>
    </message>
</context>
<context>
    <name>triptych::ui::TextPanel</name>
    <message>
        <source>Input</source>
        <translation>Dữ liệu vào</translation>
    </message>
    <message>
        <source>Paste a puzzle</source>
        <translation>Dán một bài toán</translation>
    </message>
    <message>
        <source>The answer, as the task asks for it</source>
        <translation>Đáp án, đúng như đề bài yêu cầu</translation>
    </message>
    <message>
        <source>The puzzle as text. Type here, and the board follows.</source>
        <translation>Bài toán ở dạng văn bản. Gõ vào đây, hình sẽ đổi theo.</translation>
    </message>
    <message>
        <source>The student&apos;s output</source>
        <translation>Bài làm của học sinh</translation>
    </message>
    <message>
        <source>Too long to show here: %1</source>
        <translation>Quá dài, không hiện được ở đây: %1</translation>
    </message>
    <message>
        <source>Triptych&apos;s output</source>
        <translation>Kết quả của Triptych</translation>
    </message>
    <message>
        <source>What is being marked, with its first fault</source>
        <translation>Bài làm đang được chấm, cùng lỗi đầu tiên</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Tr</name>
    <message>
        <source> or </source>
        <translation> hoặc </translation>
    </message>
    <message>
        <source>&amp;Bring it back</source>
        <translation>&amp;Khôi phục</translation>
    </message>
    <message>
        <source>&amp;Discard the selected</source>
        <translation>&amp;Xoá các mục đã chọn</translation>
    </message>
    <message>
        <source>A copy that cannot be read</source>
        <translation>Một bản sao không đọc được</translation>
    </message>
    <message numerus="yes">
        <source>A lesson of %n scene(s)</source>
        <translation>
            <numerusform>Bài giảng gồm %n cảnh</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>Chọn một bài</translation>
    </message>
    <message>
        <source>Clear all &amp;progress</source>
        <translation>&amp;Xoá hết tiến độ</translation>
    </message>
    <message>
        <source>Every puzzle</source>
        <translation>Mọi bài toán</translation>
    </message>
    <message>
        <source>Forget which levels have been finished, in every puzzle?</source>
        <translation>Xoá tiến độ các màn chơi của tất cả các bài toán?</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Sang điều khiển tiếp theo</translation>
    </message>
    <message>
        <source>If you have it, give its path under Options.</source>
        <translation>Nếu đã cài, hãy ghi đường dẫn trong Tuỳ chọn.</translation>
    </message>
    <message>
        <source>In Predict: reveal</source>
        <translation>Khi Dự đoán: xem đáp án</translation>
    </message>
    <message>
        <source>In Try: hint, finish from here, start afresh</source>
        <translation>Khi Tự giải: gợi ý, giải nốt, giải lại</translation>
    </message>
    <message>
        <source>It has an error.</source>
        <translation>Bài này có lỗi.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>Levels: %1</source>
        <translation>Các màn chơi: %1</translation>
    </message>
    <message>
        <source>Puzzle %1, from line %2</source>
        <translation>Bài %1, từ dòng %2</translation>
    </message>
    <message>
        <source>Stop solving; leave the presentation; go back to the board</source>
        <translation>Dừng giải; thoát trình chiếu; quay về hình</translation>
    </message>
    <message>
        <source>The input:</source>
        <translation>Dữ liệu vào:</translation>
    </message>
    <message numerus="yes">
        <source>There are %n puzzle(s) here.</source>
        <translation>
            <numerusform>Ở đây có %n bài.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no unsaved work from earlier.</source>
        <translation>Không có bài làm nào chưa lưu từ trước.</translation>
    </message>
    <message>
        <source>This work was never saved to a file.</source>
        <translation>Những bài làm này chưa từng được lưu vào tệp.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Bài làm chưa lưu</translation>
    </message>
    <message>
        <source>✓ finished     ★ finished in the best possible way</source>
        <translation>✓ đã giải     ★ đã giải theo cách tốt nhất</translation>
    </message>
</context>
<context>
    <name>triptych::ui::ViewPicker</name>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1/%2: %3</translation>
    </message>
    <message>
        <source>Choose what to show</source>
        <translation>Chọn nội dung hiển thị</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Nội dung</translation>
    </message>
</context>
</TS>
