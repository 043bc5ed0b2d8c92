<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>triptych::ui::ErrorWording</name>
    <message>
        <source>%1 Some characters could not be read: save the file as UTF-8.</source>
        <translation>%1 Có kí tự không đọc được: hãy lưu tệp theo UTF-8.</translation>
    </message>
    <message>
        <source>%1 The task wants a number for each cell, the sum of its links: up 1, right 2, down 4, left 8.</source>
        <translation>%1 Đề bài yêu cầu mỗi ô một số, là tổng các hướng nối của ô: lên 1, phải 2, xuống 4, trái 8.</translation>
    </message>
    <message>
        <source>%1 has only this end. Each colour marks exactly two cells.</source>
        <translation>%1 chỉ có một đầu mút này. Mỗi màu phải nằm ở đúng hai ô.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is column %2, but the board has %n column(s). The first line is rows, then columns.</source>
        <translation>
            <numerusform>%1 là cột thứ %2, nhưng bàn cờ chỉ có %n cột. Dòng đầu ghi số dòng rồi đến số cột.</numerusform>
        </translation>
    </message>
    <message>
        <source>(%1,%2) is off the board, which is %3 wide and %4 high. Cells are (column,row), counted from 0.</source>
        <translation>(%1,%2) nằm ngoài bảng có %3 cột và %4 dòng. Mỗi ô ghi là (cột,dòng), đếm từ 0.</translation>
    </message>
    <message>
        <source>A board cannot have a side of %1. Expected a size from 1 to %2.</source>
        <translation>Bảng không thể có cạnh bằng %1. Cần kích thước từ 1 đến %2.</translation>
    </message>
    <message>
        <source>A control character stands here, so the file is damaged or is not plain text.</source>
        <translation>Ở đây có một kí tự điều khiển: tệp bị hỏng hoặc không phải văn bản thuần.</translation>
    </message>
    <message>
        <source>A first line of only one or two numbers is the size, and the grid does not fit it. If this is the first row, put the size above it.</source>
        <translation>Dòng đầu chỉ có một hoặc hai số được hiểu là kích thước, nhưng lưới không khớp với kích thước đó. Nếu đây là dòng đầu của lưới, hãy ghi kích thước phía trên.</translation>
    </message>
    <message>
        <source>A knight already stands on %1, from line %2. No two knights start on one square.</source>
        <translation>Ô %1 đã có một quân mã, ghi ở dòng %2. Hai quân mã không được xuất phát từ cùng một ô.</translation>
    </message>
    <message>
        <source>A second puzzle begins here. Keep each puzzle in a file of its own.</source>
        <translation>Đề bài thứ hai bắt đầu ở đây. Hãy để mỗi đề bài trong một tệp riêng.</translation>
    </message>
    <message>
        <source>Another end already stands on (%1,%2).</source>
        <translation>Ô (%1,%2) đã có một đầu mút khác.</translation>
    </message>
    <message>
        <source>Expected a column letter, as in “D 4”, but found “%1”.</source>
        <translation>Cần chữ cái chỉ cột, như trong “D 4”, nhưng lại gặp “%1”.</translation>
    </message>
    <message>
        <source>Expected a line such as “SIZE 12X11”, “LINE_NUM 8” or “LINE#1 (1,0)-(10,0)”.</source>
        <translation>Cần một dòng như “SIZE 12X11”, “LINE_NUM 8” hoặc “LINE#1 (1,0)-(10,0)”.</translation>
    </message>
    <message>
        <source>Expected a number from 0 to 15, the sum of the cell&apos;s links, but found “%1”.</source>
        <translation>Cần một số từ 0 đến 15, là tổng các hướng nối của ô, nhưng lại gặp “%1”.</translation>
    </message>
    <message>
        <source>Expected a row number after %1, but found “%2”.</source>
        <translation>Cần số hiệu dòng sau %1, nhưng lại gặp “%2”.</translation>
    </message>
    <message>
        <source>Expected a wall such as “wall 1 2 down”: the cell&apos;s row, its column, and “right” or “down”.</source>
        <translation>Cần một bức tường dạng “wall 1 2 down”: dòng của ô, cột của ô, rồi “right” (phải) hoặc “down” (dưới).</translation>
    </message>
    <message>
        <source>Expected one move, such as “1. 1-&gt; 2”, but found “%1”.</source>
        <translation>Cần một bước đi, như “1. 1-&gt; 2”, nhưng lại gặp “%1”.</translation>
    </message>
    <message>
        <source>Expected the board&apos;s rows and columns, such as “8 8”, but found “%1”.</source>
        <translation>Cần số dòng và số cột của bàn cờ, như “8 8”, nhưng lại gặp “%1”.</translation>
    </message>
    <message>
        <source>Expected the number of moves alone, but found “%1”.</source>
        <translation>Chỉ cần số bước đi, nhưng lại gặp “%1”.</translation>
    </message>
    <message>
        <source>Expected the start peg and the goal peg, such as “1 3”, but found “%1”.</source>
        <translation>Cần cọc xuất phát và cọc đích, như “1 3”, nhưng lại gặp “%1”.</translation>
    </message>
    <message>
        <source>Expected “pzprv3”, “numlin”, the number of rows and the number of columns, each on its own line.</source>
        <translation>Cần “pzprv3”, “numlin”, số dòng và số cột, mỗi mục trên một dòng riêng.</translation>
    </message>
    <message numerus="yes">
        <source>LINE_NUM is %1, but the file has %n pair(s). Is it cut short?</source>
        <translation>
            <numerusform>LINE_NUM là %1, nhưng tệp có %n cặp điểm. Có phải tệp bị cắt mất phần cuối?</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Dòng %1, cột %2: %3</translation>
    </message>
    <message>
        <source>Nothing follows this line. Expected the king&apos;s square, the rows of a grid or the colours of the disks. Is the text cut short?</source>
        <translation>Sau dòng này không còn gì. Cần ô của vua, các dòng của lưới hoặc màu của các đĩa. Có phải văn bản bị cắt mất phần cuối?</translation>
    </message>
    <message>
        <source>The address cannot be read from “%1” on. Copy the whole of it again.</source>
        <translation>Không đọc được địa chỉ kể từ “%1”. Hãy sao chép lại toàn bộ địa chỉ.</translation>
    </message>
    <message numerus="yes">
        <source>The address ends after %1 of its %n cell(s). Copy the whole of it again.</source>
        <translation>
            <numerusform>Địa chỉ chỉ có %1 trong số %n ô. Hãy sao chép lại toàn bộ địa chỉ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The address goes on after its %n cell(s). Check its width and height.</source>
        <translation>
            <numerusform>Địa chỉ vẫn còn tiếp sau %n ô. Hãy kiểm tra số cột và số dòng.</numerusform>
        </translation>
    </message>
    <message>
        <source>The address is incomplete. Expected “?numlin/WIDTH/HEIGHT/CELLS”.</source>
        <translation>Địa chỉ chưa đầy đủ. Cần có dạng “?numlin/SỐ-CỘT/SỐ-DÒNG/CÁC-Ô”.</translation>
    </message>
    <message numerus="yes">
        <source>The answer ends after %n number(s). Expected %1, one for each cell.</source>
        <translation>
            <numerusform>Bài làm kết thúc sau %n số. Cần %1 số, mỗi ô một số.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer is empty.</source>
        <translation>Bài làm trống.</translation>
    </message>
    <message>
        <source>The disks are missing. Expected their colours from the top down, such as “hnt”.</source>
        <translation>Thiếu các đĩa. Cần màu của các đĩa từ trên xuống, như “hnt”.</translation>
    </message>
    <message>
        <source>The file could not be read to its end.</source>
        <translation>Không đọc được đến hết tệp.</translation>
    </message>
    <message>
        <source>The goal peg is missing. Expected the start peg and the goal peg, such as “1 3”.</source>
        <translation>Thiếu cọc đích. Cần cọc xuất phát và cọc đích, như “1 3”.</translation>
    </message>
    <message>
        <source>The grid has no pair to join. Mark two cells with the same letter.</source>
        <translation>Lưới không có cặp điểm nào để nối. Hãy ghi cùng một chữ cái vào hai ô.</translation>
    </message>
    <message>
        <source>The grid is too large: the limit is %1 rows and %1 columns.</source>
        <translation>Lưới quá lớn: giới hạn là %1 dòng và %1 cột.</translation>
    </message>
    <message>
        <source>The king is missing. Expected his square, such as “D 4”, after the size.</source>
        <translation>Thiếu quân vua. Sau kích thước cần có ô của vua, như “D 4”.</translation>
    </message>
    <message>
        <source>The last row or column is empty, and may or may not be part of the board. Put the size, rows and then columns, above the grid.</source>
        <translation>Dòng cuối hoặc cột cuối để trống, nên không rõ có thuộc lưới hay không. Hãy ghi kích thước, số dòng rồi đến số cột, phía trên lưới.</translation>
    </message>
    <message>
        <source>The number of columns is missing. The first line is rows, then columns.</source>
        <translation>Thiếu số cột. Dòng đầu ghi số dòng rồi đến số cột.</translation>
    </message>
    <message numerus="yes">
        <source>The number of pairs is given as %1, but the grid has %n pair(s).</source>
        <translation>
            <numerusform>Số cặp được ghi là %1, nhưng lưới có %n cặp.</numerusform>
        </translation>
    </message>
    <message>
        <source>The row number after %1 is missing. Is the text cut short?</source>
        <translation>Thiếu số hiệu dòng sau %1. Có phải văn bản bị cắt mất phần cuối?</translation>
    </message>
    <message numerus="yes">
        <source>The size calls for %n row(s), and this is one more. Correct the size, or remove the row.</source>
        <translation>
            <numerusform>Theo kích thước thì cần %n dòng, và dòng này bị thừa. Hãy sửa kích thước hoặc xoá dòng này.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The size calls for %n row(s), but the grid ends after %1. Is the text cut short?</source>
        <translation>
            <numerusform>Theo kích thước thì cần %n dòng, nhưng lưới chỉ có %1. Có phải văn bản bị cắt mất phần cuối?</numerusform>
        </translation>
    </message>
    <message>
        <source>The text goes on far longer than any puzzle or answer needs.</source>
        <translation>Văn bản dài hơn rất nhiều so với mọi đề bài hay bài làm.</translation>
    </message>
    <message>
        <source>The text is larger than %1 MB, the limit for a puzzle.</source>
        <translation>Văn bản lớn hơn %1 MB, giới hạn của một đề bài.</translation>
    </message>
    <message>
        <source>The total is given as %1, but the number of moves listed is %2.</source>
        <translation>Tổng số bước ghi là %1, nhưng danh sách có %2 bước.</translation>
    </message>
    <message>
        <source>There are too many disks: the limit is %1.</source>
        <translation>Có quá nhiều đĩa: giới hạn là %1.</translation>
    </message>
    <message>
        <source>There is no peg %1. The pegs are 1, 2 and 3.</source>
        <translation>Không có cọc %1. Các cọc là 1, 2 và 3.</translation>
    </message>
    <message>
        <source>There is no puzzle here: the text is empty, or holds only comments or an output.</source>
        <translation>Không có đề bài nào ở đây: văn bản trống, hoặc chỉ có chú thích hay phần kết quả.</translation>
    </message>
    <message numerus="yes">
        <source>There is no row %1: the board has %n row(s). The first line is rows, then columns.</source>
        <translation>
            <numerusform>Không có dòng %1: bàn cờ chỉ có %n dòng. Dòng đầu ghi số dòng rồi đến số cột.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no row 0. Rows are numbered from 1, at the bottom.</source>
        <translation>Không có dòng 0. Các dòng được đánh số từ 1, từ dưới lên.</translation>
    </message>
    <message>
        <source>This answer is a grid of colours.</source>
        <translation>Bài làm này là một lưới các màu.</translation>
    </message>
    <message>
        <source>This answer is a picture of the paths.</source>
        <translation>Bài làm này là hình vẽ các đường đi.</translation>
    </message>
    <message>
        <source>This board has %1 layers. Only boards with one layer can be opened.</source>
        <translation>Bảng này có %1 lớp. Chỉ mở được bảng có một lớp.</translation>
    </message>
    <message>
        <source>This clue is a question mark. Every end needs its number.</source>
        <translation>Ô này là một dấu hỏi. Mỗi đầu mút đều phải có số.</translation>
    </message>
    <message>
        <source>This does not begin a puzzle. Expected a board&apos;s size such as “8 8”, two pegs such as “1 3”, or the first row of a grid. Under a title, a grid needs its size.</source>
        <translation>Đây không phải phần mở đầu của một đề bài. Cần kích thước bàn cờ như “8 8”, hai cọc như “1 3”, hoặc dòng đầu của một lưới. Lưới nằm dưới tiêu đề thì phải có kích thước.</translation>
    </message>
    <message>
        <source>This end is on layer %1, but the board has only layer 1.</source>
        <translation>Điểm này nằm ở lớp %1, nhưng lưới chỉ có lớp 1.</translation>
    </message>
    <message>
        <source>This is a third %1. Each colour marks exactly two cells, its ends.</source>
        <translation>Đây là ô %1 thứ ba. Mỗi màu phải nằm ở đúng hai ô, là hai đầu mút.</translation>
    </message>
    <message>
        <source>This is a “%1” puzzle. Of that site&apos;s puzzles, only Numberlink (numlin) and Arukone can be opened.</source>
        <translation>Đây là câu đố “%1”. Trong các câu đố của trang đó, chỉ mở được Numberlink (numlin) và Arukone.</translation>
    </message>
    <message>
        <source>This is in the format of the Algorithm Design Contest.</source>
        <translation>Văn bản này theo định dạng của Algorithm Design Contest.</translation>
    </message>
    <message>
        <source>This is move %1, but it is numbered %2.</source>
        <translation>Đây là bước %1, nhưng lại được đánh số %2.</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as plain text or as CSV.</source>
        <translation>Đây không phải là tệp văn bản. Hãy lưu lại dưới dạng văn bản thuần hoặc CSV.</translation>
    </message>
    <message>
        <source>This is the puzzle, not its answer.</source>
        <translation>Đây là đề bài, không phải kết quả.</translation>
    </message>
    <message>
        <source>This line is far longer than any puzzle or answer needs. Have its line breaks been lost?</source>
        <translation>Dòng này dài hơn rất nhiều so với mọi đề bài hay bài làm. Có phải các dấu xuống dòng đã bị mất?</translation>
    </message>
    <message>
        <source>This move names disk %1, but the top disk of that peg is disk %2. Disk 1 is the smallest.</source>
        <translation>Bước này ghi đĩa %1, nhưng đĩa trên cùng của cọc đó là đĩa %2. Đĩa 1 là đĩa nhỏ nhất.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), not %1. Write a dot for each free cell.</source>
        <translation>
            <numerusform>Dòng này có %n ô chứ không phải %1. Hãy ghi một dấu chấm cho mỗi ô trống.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n number(s), not %1.</source>
        <translation>
            <numerusform>Dòng này có %n số chứ không phải %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This side of row %1, column %2 is not between two cells of the %3×%4 board. Rows and columns count from 1.</source>
        <translation>Cạnh này của dòng %1, cột %2 không nằm giữa hai ô của lưới %3×%4. Dòng và cột được đếm từ 1.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” does not fit %n disk(s). Expected one peg for the whole tower, or one for each disk.</source>
        <translation>
            <numerusform>“%1” không khớp với %n đĩa. Cần một cọc cho cả tháp, hoặc mỗi đĩa một cọc.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” follows the end of the answer.</source>
        <translation>“%1” nằm sau phần cuối của bài làm.</translation>
    </message>
    <message>
        <source>“%1” follows the end of the puzzle. Remove it, or put # before it.</source>
        <translation>“%1” nằm sau phần cuối của đề bài. Hãy xoá đi, hoặc thêm dấu # phía trước.</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Expected a dot for a free cell, # for a blocked one, or a colour: a number or one character that marks two cells.</source>
        <translation>“%1” không phải là một ô. Cần dấu chấm cho ô trống, # cho ô bị chặn, hoặc một màu: một số hay một kí tự đánh dấu hai ô.</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Expected h (pink), x (blue-green), n (brown) or t (white).</source>
        <translation>“%1” không phải là một màu. Cần h (hồng), x (xanh), n (nâu) hoặc t (trắng).</translation>
    </message>
    <message>
        <source>“%1” may be the size of the board below, or only a title above an 8×8 board. Write the size alone on its line, such as “3 3”, or remove the title.</source>
        <translation>“%1” có thể là kích thước của bàn cờ bên dưới, cũng có thể chỉ là tiêu đề của bàn cờ 8×8. Hãy viết riêng kích thước trên một dòng, ví dụ “3 3”, hoặc bỏ tiêu đề.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::OptionValues</name>
    <message>
        <source>--%1 takes N or ROWSxCOLUMNS, each from %2 to %3, not “%4”.</source>
        <translation>--%1 cần N hoặc DÒNGxCỘT, mỗi số từ %2 đến %3, không phải “%4”.</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds above 0, not “%2”.</source>
        <translation>--%1 cần một số giây lớn hơn 0, không phải “%2”.</translation>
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
        <source>--difficulty is easy, medium or hard.</source>
        <translation>--difficulty phải là easy, medium hoặc hard.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Tr</name>
    <message>
        <source>%1 programs need %2, which was not found. Install %3, or say where it is.</source>
        <translation>Chương trình %1 cần %2, nhưng không tìm thấy. Hãy cài %3, hoặc chỉ vị trí của nó.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 giây</translation>
    </message>
    <message>
        <source>%1, seed %2. What each test is for:</source>
        <translation>%1, mã đề %2. Mục đích của từng test:</translation>
    </message>
    <message>
        <source>A part of Triptych, triptych-guard, is missing. Install Triptych again.</source>
        <translation>Thiếu một phần của Triptych là triptych-guard. Hãy cài lại Triptych.</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Lỗi khi chạy</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>Lỗi biên dịch</translation>
    </message>
    <message>
        <source>Found one, and making it smaller</source>
        <translation>Đã tìm thấy, đang thu nhỏ</translation>
    </message>
    <message>
        <source>It aborted.</source>
        <translation>Chương trình tự dừng bất thường.</translation>
    </message>
    <message>
        <source>It divided by zero.</source>
        <translation>Chương trình chia cho 0.</translation>
    </message>
    <message>
        <source>It ended with exit code %1, where a judge expects 0.</source>
        <translation>Chương trình kết thúc với mã thoát %1, trong khi máy chấm cần mã 0.</translation>
    </message>
    <message>
        <source>It kept waiting for something, and did not end.</source>
        <translation>Chương trình cứ chờ mãi mà không kết thúc.</translation>
    </message>
    <message>
        <source>It needs more than %1 of processor time.</source>
        <translation>Chương trình cần hơn %1 thời gian xử lí.</translation>
    </message>
    <message>
        <source>It needs more than %1.</source>
        <translation>Chương trình cần hơn %1.</translation>
    </message>
    <message>
        <source>It started more than %1 processes or threads.</source>
        <translation>Chương trình tạo ra hơn %1 tiến trình hoặc luồng.</translation>
    </message>
    <message>
        <source>It touched memory that is not its own. Look for an index out of range, or a recursion with no end.</source>
        <translation>Chương trình truy cập vùng nhớ không phải của nó. Hãy tìm chỉ số vượt giới hạn mảng, hoặc đệ quy không dừng.</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Chương trình đã bị dừng.</translation>
    </message>
    <message>
        <source>It wrote more than %1.</source>
        <translation>Chương trình ghi ra hơn %1.</translation>
    </message>
    <message>
        <source>Looking for a failing input: %1 tried</source>
        <translation>Đang tìm dữ liệu làm chương trình sai: đã thử %1</translation>
    </message>
    <message>
        <source>Looking for the cause</source>
        <translation>Đang tìm nguyên nhân</translation>
    </message>
    <message>
        <source>Marked %1, the only file that fits.</source>
        <translation>Đã chấm %1, tệp duy nhất phù hợp.</translation>
    </message>
    <message numerus="yes">
        <source>No failure was found in %1 input(s).</source>
        <translation>
            <numerusform>Không thấy lỗi nào trên %1 bộ dữ liệu.</numerusform>
        </translation>
    </message>
    <message>
        <source>No tests were written, because the work was stopped.</source>
        <translation>Chưa ghi test nào, vì công việc đã bị dừng.</translation>
    </message>
    <message>
        <source>Not handed in</source>
        <translation>Không nộp bài</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Chưa chấm</translation>
    </message>
    <message>
        <source>Nothing can be written in the temporary folder “%1” (%2).</source>
        <translation>Không ghi được vào thư mục tạm “%1” (%2).</translation>
    </message>
    <message>
        <source>On the largest inputs it took %1 of the %2 allowed, and %3 of the %4.</source>
        <translation>Với dữ liệu lớn nhất, chương trình dùng %1 trong %2 cho phép, và %3 trong %4.</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Quá bộ nhớ</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Quá thời gian</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>Đúng một phần</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Mã giả</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Lí do: %1</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Kết quả đúng</translation>
    </message>
    <message>
        <source>Several files fit, so none was marked: %1.</source>
        <translation>Có nhiều tệp phù hợp nên không chấm tệp nào: %1.</translation>
    </message>
    <message>
        <source>Standard input cannot be read (%1).</source>
        <translation>Không đọc được đầu vào chuẩn (%1).</translation>
    </message>
    <message>
        <source>Standard input goes on past %1 MB, the limit for a puzzle.</source>
        <translation>Đầu vào chuẩn dài quá %1 MB, là giới hạn cho một bài toán.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Học sinh</translation>
    </message>
    <message>
        <source>The compiler did not finish. %1</source>
        <translation>Trình biên dịch không chạy xong. %1</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>Không tạo được thư mục “%1”.</translation>
    </message>
    <message>
        <source>The name “%1” is not in UTF-8. Rename it.</source>
        <translation>Tên “%1” không theo bảng mã UTF-8. Hãy đổi tên.</translation>
    </message>
    <message>
        <source>The package bubblewrap is not installed.</source>
        <translation>Chưa cài gói bubblewrap.</translation>
    </message>
    <message>
        <source>The system ended it, with code %1.</source>
        <translation>Hệ điều hành đã dừng chương trình, với mã %1.</translation>
    </message>
    <message>
        <source>The time for testing ran out before the largest inputs were reached.</source>
        <translation>Đã hết thời gian kiểm thử trước khi đến các dữ liệu lớn nhất.</translation>
    </message>
    <message>
        <source>There is a program, but programs were not to be run.</source>
        <translation>Có một chương trình, nhưng chưa chọn chạy chương trình.</translation>
    </message>
    <message>
        <source>There is no answer: neither %1.out nor %1.txt.</source>
        <translation>Không có bài làm: không thấy %1.out hay %1.txt.</translation>
    </message>
    <message>
        <source>There is no answer: no %1/%2.OUT.</source>
        <translation>Không có bài làm: thiếu %1/%2.OUT.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Không có tệp “%1”.</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>Không có thư mục “%1”.</translation>
    </message>
    <message>
        <source>There is no program: no %1.cpp, %1.pas or %1.py.</source>
        <translation>Không có chương trình: thiếu %1.cpp, %1.pas hoặc %1.py.</translation>
    </message>
    <message>
        <source>This system has no sandbox.</source>
        <translation>Hệ điều hành này không có vùng cách li.</translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation>Ghi ra quá nhiều</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Tổng cộng</translation>
    </message>
    <message>
        <source>Unreadable answer</source>
        <translation>Kết quả sai định dạng</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Kết quả sai</translation>
    </message>
    <message>
        <source>You do not have permission to read “%1”.</source>
        <translation>Bạn không có quyền đọc “%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be read (%2).</source>
        <translation>Không đọc được “%1” (%2).</translation>
    </message>
    <message>
        <source>“%1” cannot be started (%2).</source>
        <translation>Không khởi động được “%1” (%2).</translation>
    </message>
    <message>
        <source>“%1” does not get full marks itself, and was not used. %2</source>
        <translation>Chính “%1” cũng không đạt điểm tối đa, và đã không được dùng. %2</translation>
    </message>
    <message>
        <source>“%1” has the same base name as “%2”.</source>
        <translation>“%1” trùng phần tên với “%2”.</translation>
    </message>
    <message>
        <source>“%1” holds no %2.INP.</source>
        <translation>“%1” không có %2.INP.</translation>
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
        <source>“%1” is a file, not a folder.</source>
        <translation>“%1” là một tệp, không phải thư mục.</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>“%1” là một thư mục, không phải tệp.</translation>
    </message>
    <message>
        <source>“%1” is already there, and nothing is overwritten. Choose a new folder.</source>
        <translation>“%1” đã có sẵn, và không có gì bị ghi đè. Hãy chọn một thư mục mới.</translation>
    </message>
    <message>
        <source>“%1” is larger than %2 MB, the limit for a puzzle or a lesson.</source>
        <translation>“%1” lớn hơn %2 MB, là giới hạn cho một bài toán hay một bài giảng.</translation>
    </message>
    <message>
        <source>“%1” is not a program that this Windows can run.</source>
        <translation>“%1” không phải chương trình mà bản Windows này chạy được.</translation>
    </message>
    <message>
        <source>“%1” is not a program: neither a .cpp, .pas or .py file, nor an executable.</source>
        <translation>“%1” không phải là chương trình: không phải tệp .cpp, .pas, .py hay tệp thực thi.</translation>
    </message>
    <message>
        <source>“%1” needs a DLL that is missing or does not suit it. Give its source file instead, or link it with -static.</source>
        <translation>“%1” cần một tệp DLL đang thiếu hoặc không phù hợp. Hãy dùng tệp mã nguồn, hoặc biên dịch với -static.</translation>
    </message>
    <message>
        <source>“%1” was not saved (%2).</source>
        <translation>Chưa lưu được “%1” (%2).</translation>
    </message>
    <message>
        <source>“%1” was not saved: another program has it open. Close it there first.</source>
        <translation>Chưa lưu được “%1”: tệp đang mở trong một chương trình khác. Hãy đóng tệp ở đó trước.</translation>
    </message>
    <message>
        <source>“%1” was not saved: that is the name of a folder or a device.</source>
        <translation>Chưa lưu được “%1”: đó là tên của một thư mục hoặc thiết bị.</translation>
    </message>
    <message>
        <source>“%1” was not saved: the disk is full.</source>
        <translation>Chưa lưu được “%1”: ổ đĩa đã đầy.</translation>
    </message>
    <message>
        <source>“%1” was not saved: there is no folder “%2”.</source>
        <translation>Chưa lưu được “%1”: không có thư mục “%2”.</translation>
    </message>
    <message>
        <source>“%1” was not saved: you do not have permission to write there.</source>
        <translation>Chưa lưu được “%1”: không có quyền ghi vào đó.</translation>
    </message>
    <message>
        <source>“%1”, which was chosen for %2, is not a program that can be run.</source>
        <translation>“%1”, được chọn cho %2, không phải là chương trình chạy được.</translation>
    </message>
</context>
<context>
    <name>triptych::ui::Workbook</name>
    <message>
        <source>Details</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>Memory (MB)</source>
        <translation>Bộ nhớ (MB)</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Lí do</translation>
    </message>
    <message>
        <source>Saving a workbook needs libxlsxwriter, which is not installed. Install it, or save a .csv file.</source>
        <translation>Để lưu bảng tính cần libxlsxwriter, nhưng gói này chưa được cài. Hãy cài nó, hoặc lưu tệp .csv.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Bảng điểm</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Số giây</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Học sinh</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>The workbook could not be made (%1).</source>
        <translation>Không tạo được bảng tính (%1).</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Tổng</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Kết luận</translation>
    </message>
</context>
</TS>
