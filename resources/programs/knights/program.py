# King and knights: the fewest moves to one square. @vi Vua và các kị sĩ: số bước ít nhất để về một ô.
# It is exact. On a full 40 x 26 board Python is too @vi Kết quả luôn đúng. Với bàn cờ 40 x 26 kín quân,
# slow for the task's 0.3 s; C++ and Pascal are not. @vi Python không kịp 0,3 giây; C++ và Pascal thì kịp.
import sys
from collections import deque

INF = 1_000_000  # cannot be reached @vi không tới được
MOST = 100  # every cost is less @vi mọi chi phí đều nhỏ hơn
# @begin search
OFFSETS = [(2, 1), (1, 2), (-1, 2), (-2, 1),
           (-2, -1), (-1, -2), (1, -2), (2, -1)]

# A square is the number row * cols + col, from 0. @vi Mỗi ô là số row * cols + col, tính từ 0.
words = sys.stdin.read().split()
rows, cols = int(words[0]), int(words[1])
squares = range(rows * cols)
king, *knights = [
    (int(row) - 1) * cols + ord(letter) - ord("A")
    for letter, row in zip(words[2::2], words[3::2])]

jumps: list[list[int]] = [[] for s in squares]
for s in squares:
    for up, right in OFFSETS:
        row, col = s // cols + up, s % cols + right
        if 0 <= row < rows and 0 <= col < cols:
            jumps[s].append(row * cols + col)
# @end search

# @begin carry
# The king's steps to each square. @vi Số bước đi bộ của vua tới từng ô.
walk = [max(abs(s // cols - king // cols),
            abs(s % cols - king % cols)) for s in squares]
# @end carry


# @begin search
# A knight's fewest jumps to each square. @vi Số bước nhảy ít nhất của quân mã tới từng ô.
def search(start: int) -> list[int]:
    dist = [INF] * len(squares)
    dist[start] = 0
    queue = deque([start])  # @line start
    while queue:  # @line loop
        s = queue.popleft()  # @line take
        for t in jumps[s]:
            if dist[t] == INF:  # @line check
                dist[t] = dist[s] + 1  # @line label
                queue.append(t)  # @line push
    return dist  # @line searched
# @end search


# @begin carry
# Its fewest moves to each square with the king. @vi Số bước ít nhất để nó chở vua tới từng ô.
def carry(dist: list[int]) -> list[int]:
    bucket: list[list[int]] = [[] for _ in range(MOST)]
    ride = [INF] * len(squares)  # @line clear
    for s in squares:  # he mounts on s @vi vua lên mã tại s
        if dist[s] < INF:
            ride[s] = dist[s] + walk[s]  # @line mount
            bucket[ride[s]].append(s)  # @line store
    for cost in range(MOST):  # cheapest first @vi rẻ nhất trước
        for s in bucket[cost]:
            if ride[s] == cost:  # @line current
                for t in jumps[s]:
                    if cost + 1 < ride[t]:  # @line compare
                        ride[t] = cost + 1  # @line lower
                        bucket[cost + 1].append(t)  # @line move
    return ride  # @line carried
# @end carry


# @begin sum
total = [0] * len(squares)  # the knights' jumps @vi bước của các quân mã
extra = walk.copy()  # what the king adds @vi phần vua tốn thêm @line onFoot
for knight in knights:
    dist = search(knight)  # @line search
    ride = carry(dist)  # @line carry
    for s in squares:
        total[s] += dist[s]  # @line add
    for s in squares:
        if dist[s] < INF:
            extra[s] = min(extra[s], ride[s] - dist[s])  # @line lift
for s in squares:
    total[s] += extra[s]  # @line king
best = min(total)  # @line best
print(best if best < INF else -1)  # @line print
# @end sum
