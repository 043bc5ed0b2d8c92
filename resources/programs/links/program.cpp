// Connect the pairs, by backtracking with pruning. @vi Nối điểm, bằng quay lui có cắt nhánh.
// It covers most boards up to about 9 x 9. On larger @vi Phủ kín được hầu hết các bảng tới khoảng 9 x 9.
// ones time runs out, and it prints the best legal @vi Với bảng lớn hơn, khi hết giờ chương trình in ra
// answer that it has met, which may score little. @vi kết quả hợp lệ tốt nhất đã gặp, có thể ít điểm.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int SECONDS = 2;
// @begin input
// Cell 203 is row 2, column 3. @vi Ô 203 là dòng 2, cột 3.
// The steps go up, right, down and left. @vi Các hướng là lên, phải, xuống và trái.
const int STEP[4] = {-100, 1, 100, -1};
const int BIT[4] = {1, 2, 4, 8};
string grid(5200, '*');  // '*' is outside the board @vi '*' là ở ngoài bảng
vector<int> cells;
string pairs;
int n, tip[128][2];  // a path grows at both tips @vi đường đi mọc từ hai đầu
// @end input
int links[5200], answer[5200], region[5200], score;

// @begin input
void readBoard() {
  cin >> n;  // @line size
  for (int row = 1; row <= n; row++)
    for (int column = 1; column <= n; column++) {
      int cell = 100 * row + column;  // @line number
      cells.push_back(cell);
      cin >> grid[cell];  // @line store
      int p = grid[cell];
      if (p == '.') continue;
      if (tip[p][0] == 0) {
        pairs += grid[cell];
        tip[p][0] = cell;  // @line firstEnd
      } else {
        tip[p][1] = cell;  // @line secondEnd
      }
    }
}
// @end input

// @begin output
bool joined(int p) {
  return tip[p][0] != 0 && tip[p][0] == tip[p][1];
}

// Links a cell to its neighbour, or with -1 unlinks it. @vi Nối một ô với ô kề, hoặc gỡ ra nếu sign là -1.
void addLink(int cell, int d, int sign) {
  links[cell] += sign * BIT[d];  // @line link
  links[cell + STEP[d]] += sign * BIT[(d + 2) % 4];
}

// Keeps the joined paths, if they beat the best score. @vi Lưu các đường đã nối xong, nếu hơn điểm tốt nhất.
void remember() {
  int done = 0, covered = 0;
  for (int p : pairs) done += joined(p);
  for (int cell : cells) covered += joined(grid[cell]);
  if (done * covered <= score) return;
  score = done * covered;
  for (int cell : cells)
    answer[cell] = joined(grid[cell]) ? links[cell] : 0;  // @line keep
}

void printAnswer() {
  for (int cell : cells)  // @line eachOutput
    cout << answer[cell] << (cell % 100 < n ? " " : "\n");  // @line print
}
// @end output

// @begin search
bool isOpen(int cell) {
  int p = grid[cell];
  bool isTip = cell == tip[p][0] || cell == tip[p][1];
  return p == '.' || (isTip && !joined(p));
}

// A path must both enter and leave an empty cell. @vi Đường đi phải vào rồi ra được mỗi ô trống.
bool deadEnd() {
  for (int cell : cells) {
    if (grid[cell] != '.') continue;
    int exits = 0;
    for (int s : STEP) exits += isOpen(cell + s);  // @line exits
    if (exits < 2) return true;  // @line deadEnd
  }
  return false;
}

void flood(int cell, int k) {
  if (grid[cell] != '.' || region[cell] != 0) return;
  region[cell] = k;
  for (int s : STEP) flood(cell + s, k);
}

// Numbers the connected areas of empty cells from 1. @vi Đánh số các vùng ô trống liên thông, từ 1.
int numberRegions() {
  int count = 0;
  for (int cell : cells) region[cell] = 0;
  for (int cell : cells)
    if (grid[cell] == '.' && region[cell] == 0)
      flood(cell, ++count);
  return count;
}

bool touches(int cell, int k) {
  for (int s : STEP)
    if (region[cell + s] == k) return true;
  return false;
}

// Can the path of p run through region k? @vi Đường của p có thể đi qua vùng k không?
bool canUse(int p, int k) {
  return !joined(p) && touches(tip[p][0], k) &&
         touches(tip[p][1], k);
}

bool stranded(int regions) {
  for (int p : pairs) {
    int gap = abs(tip[p][0] - tip[p][1]);
    bool ok = joined(p) || gap == 1 || gap == 100;
    for (int k = 1; k <= regions; k++)
      ok = ok || canUse(p, k);  // @line strandedTest
    if (!ok) return true;  // @line stranded
  }
  return false;
}

bool unreachableRegion(int regions) {
  for (int k = 1; k <= regions; k++) {
    bool ok = false;
    for (int p : pairs) ok = ok || canUse(p, k);  // @line unreachableTest
    if (!ok) return true;  // @line unreachable
  }
  return false;
}

bool canEnter(int p, int e, int cell) {
  return grid[cell] == '.' || cell == tip[p][1 - e];
}

void tightestTip(int& bestPair, int& bestEnd) {
  int fewest = 5;
  for (int p : pairs)
    for (int e = 0; e < 2; e++) {
      int ways = 0;
      for (int s : STEP)
        ways += canEnter(p, e, tip[p][e] + s);
      if (!joined(p) && ways < fewest) {
        fewest = ways;
        bestPair = p;
        bestEnd = e;
      }
    }
}

bool search() {
  if (clock() > SECONDS * CLOCKS_PER_SEC) return false;  // @line clock
  remember();  // @line remember
  bool allJoined = true;
  for (int p : pairs) allJoined = allJoined && joined(p);
  if (allJoined)  // @line allJoined
    return score == int(pairs.size()) * n * n;  // @line full
  if (deadEnd()) return false;  // @line askDeadEnd
  int regions = numberRegions();  // @line regions
  if (stranded(regions)) return false;  // @line askStranded
  if (unreachableRegion(regions)) return false;  // @line askUnreachable
  int p = 0, e = 0;
  tightestTip(p, e);  // @line pick
  int old = tip[p][e];
  for (int d = 0; d < 4; d++) {
    int cell = old + STEP[d];  // @line try
    if (!canEnter(p, e, cell)) continue;
    char before = grid[cell];
    addLink(old, d, 1);
    grid[cell] = grid[old];
    tip[p][e] = cell;  // @line extend
    if (search()) return true;  // @line recurse
    addLink(old, d, -1);
    grid[cell] = before;
    tip[p][e] = old;  // @line undo
  }
  return false;  // @line fail
}

// @begin input
int main() {
  readBoard();
  search();  // @line start
  printAnswer();
}
// @end input
// @end search
