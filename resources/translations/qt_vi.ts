<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Qt ships no Vietnamese. These are its own strings, so this file is kept by hand and not by lupdate. -->
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>QAbstractFileIconProvider</name>
    <message><source>File</source><translation>Tệp</translation></message>
    <message><source>Alias</source><translation>Bí danh</translation></message>
    <message><source>Drive</source><translation>Ổ đĩa</translation></message>
    <message><source>File Folder</source><translation>Thư mục</translation></message>
    <message><source>Folder</source><translation>Thư mục</translation></message>
    <message><source>Unknown</source><translation>Không rõ</translation></message>
    <message><source>Shortcut</source><translation>Lối tắt</translation></message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message><source>Step &amp;down</source><translation>&amp;Giảm</translation></message>
    <message><source>&amp;Step up</source><translation>&amp;Tăng</translation></message>
    <message><source>&amp;Select All</source><translation>&amp;Chọn tất cả</translation></message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message><source>Unknown options: %1.</source><translation>Không có các tuỳ chọn: %1.</translation></message>
    <message><source>Unknown option '%1'.</source><translation>Không có tuỳ chọn “%1”.</translation></message>
    <message><source>[options]</source><translation>[tuỳ chọn]</translation></message>
    <message><source>Options:</source><translation>Tuỳ chọn:</translation></message>
    <message><source>Displays help including Qt specific options.</source><translation>Hiện trợ giúp, kể cả các tuỳ chọn của Qt.</translation></message>
    <message><source>Usage: %1</source><translation>Cách dùng: %1</translation></message>
    <message><source>Displays help on commandline options.</source><translation>Hiện trợ giúp này.</translation></message>
    <message><source>Unexpected value after '%1'.</source><translation>“%1” không nhận giá trị.</translation></message>
    <message><source>Displays version information.</source><translation>Hiện phiên bản.</translation></message>
    <message><source>Arguments:</source><translation>Đối số:</translation></message>
    <message><source>Missing value after '%1'.</source><translation>Thiếu giá trị sau “%1”.</translation></message>
</context>
<context>
    <name>QDialog</name>
    <message><source>What's This?</source><translation>Đây là gì?</translation></message>
</context>
<context>
    <name>QDialogButtonBox</name>
    <message><source>OK</source><translation>Đồng ý</translation></message>
</context>
<context>
    <name>QFileDialog</name>
    <message><source>Back</source><translation>Quay lại</translation></message>
    <message><source>Open</source><translation>Mở</translation></message>
    <message><source>&amp;Open</source><translation>&amp;Mở</translation></message>
    <message><source>&amp;Save</source><translation>&amp;Lưu</translation></message>
    <message><source>Files</source><translation>Tệp</translation></message>
    <message><source>Show </source><translation>Hiện </translation></message>
    <message><source>'%1' is write protected.
Do you want to delete it anyway?</source><translation>“%1” đang bị cấm ghi.
Bạn vẫn muốn xoá chứ?</translation></message>
    <message><source>Are you sure you want to delete '%1'?</source><translation>Bạn có chắc muốn xoá “%1” không?</translation></message>
    <message><source>List of places and bookmarks</source><translation>Danh sách vị trí và dấu trang</translation></message>
    <message><source>File &amp;name:</source><translation>&amp;Tên tệp:</translation></message>
    <message><source>Delete</source><translation>Xoá</translation></message>
    <message><source>New Folder</source><translation>Thư mục mới</translation></message>
    <message><source>Parent Directory</source><translation>Thư mục cha</translation></message>
    <message><source>&amp;New Folder</source><translation>Thư mục &amp;mới</translation></message>
    <message><source>Remove</source><translation>Gỡ bỏ</translation></message>
    <message><source>Look in:</source><translation>Tìm trong:</translation></message>
    <message><source>&amp;Look in:</source><translation>Tìm t&amp;rong:</translation></message>
    <message><source>Create a New Folder</source><translation>Tạo thư mục mới</translation></message>
    <message><source>Files of type:</source><translation>Loại tệp:</translation></message>
    <message><source>Files of &amp;type:</source><translation>L&amp;oại tệp:</translation></message>
    <message><source>Find Directory</source><translation>Chọn thư mục</translation></message>
    <message><source>Show &amp;hidden files</source><translation>&amp;Hiện tệp ẩn</translation></message>
    <message><source>Save As</source><translation>Lưu thành</translation></message>
    <message><source>%1
