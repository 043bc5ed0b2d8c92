// The coloured Tower of Hanoi, in the fewest moves. @vi Tháp Hà Nội sắc màu, với số bước ít nhất.
// tower() alone solves the task. The table and arrange() @vi Riêng tower() đã giải được đề bài. Bảng f và arrange()
// also solve it for disks scattered over the pegs. @vi giải cả khi các đĩa nằm rải rác trên các cọc.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

// The cost of a forbidden route, or of one far too long @vi Số bước của lối đi bị cấm, hoặc dài đến mức không thể
// to print. Three of these still fit in a long long. @vi in ra. Tổng ba số như vậy vẫn vừa kiểu long long.
const long long NEVER = 1000000000000000000;
// @begin table
// @begin scattered
const int S = 4;  // in place of a peg: as in the start @vi thay cho cọc: như trạng thái đầu
const int G = 4;  // in place of a peg: as in the goal @vi thay cho cọc: như trạng thái đích
// @end scattered
// @end table
long long f[65][5][5], direct[65][5][5], detour[65][5][5];
long long moves = 0;
string start, goal, colour;

// @begin towers
// @begin table
// May disk n go from peg a to peg b? @vi Đĩa n có được đi từ cọc a sang cọc b?
bool allowed(int n, int a, int b) {
    if (colour[n - 1] == 'x') return b == a % 3 + 1;  // @line clockwise
    if (colour[n - 1] == 'n') return a == b % 3 + 1;  // @line anticlockwise
    if (colour[n - 1] == 't') return abs(a - b) == 1;  // @line neighbour
    return true;  // @line anywhere
}
// @end table

// @begin scattered
void step(int a, int b) {
    moves++;
    cout << moves << ". " << a << "-> " << b << "\n";
}
// @end scattered

// Moves disks 1 to n from peg a to peg b. @vi Chuyển các đĩa 1..n từ cọc a sang cọc b.
void tower(int n, int a, int b) {
    if (n == 0)  // @line tower-test
        return;  // the base case @vi phần neo @line tower-base
    int c = 6 - a - b;  // the third peg @vi cọc thứ ba @line tower-third
    if (allowed(n, a, b)) {  // @line tower-choose
        tower(n - 1, a, c);  // @line tower-direct-1
        step(a, b);  // @line tower-direct-2
        tower(n - 1, c, b);  // @line tower-direct-3
    } else {  // disk n goes by peg c @vi đĩa n đi vòng qua cọc c
        tower(n - 1, a, b);  // @line tower-detour-1
        step(a, c);  // @line tower-detour-2
        tower(n - 1, b, a);  // @line tower-detour-3
        step(c, b);  // @line tower-detour-4
        tower(n - 1, a, b);  // @line tower-detour-5
    }
}
// @end towers

// @begin table
// f[n][p][q]: fewest moves for disks 1 to n, p to q. @vi f[n][p][q]: số bước ít nhất cho đĩa 1..n, từ p đến q.
long long weigh(int n, int p, int q) {
    if (n == 0)  // @line weigh-test
        return 0;  // the base case @vi phần neo @line weigh-base
    int a = p == S ? start[n - 1] - '0' : p;  // @line weigh-from
    int b = q == G ? goal[n - 1] - '0' : q;  // @line weigh-to
    if (a == b)  // @line weigh-same
        return f[n - 1][p][q];  // @line weigh-stay
    int c = 6 - a - b;  // @line weigh-third
    direct[n][p][q] = detour[n][p][q] = NEVER;  // @line weigh-never
    if (allowed(n, a, b))  // @line weigh-may-direct
        direct[n][p][q] =  // @line weigh-direct
            f[n - 1][p][c] + 1 + f[n - 1][c][q];  // @line weigh-direct
    if (allowed(n, a, c) && allowed(n, c, b))  // @line weigh-may-detour
        detour[n][p][q] =  // @line weigh-detour
            f[n - 1][p][b] + 1 + f[n - 1][b][a]  // @line weigh-detour
            + 1 + f[n - 1][a][q];  // @line weigh-detour
    return min({direct[n][p][q], detour[n][p][q], NEVER});  // @line weigh-best
}
// @end table

// @begin scattered
// As tower(), but p may be S and q may be G. @vi Như tower(), nhưng p có thể là S, q có thể là G.
void arrange(int n, int p, int q) {
    if (n == 0)  // @line arrange-test
        return;  // the base case @vi phần neo @line arrange-base
    int a = p == S ? start[n - 1] - '0' : p;  // @line arrange-from
    int b = q == G ? goal[n - 1] - '0' : q;  // @line arrange-to
    if (a == b) {  // @line arrange-same
        arrange(n - 1, p, q);  // @line arrange-stay-1
        return;
    }
    int c = 6 - a - b;  // @line arrange-third
    if (direct[n][p][q] <= detour[n][p][q]) {  // @line arrange-choose
        arrange(n - 1, p, c);  // @line arrange-direct-1
        step(a, b);  // @line arrange-direct-2
        arrange(n - 1, c, q);  // @line arrange-direct-3
    } else {
        arrange(n - 1, p, b);  // @line arrange-detour-1
        step(a, c);  // @line arrange-detour-2
        arrange(n - 1, b, a);  // @line arrange-detour-3
        step(c, b);  // @line arrange-detour-4
        arrange(n - 1, a, q);  // @line arrange-detour-5
    }
}

// @begin towers
// @begin table
int main() {
    // A peg, or one peg for each disk, smallest first. @vi Một cọc, hoặc mỗi đĩa một cọc, từ đĩa nhỏ nhất.
    cin >> start >> goal >> colour;
    int disks = colour.size();  // @line read
    // @end towers
    int lastP = start.size() > 1 ? S : 3;
    int lastQ = goal.size() > 1 ? G : 3;
    for (int n = 0; n <= disks; n++)
        for (int p = 1; p <= lastP; p++)
            for (int q = 1; q <= lastQ; q++)
                f[n][p][q] = weigh(n, p, q);  // @line fill
    // @begin towers
    int p = start.size() == 1 ? start[0] - '0' : S;
    int q = goal.size() == 1 ? goal[0] - '0' : G;
    if (p != S && q != G && p != q)
        tower(disks, p, q);  // @line tower-start
    // @end towers
    else
        arrange(disks, p, q);  // @line arrange-start
    // @begin towers
}
// @end towers
// @end scattered
// @end table
