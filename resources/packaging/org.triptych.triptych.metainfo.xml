<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.triptych.triptych</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Triptych</name>
  <summary>Three olympiad puzzles, solved and shown step by step</summary>
  <summary xml:lang="vi">Ba bài toán Olympic Tin học, được giải và minh hoạ từng bước</summary>
  <developer_name>The Triptych contributors</developer_name>
  <description>
    <p>Triptych solves three programming-olympiad puzzles and shows how each answer is found: the king and the knights, the coloured connection grid, and the coloured Tower of Hanoi.</p>
    <p xml:lang="vi">Triptych giải ba bài toán Olympic Tin học và cho thấy cách tìm ra từng lời giải: Vua và các kị sĩ, Nối điểm, và Tháp Hà Nội sắc màu.</p>
    <p>Students watch a solution, change the puzzle, or try it by hand with hints. Teachers present lessons, export pictures and worksheets, and mark homework, all offline.</p>
    <p xml:lang="vi">Học sinh có thể xem lời giải, chỉnh sửa đề bài hoặc tự giải với gợi ý. Giáo viên có thể trình chiếu bài giảng, xuất hình ảnh và phiếu bài tập, và chấm bài mà không cần mạng.</p>
  </description>
  <launchable type="desktop-id">triptych.desktop</launchable>
  <provides>
    <binary>triptych</binary>
    <binary>triptych-cli</binary>
    <mediatype>application/x-triptych</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <languages>
    <lang percentage="100">en</lang>
    <lang percentage="100">vi</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