Directory not found.
Please verify the correct directory name was given.</source><translation>%1
Không tìm thấy thư mục.
Hãy kiểm tra lại tên thư mục.</translation></message>
    <message><source>Sidebar</source><translation>Thanh bên</translation></message>
    <message><source>List View</source><translation>Dạng danh sách</translation></message>
    <message><source>&amp;Choose</source><translation>&amp;Chọn</translation></message>
    <message><source>&amp;Delete</source><translation>&amp;Xoá</translation></message>
    <message><source>All files (*)</source><translation>Mọi tệp (*)</translation></message>
    <message><source>All Files (*)</source><translation>Mọi tệp (*)</translation></message>
    <message><source>Directories</source><translation>Thư mục</translation></message>
    <message><source>&amp;Rename</source><translation>Đổi &amp;tên</translation></message>
    <message><source>Could not delete directory.</source><translation>Không xoá được thư mục.</translation></message>
    <message><source>Directory:</source><translation>Thư mục:</translation></message>
    <message><source>%1 already exists.
Do you want to replace it?</source><translation>%1 đã có sẵn.
Bạn có muốn ghi đè không?</translation></message>
    <message><source>Forward</source><translation>Tiến</translation></message>
    <message><source>Go forward</source><translation>Đi tới</translation></message>
    <message><source>Go to the parent directory</source><translation>Lên thư mục cha</translation></message>
    <message><source>Recent Places</source><translation>Vị trí gần đây</translation></message>
    <message><source>Go back</source><translation>Quay lại</translation></message>
    <message><source>Change to detail view mode</source><translation>Chuyển sang dạng chi tiết</translation></message>
    <message><source>Create New Folder</source><translation>Tạo thư mục mới</translation></message>
    <message><source>Detail View</source><translation>Dạng chi tiết</translation></message>
    <message><source>%1
File not found.
Please verify the correct file name was given.</source><translation>%1
Không tìm thấy tệp.
Hãy kiểm tra lại tên tệp.</translation></message>
    <message><source>Change to list view mode</source><translation>Chuyển sang dạng danh sách</translation></message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message><source>Kind</source><translation>Loại</translation></message>
    <message><source>Name</source><translation>Tên</translation></message>
    <message><source>Size</source><translation>Kích thước</translation></message>
    <message><source>Type</source><translation>Loại</translation></message>
    <message><source>My Computer</source><translation>Máy tính của tôi</translation></message>
    <message><source>Computer</source><translation>Máy tính</translation></message>
    <message><source>Date Modified</source><translation>Ngày sửa</translation></message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message><source>&amp;OK</source><translation>Đồn&amp;g ý</translation></message>
    <message><source>&amp;Save</source><translation>&amp;Lưu</translation></message>
    <message><source>&amp;Close</source><translation>Đó&amp;ng</translation></message>
    <message><source>Close without Saving</source><translation>Đóng mà không lưu</translation></message>
    <message><source>&amp;Cancel</source><translation>&amp;Huỷ</translation></message>
</context>
<context>
    <name>QIODevice</name>
    <message><source>No such file or directory</source><translation>Không có tệp hay thư mục này</translation></message>
    <message><source>Permission denied</source><translation>Không có quyền</translation></message>
    <message><source>file to open is a directory</source><translation>đây là một thư mục</translation></message>
    <message><source>No space left on device</source><translation>Đĩa đã đầy</translation></message>
    <message><source>Unknown error</source><translation>Lỗi không rõ</translation></message>
    <message><source>Too many open files</source><translation>Đang mở quá nhiều tệp</translation></message>
</context>
<context>
    <name>QInputDialog</name>
    <message><source>Enter a value:</source><translation>Nhập giá trị:</translation></message>
</context>
<context>
    <name>QLineEdit</name>
    <message><source>Cu&amp;t</source><translation>&amp;Cắt</translation></message>
    <message><source>&amp;Copy</source><translation>&amp;Sao chép</translation></message>
    <message><source>&amp;Redo</source><translation>&amp;Làm lại</translation></message>
    <message><source>&amp;Undo</source><translation>&amp;Hoàn tác</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Dán</translation></message>
    <message><source>Delete</source><translation>Xoá</translation></message>
    <message><source>Select All</source><translation>Chọn tất cả</translation></message>
