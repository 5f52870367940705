#include <bits/stdc++.h>
using namespace std;
const int MAXN = 1e5 + 5;
vector<pair<int, int>> G[MAXN];
int n, ans, d1[MAXN], d2[MAXN];
void dfs(int u, int fa) {
    for (auto e : G[u]) {
        int v = e.first;
        if (v == fa) continue;
        dfs(v, u);
        int t = d1[v] + e.second;
        if (t > d1[u]) d2[u] = d1[u], d1[u] = t;
        else if (t > d2[u]) d2[u] = t;
    }
    ans = max(ans, d1[u] + d2[u]);
}
int main() {
    cin >> n;
    for (int i = 1; i < n; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        G[u].push_back({v, w});
        G[v].push_back({u, w});
    }
    dfs(1, 0);
    cout << ans << endl;
    return 0;
}
