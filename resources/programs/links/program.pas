// Connect the pairs, by backtracking with pruning. @vi Nối điểm, bằng quay lui có cắt nhánh.
// It covers most boards up to about 9 x 9. On larger @vi Phủ kín được hầu hết các bảng tới khoảng 9 x 9.
// ones time runs out, and it prints the best legal @vi Với bảng lớn hơn, khi hết giờ chương trình in ra
// answer that it has met, which may score little. @vi kết quả hợp lệ tốt nhất đã gặp, có thể ít điểm.
program ConnectThePairs;
{$mode objfpc}{$H+}
uses SysUtils;

// @begin input
const
  SECONDS = 2;
  // Cell 203 is row 2, column 3. @vi Ô 203 là dòng 2, cột 3.
  // The steps go up, right, down and left. @vi Các hướng là lên, phải, xuống và trái.
  STEP: array[0..3] of integer = (-100, 1, 100, -1);
  BIT: array[0..3] of integer = (1, 2, 4, 8);
var
  grid: array[0..5199] of char;  // '*' is outside the board @vi '*' là ở ngoài bảng
  cells: array of integer;
  pairs: string;
  // A path grows at both tips. @vi Đường đi mọc từ hai đầu.
  tip: array[char, 0..1] of integer;
  // @end input
  links, answer, region: array[0..5199] of integer;
  n, score: integer;
  deadline: QWord;

// @begin input
procedure readBoard;
var row, column, cell: integer; p: char;
begin
  fillChar(grid, sizeOf(grid), '*');
  read(n);  // @line size
  setLength(cells, n * n);
  for row := 1 to n do
    for column := 1 to n do begin
      cell := 100 * row + column;  // @line number
      cells[(row - 1) * n + column - 1] := cell;
      repeat read(p) until p > ' ';
      grid[cell] := p;  // @line store
      if p = '.' then continue;
      if tip[p, 0] = 0 then begin
        pairs := pairs + p;
        tip[p, 0] := cell;  // @line firstEnd
      end else
        tip[p, 1] := cell;  // @line secondEnd
    end;
end;
// @end input

// @begin output
function joined(p: char): boolean;
begin
  result := (tip[p, 0] <> 0) and (tip[p, 0] = tip[p, 1]);
end;

// Links a cell to its neighbour, or with -1 unlinks it. @vi Nối một ô với ô kề, hoặc gỡ ra nếu sign là -1.
procedure addLink(cell, d, sign: integer);
begin
  inc(links[cell], sign * BIT[d]);  // @line link
  inc(links[cell + STEP[d]], sign * BIT[(d + 2) mod 4]);
end;

// Keeps the joined paths, if they beat the best score. @vi Lưu các đường đã nối xong, nếu hơn điểm tốt nhất.
procedure remember;
var done, covered, cell: integer; p: char;
begin
  done := 0;
  covered := 0;
  for p in pairs do
    if joined(p) then inc(done);
  for cell in cells do
    if joined(grid[cell]) then inc(covered);
  if done * covered <= score then exit;
  score := done * covered;
  for cell in cells do
    if joined(grid[cell]) then answer[cell] := links[cell]  // @line keep
    else answer[cell] := 0;
end;

procedure printAnswer;
var cell: integer;
begin
  for cell in cells do begin  // @line eachOutput
    write(answer[cell]);  // @line print
    if cell mod 100 < n then write(' ') else writeln;
  end;
end;
// @end output

// @begin search
function isOpen(cell: integer): boolean;
var p: char; isTip: boolean;
begin
  p := grid[cell];
  isTip := (cell = tip[p, 0]) or (cell = tip[p, 1]);
  result := (p = '.') or (isTip and not joined(p));
end;

// A path must both enter and leave an empty cell. @vi Đường đi phải vào rồi ra được mỗi ô trống.
function deadEnd: boolean;
var cell, s, exits: integer;
begin
  for cell in cells do
    if grid[cell] = '.' then begin
      exits := 0;
      for s in STEP do
        if isOpen(cell + s) then inc(exits);  // @line exits
      if exits < 2 then exit(true);  // @line deadEnd
    end;
  result := false;
