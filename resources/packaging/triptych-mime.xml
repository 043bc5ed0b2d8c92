<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-triptych">
    <comment>Triptych puzzle or lesson</comment>
    <comment xml:lang="vi">Bài toán hoặc bài giảng Triptych</comment>
    <sub-class-of type="application/json"/>
    <icon name="triptych"/>
    <glob pattern="*.triptych"/>
  </mime-type>
</mime-info>
