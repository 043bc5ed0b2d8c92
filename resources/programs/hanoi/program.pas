// The coloured Tower of Hanoi, in the fewest moves. @vi Tháp Hà Nội sắc màu, với số bước ít nhất.
// tower() alone solves the task. The table and arrange() @vi Riêng tower() đã giải được đề bài. Bảng f và arrange()
// also solve it for disks scattered over the pegs. @vi giải cả khi các đĩa nằm rải rác trên các cọc.
program hanoi;
{$mode objfpc}{$H+}
uses Math, SysUtils;

const
  // The cost of a forbidden route, or of one far too long @vi Số bước của lối đi bị cấm, hoặc dài đến mức không thể
  // to print. Three of these still fit in an int64. @vi in ra. Tổng ba số như vậy vẫn vừa kiểu int64.
  NEVER = 1000000000000000000;
  // @begin table
  // @begin scattered
  S = 4;  // in place of a peg: as in the start @vi thay cho cọc: như trạng thái đầu
  G = 4;  // in place of a peg: as in the goal @vi thay cho cọc: như trạng thái đích
  // @end scattered
  // @end table
var
  f, direct, detour: array[0..64, 1..4, 1..4] of int64;
  moves: int64 = 0;
  pegs, start, goal, colour: string;
  disks, n, p, q, lastP, lastQ: integer;

// @begin towers
// @begin table
// May disk n go from peg a to peg b? @vi Đĩa n có được đi từ cọc a sang cọc b?
function allowed(n, a, b: integer): boolean;
begin
  case colour[n] of
    'x': allowed := b = a mod 3 + 1;  // @line clockwise
    'n': allowed := a = b mod 3 + 1;  // @line anticlockwise
    't': allowed := abs(a - b) = 1;  // @line neighbour
    else allowed := true;  // @line anywhere
  end;
end;
// @end table

// @begin scattered
procedure step(a, b: integer);
begin
  inc(moves);
  writeln(moves, '. ', a, '-> ', b);
end;
// @end scattered

// Moves disks 1 to n from peg a to peg b. @vi Chuyển các đĩa 1..n từ cọc a sang cọc b.
procedure tower(n, a, b: integer);
var c: integer;
begin
  if n = 0 then  // @line tower-test
    exit;  // the base case @vi phần neo @line tower-base
  c := 6 - a - b;  // the third peg @vi cọc thứ ba @line tower-third
  if allowed(n, a, b) then begin  // @line tower-choose
    tower(n - 1, a, c);  // @line tower-direct-1
    step(a, b);  // @line tower-direct-2
    tower(n - 1, c, b);  // @line tower-direct-3
  end else begin  // disk n goes by peg c @vi đĩa n đi vòng qua cọc c
    tower(n - 1, a, b);  // @line tower-detour-1
    step(a, c);  // @line tower-detour-2
    tower(n - 1, b, a);  // @line tower-detour-3
    step(c, b);  // @line tower-detour-4
    tower(n - 1, a, b);  // @line tower-detour-5
  end;
end;
// @end towers

// @begin table
// f[n, p, q]: fewest moves for disks 1 to n, p to q. @vi f[n, p, q]: số bước ít nhất cho đĩa 1..n, từ p đến q.
function weigh(n, p, q: integer): int64;
var a, b, c: integer;
begin
  if n = 0 then  // @line weigh-test
    exit(0);  // the base case @vi phần neo @line weigh-base
  if p = S then a := StrToInt(start[n]) else a := p;  // @line weigh-from
  if q = G then b := StrToInt(goal[n]) else b := q;  // @line weigh-to
  if a = b then  // @line weigh-same
    exit(f[n - 1, p, q]);  // @line weigh-stay
  c := 6 - a - b;  // @line weigh-third
  direct[n, p, q] := NEVER; detour[n, p, q] := NEVER;  // @line weigh-never
  if allowed(n, a, b) then  // @line weigh-may-direct
    direct[n, p, q] :=  // @line weigh-direct
      f[n - 1, p, c] + 1 + f[n - 1, c, q];  // @line weigh-direct
  if allowed(n, a, c) and allowed(n, c, b) then  // @line weigh-may-detour
    detour[n, p, q] :=  // @line weigh-detour
      f[n - 1, p, b] + 1 + f[n - 1, b, a]  // @line weigh-detour
      + 1 + f[n - 1, a, q];  // @line weigh-detour
  weigh := min(min(direct[n, p, q], detour[n, p, q]), NEVER);  // @line weigh-best
end;
// @end table

// @begin scattered
// As tower(), but p may be S and q may be G. @vi Như tower(), nhưng p có thể là S, q có thể là G.
procedure arrange(n, p, q: integer);
var a, b, c: integer;
begin
  if n = 0 then  // @line arrange-test
    exit;  // the base case @vi phần neo @line arrange-base
  if p = S then a := StrToInt(start[n]) else a := p;  // @line arrange-from
  if q = G then b := StrToInt(goal[n]) else b := q;  // @line arrange-to
  if a = b then begin  // @line arrange-same
    arrange(n - 1, p, q);  // @line arrange-stay-1
    exit;
  end;
  c := 6 - a - b;  // @line arrange-third
  if direct[n, p, q] <= detour[n, p, q] then begin  // @line arrange-choose
    arrange(n - 1, p, c);  // @line arrange-direct-1
    step(a, b);  // @line arrange-direct-2
    arrange(n - 1, c, q);  // @line arrange-direct-3
  end else begin
    arrange(n - 1, p, b);  // @line arrange-detour-1
    step(a, c);  // @line arrange-detour-2
    arrange(n - 1, b, a);  // @line arrange-detour-3
    step(c, b);  // @line arrange-detour-4
    arrange(n - 1, a, q);  // @line arrange-detour-5
  end;
end;

// @begin towers
// @begin table
begin
  // A peg, or one peg for each disk, smallest first. @vi Một cọc, hoặc mỗi đĩa một cọc, từ đĩa nhỏ nhất.
  readln(pegs); pegs := trim(pegs);
  start := copy(pegs, 1, pos(' ', pegs) - 1);
  goal := trim(copy(pegs, pos(' ', pegs), length(pegs)));
  readln(colour); colour := trim(colour);
  disks := length(colour);  // @line read
  // @end towers
  if length(start) > 1 then lastP := S else lastP := 3;
  if length(goal) > 1 then lastQ := G else lastQ := 3;
  for n := 0 to disks do
    for p := 1 to lastP do
      for q := 1 to lastQ do
        f[n, p, q] := weigh(n, p, q);  // @line fill
  // @begin towers
  if length(start) = 1 then p := StrToInt(start) else p := S;
  if length(goal) = 1 then q := StrToInt(goal) else q := G;
  if (p <> S) and (q <> G) and (p <> q) then
    tower(disks, p, q)  // @line tower-start
  // @end towers
  else
    arrange(disks, p, q);  // @line arrange-start
  // @begin towers
end.
// @end towers
// @end scattered
// @end table
