# Connect the pairs, by backtracking with pruning. @vi Nối điểm, bằng quay lui có cắt nhánh.
# It covers most boards up to about 7 x 7. On larger @vi Phủ kín được hầu hết các bảng tới khoảng 7 x 7.
# ones time runs out, and it prints the best legal @vi Với bảng lớn hơn, khi hết giờ chương trình in ra
# answer that it has met, which may score little. @vi kết quả hợp lệ tốt nhất đã gặp, có thể ít điểm.
import sys
import time

SECONDS = 2
# @begin input
# Cell 203 is row 2, column 3. @vi Ô 203 là dòng 2, cột 3.
STEP = [-100, 1, 100, -1]  # up, right, down, left @vi lên, phải, xuống, trái
BIT = [1, 2, 4, 8]
grid = ["*"] * 5200  # "*" is outside the board @vi "*" là ở ngoài bảng
cells: list[int] = []
pairs: list[str] = []
tip: dict[str, list[int]] = {}  # a path grows at both tips @vi đường đi mọc từ hai đầu
# @end input
links = [0] * 5200
answer = [0] * 5200
region = [0] * 5200
score = 0


# @begin input
def read_board() -> int:
    words = sys.stdin.read().split()
    n = int(words[0])  # @line size
    for row in range(1, n + 1):
        for column in range(1, n + 1):
            cell = 100 * row + column  # @line number
            cells.append(cell)
            p = grid[cell] = words[row][column - 1]  # @line store
            if p in pairs:
                tip[p].append(cell)  # @line secondEnd
            elif p != ".":
                pairs.append(p)
                tip[p] = [cell]  # @line firstEnd
    return n
# @end input


# @begin output
def joined(p: str) -> bool:
    return p in pairs and tip[p][0] == tip[p][1]


# Links a cell to its neighbour, or with -1 unlinks it. @vi Nối một ô với ô kề, hoặc gỡ ra nếu sign là -1.
def link(cell: int, d: int, sign: int) -> None:
    links[cell] += sign * BIT[d]  # @line link
    links[cell + STEP[d]] += sign * BIT[(d + 2) % 4]


# Keeps the joined paths, if they beat the best score. @vi Lưu các đường đã nối xong, nếu hơn điểm tốt nhất.
def remember() -> None:
    global score
    done = [p for p in pairs if joined(p)]
    covered = sum(grid[cell] in done for cell in cells)
    if len(done) * covered > score:
        score = len(done) * covered
        for cell in cells:
            keep = grid[cell] in done
            answer[cell] = links[cell] if keep else 0  # @line keep


def print_answer(n: int) -> None:
    for cell in cells:  # @line eachOutput
        last = cell % 100 == n
        print(answer[cell], end="\n" if last else " ")  # @line print
# @end output


# @begin search
def is_open(cell: int) -> bool:
    p = grid[cell]
    if p in pairs:
        return cell in tip[p] and not joined(p)
    return p == "."


# A path must both enter and leave an empty cell. @vi Đường đi phải vào rồi ra được mỗi ô trống.
def dead_end() -> bool:
    for cell in cells:
        if grid[cell] == ".":
            exits = sum(is_open(cell + s) for s in STEP)  # @line exits
            if exits < 2:
                return True  # @line deadEnd
    return False


# Numbers the connected areas of empty cells from 1. @vi Đánh số các vùng ô trống liên thông, từ 1.
def number_regions() -> int:
    for cell in cells:
        region[cell] = 0
    count = 0
    for first in cells:
        count += grid[first] == "." and region[first] == 0
        stack = [first]
        while stack:
            cell = stack.pop()
            if grid[cell] == "." and region[cell] == 0:
                region[cell] = count
                stack += [cell + s for s in STEP]
    return count


def touches(cell: int, k: int) -> bool:
    return any(region[cell + s] == k for s in STEP)


# Can the path of p run through region k? @vi Đường của p có thể đi qua vùng k không?
def can_use(p: str, k: int) -> bool:
    a, b = tip[p]
    return a != b and touches(a, k) and touches(b, k)


def stranded(regions: int) -> bool:
    for p in pairs:
        ok = joined(p) or tip[p][0] - tip[p][1] in STEP
        for k in range(1, regions + 1):
            ok = ok or can_use(p, k)  # @line strandedTest
        if not ok:
            return True  # @line stranded
    return False


def unreachable(regions: int) -> bool:
    for k in range(1, regions + 1):
        if not any(can_use(p, k) for p in pairs):  # @line unreachableTest
            return True  # @line unreachable
    return False


def can_enter(p: str, e: int, cell: int) -> bool:
    return grid[cell] == "." or cell == tip[p][1 - e]


def tightest_tip() -> tuple[str, int]:
    best, fewest = ("", 0), 5
    for p in pairs:
        for e in (0, 1):
            ways = sum(can_enter(p, e, tip[p][e] + s)
                       for s in STEP)
            if not joined(p) and ways < fewest:
                best, fewest = (p, e), ways
    return best


def search() -> bool:
    if time.process_time() > SECONDS:  # @line clock
        return False
    remember()  # @line remember
    if all(joined(p) for p in pairs):  # @line allJoined
        return score == len(pairs) * len(cells)  # @line full
    if dead_end():  # @line askDeadEnd
        return False
    regions = number_regions()  # @line regions
    if stranded(regions):  # @line askStranded
        return False
    if unreachable(regions):  # @line askUnreachable
        return False
    p, e = tightest_tip()  # @line pick
    old = tip[p][e]
    for d in range(4):
        cell = old + STEP[d]  # @line try
        if can_enter(p, e, cell):
            before = grid[cell]
            link(old, d, 1)
            grid[cell], tip[p][e] = p, cell  # @line extend
            if search():  # @line recurse
                return True
            link(old, d, -1)
            grid[cell], tip[p][e] = before, old  # @line undo
    return False  # @line fail
# @end search


sys.setrecursionlimit(10000)
# @begin input
# @begin search
size = read_board()
search()  # @line start
print_answer(size)
# @end search
# @end input
