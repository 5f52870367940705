// Print the fewest side-to-side steps from S to T in a grid with walls, or -1 if there is no way. Input: n and m (2..1000 each), then n rows of m characters from . # S T, with exactly one S and one T.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int main() {
    const int INF = 1000000000;
    int n, m, ti = 0, tj = 0;
    cin >> n >> m;
    vector<string> g(n);
    for (auto &row : g) cin >> row;
    vector<vector<int>> d(n + 2, vector<int>(m + 2, INF));
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                char c = g[i - 1][j - 1];
                if (c == '#') continue;
                if (c == 'T') ti = i, tj = j;
                int x = min({d[i - 1][j], d[i + 1][j], d[i][j - 1], d[i][j + 1]}) + 1;
                if (c == 'S') x = 0;
                if (x < d[i][j]) d[i][j] = x, changed = true;
            }
    }
    cout << (d[ti][tj] == INF ? -1 : d[ti][tj]) << "\n";
}
