// King and knights: the fewest moves to one square. @vi Vua và các kị sĩ: số bước ít nhất để về một ô.
// It is exact, and in time on a full 40 x 26 board. @vi Luôn đúng, và kịp giờ với bàn cờ 40 x 26 kín quân.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int INF = 1000000;  // cannot be reached @vi không tới được
const int MOST = 100;     // every cost is less @vi mọi chi phí đều nhỏ hơn
int rows, cols, squares, king;
vector<int> knights, jumps[40 * 26];

// @begin search
const int UP[] = {2, 1, -1, -2, -2, -1, 1, 2};
const int RIGHT[] = {1, 2, 2, 1, -1, -2, -2, -1};

// A square is the number row * cols + col, from 0. @vi Mỗi ô là số row * cols + col, tính từ 0.
void readBoard() {
  char letter;
  int row;
  cin >> rows >> cols >> letter >> row;
  squares = rows * cols;
  king = (row - 1) * cols + (letter - 'A');
  while (cin >> letter >> row)
    knights.push_back((row - 1) * cols + (letter - 'A'));
  for (int s = 0; s < squares; s++)
    for (int i = 0; i < 8; i++) {
      int r = s / cols + UP[i], c = s % cols + RIGHT[i];
      if (0 <= r && r < rows && 0 <= c && c < cols)
        jumps[s].push_back(r * cols + c);
    }
}

// A knight's fewest jumps to each square. @vi Số bước nhảy ít nhất của quân mã tới từng ô.
vector<int> search(int start) {
  vector<int> dist(squares, INF);
  dist[start] = 0;
  std::queue<int> queue({start});  // @line start
  while (!queue.empty()) {  // @line loop
    int s = queue.front();  // @line take
    queue.pop();  // @line take
    for (int t : jumps[s])
      if (dist[t] == INF) {  // @line check
        dist[t] = dist[s] + 1;  // @line label
        queue.push(t);  // @line push
      }
  }
  return dist;  // @line searched
}
// @end search

// @begin carry
// The king's steps to each square. @vi Số bước đi bộ của vua tới từng ô.
int walk[40 * 26];
void findWalks() {
  for (int s = 0; s < squares; s++)
    walk[s] = max(abs(s / cols - king / cols),
                  abs(s % cols - king % cols));
}

// A knight's fewest moves to each square with the king. @vi Số bước ít nhất để quân mã chở vua tới từng ô.
vector<int> carry(const vector<int>& dist) {
  vector<int> bucket[MOST];
  vector<int> ride(squares, INF);  // @line clear
  for (int s = 0; s < squares; s++)  // he mounts on s @vi vua lên mã tại s
    if (dist[s] < INF) {
      ride[s] = dist[s] + walk[s];  // @line mount
      bucket[ride[s]].push_back(s);  // @line store
    }
  for (int cost = 0; cost < MOST; cost++)
    for (int s : bucket[cost])  // cheapest first @vi rẻ nhất trước
      if (ride[s] == cost)  // @line current
        for (int t : jumps[s])
          if (cost + 1 < ride[t]) {  // @line compare
            ride[t] = cost + 1;  // @line lower
            bucket[cost + 1].push_back(t);  // @line move
          }
  return ride;  // @line carried
}
// @end carry

// @begin sum
int main() {
  readBoard();
  findWalks();
  // The knights' jumps, and what the king adds. @vi Bước của các quân mã, và phần vua tốn thêm.
  vector<int> total(squares, 0);
  vector<int> extra(walk, walk + squares);  // @line onFoot
  for (int knight : knights) {
    vector<int> dist = search(knight);  // @line search
    vector<int> ride = carry(dist);  // @line carry
    for (int s = 0; s < squares; s++)
      total[s] += dist[s];  // @line add
    for (int s = 0; s < squares; s++)
      if (dist[s] < INF)
        extra[s] = min(extra[s], ride[s] - dist[s]);  // @line lift
  }
  for (int s = 0; s < squares; s++)
    total[s] += extra[s];  // @line king
  int best = *min_element(total.begin(), total.end());  // @line best
  cout << (best < INF ? best : -1) << "\n";  // @line print
}
// @end sum