</context>
<context>
    <name>QMessageBox</name>
    <message><source>Show Details...</source><translation>Hiện chi tiết…</translation></message>
    <message><source>Hide Details...</source><translation>Ẩn chi tiết…</translation></message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message><source>OK</source><translation>Đồng ý</translation></message>
    <message><source>&amp;No</source><translation>&amp;Không</translation></message>
    <message><source>&amp;Yes</source><translation>&amp;Có</translation></message>
    <message><source>Help</source><translation>Trợ giúp</translation></message>
    <message><source>Open</source><translation>Mở</translation></message>
    <message><source>Save</source><translation>Lưu</translation></message>
    <message><source>Abort</source><translation>Dừng</translation></message>
    <message><source>Apply</source><translation>Áp dụng</translation></message>
    <message><source>Close</source><translation>Đóng</translation></message>
    <message><source>Reset</source><translation>Đặt lại</translation></message>
    <message><source>Retry</source><translation>Thử lại</translation></message>
    <message><source>Restore Defaults</source><translation>Khôi phục mặc định</translation></message>
    <message><source>Cancel</source><translation>Huỷ</translation></message>
    <message><source>Ignore</source><translation>Bỏ qua</translation></message>
    <message><source>N&amp;o to All</source><translation>K&amp;hông cho tất cả</translation></message>
    <message><source>Save All</source><translation>Lưu tất cả</translation></message>
    <message><source>Discard</source><translation>Không lưu</translation></message>
    <message><source>Yes to &amp;All</source><translation>Có cho &amp;tất cả</translation></message>
</context>
<context>
    <name>QProgressDialog</name>
    <message><source>Cancel</source><translation>Huỷ</translation></message>
</context>
<context>
    <name>QScrollBar</name>
    <message><source>Top</source><translation>Lên đầu</translation></message>
    <message><source>Scroll down</source><translation>Cuộn xuống</translation></message>
    <message><source>Scroll here</source><translation>Cuộn tới đây</translation></message>
    <message><source>Scroll left</source><translation>Cuộn sang trái</translation></message>
    <message><source>Bottom</source><translation>Xuống cuối</translation></message>
    <message><source>Page up</source><translation>Lên một trang</translation></message>
    <message><source>Page right</source><translation>Sang phải một trang</translation></message>
    <message><source>Scroll up</source><translation>Cuộn lên</translation></message>
    <message><source>Scroll right</source><translation>Cuộn sang phải</translation></message>
    <message><source>Left edge</source><translation>Mép trái</translation></message>
    <message><source>Page down</source><translation>Xuống một trang</translation></message>
    <message><source>Page left</source><translation>Sang trái một trang</translation></message>
    <message><source>Right edge</source><translation>Mép phải</translation></message>
</context>
<context>
    <name>QShortcut</name>
    <message><source>Space</source><translation>Phím cách</translation></message>
    <message><source>Left</source><translation>Trái</translation></message>
    <message><source>Right</source><translation>Phải</translation></message>
    <message><source>Up</source><translation>Lên</translation></message>
    <message><source>Down</source><translation>Xuống</translation></message>
</context>
<context>
    <name>QTabBar</name>
    <message><source>Scroll Left</source><translation>Cuộn sang trái</translation></message>
    <message><source>Scroll Right</source><translation>Cuộn sang phải</translation></message>
</context>
<context>
    <name>QUndoGroup</name>
    <message><source>Redo</source><translation>Làm lại</translation></message>
    <message><source>Undo</source><translation>Hoàn tác</translation></message>
    <message><source>Redo %1</source><translation>Làm lại: %1</translation></message>
    <message><source>Undo %1</source><translation>Hoàn tác: %1</translation></message>
</context>
<context>
    <name>QUndoStack</name>
    <message><source>Redo</source><translation>Làm lại</translation></message>
    <message><source>Undo</source><translation>Hoàn tác</translation></message>
    <message><source>Redo %1</source><translation>Làm lại: %1</translation></message>
    <message><source>Undo %1</source><translation>Hoàn tác: %1</translation></message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message><source>Cu&amp;t</source><translation>&amp;Cắt</translation></message>
    <message><source>&amp;Copy</source><translation>&amp;Sao chép</translation></message>
    <message><source>&amp;Redo</source><translation>&amp;Làm lại</translation></message>
    <message><source>&amp;Undo</source><translation>&amp;Hoàn tác</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Dán</translation></message>
    <message><source>Delete</source><translation>Xoá</translation></message>
    <message><source>Select All</source><translation>Chọn tất cả</translation></message>
    <message><source>Copy &amp;Link Location</source><translation>Sao chép địa chỉ l&amp;iên kết</translation></message>
</context>
</TS>
