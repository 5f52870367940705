// Print the length of the longest path in a weighted tree. Input: n (2..100000), then n-1 lines u v w with weights in 1..10000.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
vector<vector<pair<int, int>>> g;
long long best;
void walk(int u, int from, long long d) {
    best = max(best, d);
    for (auto e : g[u])
        if (e.first != from) walk(e.first, u, d + e.second);
}
int main() {
    int n;
    cin >> n;
    g.resize(n + 1);
    for (int i = 1; i < n; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        g[u].push_back({v, w});
        g[v].push_back({u, w});
    }
    for (int s = 1; s <= n; s++) walk(s, 0, 0);
    cout << best << "\n";
}
