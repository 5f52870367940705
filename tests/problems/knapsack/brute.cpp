// Print the largest total value of items, each used at most once, whose weights sum to at most W. Input: n (1..100) and W (1..10000), then n lines of weight (1..10000) and value (1..1000000000).
#include <algorithm>
#include <iostream>
#include <map>
using namespace std;
int n, W, w[105];
long long v[105];
map<pair<int, int>, long long> memo;
long long go(int i, int room) {
    if (i == n) return 0;
    if (memo.count({i, room})) return memo[{i, room}];
    long long best = go(i + 1, room);
    if (w[i] <= room) best = max(best, v[i] + go(i + 1, room - w[i]));
    return memo[{i, room}] = best;
}
int main() {
    cin >> n >> W;
    for (int i = 0; i < n; i++) cin >> w[i] >> v[i];
    cout << go(0, W) << "\n";
}
