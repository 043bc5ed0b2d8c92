// King and knights: the fewest moves to one square. @vi Vua và các kị sĩ: số bước ít nhất để về một ô.
// It is exact, and in time on a full 40 x 26 board. @vi Luôn đúng, và kịp giờ với bàn cờ 40 x 26 kín quân.
program KingAndKnights;
uses Math;

const
  INF = 1000000;  // cannot be reached @vi không tới được
  MOST = 100;     // every cost is less @vi mọi chi phí đều nhỏ hơn
  UP: array[1..8] of longint =
    (2, 1, -1, -2, -2, -1, 1, 2);
  RIGHT: array[1..8] of longint =
    (1, 2, 2, 1, -1, -2, -2, -1);
type
  Table = array[0..40 * 26] of longint;
var
  rows, cols, last, king, count: longint;
  knights, degree, walk, dist, ride, total, extra: Table;
  jumps: array[0..40 * 26, 1..8] of longint;
  bucket: array[0..MOST] of Table;
  size: array[0..MOST] of longint;

// @begin search
// A square is the number row * cols + col, from 0. @vi Mỗi ô là số row * cols + col, tính từ 0.
function readSquare: longint;
var letter: char; row: longint;
begin
  repeat read(letter) until letter > ' ';
  read(row);
  readSquare := (row - 1) * cols + ord(letter) - ord('A');
end;

procedure readBoard;
var s, i, r, c: longint;
begin
  read(rows, cols);
  last := rows * cols - 1;
  king := readSquare;
  while not seekEof do begin
    inc(count);
    knights[count] := readSquare;
  end;
  for s := 0 to last do
    for i := 1 to 8 do begin
      r := s div cols + UP[i];
      c := s mod cols + RIGHT[i];
      if InRange(r, 0, rows - 1)
        and InRange(c, 0, cols - 1) then begin
        inc(degree[s]);
        jumps[s, degree[s]] := r * cols + c;
      end;
    end;
end;

// A knight's fewest jumps to each square. @vi Số bước nhảy ít nhất của quân mã tới từng ô.
procedure search(start: longint);
var queue: Table; front, back, s, t, i: longint;
begin
  for s := 0 to last do dist[s] := INF;
  dist[start] := 0;
  queue[0] := start; front := 0; back := 1;  // @line start
  while front < back do begin  // @line loop
    s := queue[front]; inc(front);  // @line take
    for i := 1 to degree[s] do begin
      t := jumps[s, i];
      if dist[t] = INF then begin  // @line check
        dist[t] := dist[s] + 1;  // @line label
        queue[back] := t; inc(back);  // @line push
      end;
    end;
  end;
end;  // @line searched
// @end search

// @begin carry
// The king's steps to each square. @vi Số bước đi bộ của vua tới từng ô.
procedure findWalks;
var s: longint;
begin
  for s := 0 to last do
    walk[s] := Max(abs(s div cols - king div cols),
                   abs(s mod cols - king mod cols));
end;

procedure put(s, cost: longint);
begin
  inc(size[cost]);
  bucket[cost, size[cost]] := s;
end;

// A knight's fewest moves to each square with the king. @vi Số bước ít nhất để quân mã chở vua tới từng ô.
procedure carry;
var cost, s, t, i, j: longint;
begin
  for cost := 0 to MOST do size[cost] := 0;
  for s := 0 to last do ride[s] := INF;  // @line clear
  for s := 0 to last do  // he mounts on s @vi vua lên mã tại s
    if dist[s] < INF then begin
      ride[s] := dist[s] + walk[s];  // @line mount
      put(s, ride[s]);  // @line store
    end;
  for cost := 0 to MOST - 1 do  // cheapest first @vi rẻ nhất trước
    for j := 1 to size[cost] do begin
      s := bucket[cost, j];
      if ride[s] = cost then  // @line current
        for i := 1 to degree[s] do begin
          t := jumps[s, i];
          if cost + 1 < ride[t] then begin  // @line compare
            ride[t] := cost + 1;  // @line lower
            put(t, cost + 1);  // @line move
          end;
        end;
    end;
end;  // @line carried
// @end carry

// @begin sum
var k, s, best: longint;
begin
  readBoard;
  findWalks;
  // The knights' jumps, and what the king adds. @vi Bước của các quân mã, và phần vua tốn thêm.
  for s := 0 to last do total[s] := 0;
  extra := walk;  // @line onFoot
  for k := 1 to count do begin
    search(knights[k]);  // fills dist @vi điền dist @line search
    carry;  // fills ride @vi điền ride @line carry
    for s := 0 to last do
      inc(total[s], dist[s]);  // @line add
    for s := 0 to last do
      if dist[s] < INF then
        extra[s] := Min(extra[s], ride[s] - dist[s]);  // @line lift
  end;
  for s := 0 to last do
    inc(total[s], extra[s]);  // @line king
  best := INF;
  for s := 0 to last do best := Min(best, total[s]);  // @line best
  if best < INF then writeln(best) else writeln(-1);  // @line print
end.
// @end sum