end;

procedure flood(cell, k: integer);
var s: integer;
begin
  if (grid[cell] <> '.') or (region[cell] <> 0) then exit;
  region[cell] := k;
  for s in STEP do flood(cell + s, k);
end;

// Numbers the connected areas of empty cells from 1. @vi Đánh số các vùng ô trống liên thông, từ 1.
function numberRegions: integer;
var cell: integer;
begin
  result := 0;
  for cell in cells do region[cell] := 0;
  for cell in cells do
    if (grid[cell] = '.') and (region[cell] = 0) then begin
      inc(result);
      flood(cell, result);
    end;
end;

function touches(cell, k: integer): boolean;
var s: integer;
begin
  for s in STEP do
    if region[cell + s] = k then exit(true);
  result := false;
end;

// Can the path of p run through region k? @vi Đường của p có thể đi qua vùng k không?
function canUse(p: char; k: integer): boolean;
begin
  result := not joined(p) and touches(tip[p, 0], k)
            and touches(tip[p, 1], k);
end;

function stranded(regions: integer): boolean;
var p: char; gap, k: integer; ok: boolean;
begin
  for p in pairs do begin
    gap := abs(tip[p, 0] - tip[p, 1]);
    ok := joined(p) or (gap = 1) or (gap = 100);
    for k := 1 to regions do ok := ok or canUse(p, k);  // @line strandedTest
    if not ok then exit(true);  // @line stranded
  end;
  result := false;
end;

function unreachable(regions: integer): boolean;
var p: char; k: integer; ok: boolean;
begin
  for k := 1 to regions do begin
    ok := false;
    for p in pairs do ok := ok or canUse(p, k);  // @line unreachableTest
    if not ok then exit(true);  // @line unreachable
  end;
  result := false;
end;

function canEnter(p: char; e, cell: integer): boolean;
begin
  result := (grid[cell] = '.') or (cell = tip[p, 1 - e]);
end;

procedure tightestTip(out bestP: char; out bestE: integer);
var p: char; e, s, ways, fewest: integer;
begin
  fewest := 5;
  for p in pairs do
    for e := 0 to 1 do begin
      ways := 0;
      for s in STEP do
        if canEnter(p, e, tip[p, e] + s) then inc(ways);
      if not joined(p) and (ways < fewest) then begin
        fewest := ways;
        bestP := p;
        bestE := e;
      end;
    end;
end;

function search: boolean;
var p, before: char; allJoined: boolean;
    e, d, old, cell, regions: integer;
begin
  if getTickCount64 > deadline then exit(false);  // @line clock
  remember;  // @line remember
  allJoined := true;
  for p in pairs do allJoined := allJoined and joined(p);
  if allJoined then  // @line allJoined
    exit(score = length(pairs) * n * n);  // @line full
  if deadEnd then exit(false);  // @line askDeadEnd
  regions := numberRegions;  // @line regions
  if stranded(regions) then exit(false);  // @line askStranded
  if unreachable(regions) then exit(false);  // @line askUnreachable
  tightestTip(p, e);  // @line pick
  old := tip[p, e];
  for d := 0 to 3 do begin
    cell := old + STEP[d];  // @line try
    if not canEnter(p, e, cell) then continue;
    before := grid[cell];
    addLink(old, d, 1);
    grid[cell] := p;
    tip[p, e] := cell;  // @line extend
    if search() then exit(true);  // @line recurse
    addLink(old, d, -1);
    grid[cell] := before;
    tip[p, e] := old;  // @line undo
  end;
  result := false;  // @line fail
end;

// @begin input
begin
  deadline := getTickCount64 + 1000 * SECONDS;
  readBoard;
  search;  // @line start
  printAnswer;
end.
// @end input
// @end search
