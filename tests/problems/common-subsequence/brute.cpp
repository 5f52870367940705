// Print the length of the longest common subsequence of two strings. Input: two lines, each a string of 1..2000 lower-case letters.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
string a, b;
vector<vector<int>> memo;
int go(size_t i, size_t j) {
    if (i == a.size() || j == b.size()) return 0;
    int &r = memo[i][j];
    if (r < 0) r = max({go(i + 1, j), go(i, j + 1), go(i + 1, j + 1) + (a[i] == b[j])});
    return r;
}
int main() {
    cin >> a >> b;
    memo.assign(a.size(), vector<int>(b.size(), -1));
    cout << go(0, 0) << "\n";
}
