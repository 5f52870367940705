#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
typedef long long ll;
const int N = 100005, M = 200005;
const ll INF = 1e18;
int n, m, tot, head[N], nxt[M], to[M], val[M];
ll dis[N];
bool vis[N];
void add(int u, int v, int w) {
    to[++tot] = v;
    val[tot] = w;
    nxt[tot] = head[u];
    head[u] = tot;
}
void dijkstra() {
    priority_queue<pair<ll, int> > q;
    for (int i = 1; i <= n; i++) dis[i] = INF;
    dis[1] = 0;
    q.push(make_pair(0LL, 1));
    while (!q.empty()) {
        int u = q.top().second;
        q.pop();
        if (vis[u]) continue;
        vis[u] = true;
        for (int e = head[u]; e; e = nxt[e]) {
            int v = to[e];
            if (dis[u] + val[e] < dis[v]) {
                dis[v] = dis[u] + val[e];
                q.push(make_pair(-dis[v], v));
            }
        }
    }
}
int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= m; i++) {
        int u, v, w;
        scanf("%d%d%d", &u, &v, &w);
        add(u, v, w);
    }
    dijkstra();
    for (int i = 1; i <= n; i++)
        printf("%lld%c", dis[i] == INF ? -1 : dis[i], i == n ? '\n' : ' ');
    return 0;
}
