# The coloured Tower of Hanoi, in the fewest moves. @vi Tháp Hà Nội sắc màu, với số bước ít nhất.
# tower() alone solves the task. The table and arrange() @vi Riêng tower() đã giải được đề bài. Bảng f và arrange()
# also solve it for disks scattered over the pegs. @vi giải cả khi các đĩa nằm rải rác trên các cọc.

Table = dict[tuple[int, int, int], int]

NEVER = 10**40  # the cost of a forbidden route @vi số bước của lối đi bị cấm
# @begin table
# @begin scattered
S = 4  # in place of a peg: as in the start @vi thay cho cọc: như trạng thái đầu
G = 4  # in place of a peg: as in the goal @vi thay cho cọc: như trạng thái đích
# @end scattered
# @end table
f: Table = {}
direct: Table = {}
detour: Table = {}
moves = 0


# @begin towers
# @begin table
# May disk n go from peg a to peg b? @vi Đĩa n có được đi từ cọc a sang cọc b?
def allowed(n: int, a: int, b: int) -> bool:
    if colour[n - 1] == "x":
        return b == a % 3 + 1  # @line clockwise
    if colour[n - 1] == "n":
        return a == b % 3 + 1  # @line anticlockwise
    if colour[n - 1] == "t":
        return abs(a - b) == 1  # @line neighbour
    return True  # @line anywhere
# @end table


# @begin scattered
def step(a: int, b: int) -> None:
    global moves
    moves += 1
    print(f"{moves}. {a}-> {b}")
# @end scattered


# Moves disks 1 to n from peg a to peg b. @vi Chuyển các đĩa 1..n từ cọc a sang cọc b.
def tower(n: int, a: int, b: int) -> None:
    if n == 0:  # @line tower-test
        return  # the base case @vi phần neo @line tower-base
    c = 6 - a - b  # the third peg @vi cọc thứ ba @line tower-third
    if allowed(n, a, b):  # @line tower-choose
        tower(n - 1, a, c)  # @line tower-direct-1
        step(a, b)  # @line tower-direct-2
        tower(n - 1, c, b)  # @line tower-direct-3
    else:  # disk n goes by peg c @vi đĩa n đi vòng qua cọc c
        tower(n - 1, a, b)  # @line tower-detour-1
        step(a, c)  # @line tower-detour-2
        tower(n - 1, b, a)  # @line tower-detour-3
        step(c, b)  # @line tower-detour-4
        tower(n - 1, a, b)  # @line tower-detour-5
# @end towers


# @begin table
# f[n, p, q]: fewest moves for disks 1 to n, p to q. @vi f[n, p, q]: số bước ít nhất cho đĩa 1..n, từ p đến q.
def weigh(n: int, p: int, q: int) -> int:
    if n == 0:  # @line weigh-test
        return 0  # the base case @vi phần neo @line weigh-base
    a = int(start[n - 1]) if p == S else p  # @line weigh-from
    b = int(goal[n - 1]) if q == G else q  # @line weigh-to
    if a == b:  # @line weigh-same
        return f[n - 1, p, q]  # @line weigh-stay
    c = 6 - a - b  # @line weigh-third
    direct[n, p, q] = detour[n, p, q] = NEVER  # @line weigh-never
    if allowed(n, a, b):  # @line weigh-may-direct
        direct[n, p, q] = (  # @line weigh-direct
            f[n - 1, p, c] + 1 + f[n - 1, c, q])  # @line weigh-direct
    if allowed(n, a, c) and allowed(n, c, b):  # @line weigh-may-detour
        detour[n, p, q] = (  # @line weigh-detour
            f[n - 1, p, b] + 1 + f[n - 1, b, a]  # @line weigh-detour
            + 1 + f[n - 1, a, q])  # @line weigh-detour
    return min(direct[n, p, q], detour[n, p, q])  # @line weigh-best
# @end table


# @begin scattered
# As tower(), but p may be S and q may be G. @vi Như tower(), nhưng p có thể là S, q có thể là G.
def arrange(n: int, p: int, q: int) -> None:
    if n == 0:  # @line arrange-test
        return  # the base case @vi phần neo @line arrange-base
    a = int(start[n - 1]) if p == S else p  # @line arrange-from
    b = int(goal[n - 1]) if q == G else q  # @line arrange-to
    if a == b:  # @line arrange-same
        arrange(n - 1, p, q)  # @line arrange-stay-1
        return
    c = 6 - a - b  # @line arrange-third
    if direct[n, p, q] <= detour[n, p, q]:  # @line arrange-choose
        arrange(n - 1, p, c)  # @line arrange-direct-1
        step(a, b)  # @line arrange-direct-2
        arrange(n - 1, c, q)  # @line arrange-direct-3
    else:
        arrange(n - 1, p, b)  # @line arrange-detour-1
        step(a, c)  # @line arrange-detour-2
        arrange(n - 1, b, a)  # @line arrange-detour-3
        step(c, b)  # @line arrange-detour-4
        arrange(n - 1, a, q)  # @line arrange-detour-5


# @begin towers
# @begin table
# A peg, or one peg for each disk, smallest first. @vi Một cọc, hoặc mỗi đĩa một cọc, từ đĩa nhỏ nhất.
start, goal = input().split()
colour = input().strip()
disks = len(colour)  # @line read
# @end towers
last_p = S if len(start) > 1 else 3
last_q = G if len(goal) > 1 else 3
for n in range(disks + 1):
    for p in range(1, last_p + 1):
        for q in range(1, last_q + 1):
            f[n, p, q] = weigh(n, p, q)  # @line fill
# @begin towers
p = int(start) if len(start) == 1 else S
q = int(goal) if len(goal) == 1 else G
if p != S and q != G and p != q:
    tower(disks, p, q)  # @line tower-start
# @end towers
else:
    arrange(disks, p, q)  # @line arrange-start
# @end scattered
# @end table
