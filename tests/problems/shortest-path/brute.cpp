// Print the distance from vertex 1 to every vertex of a directed graph, or -1 where there is no path. Input: n (2..100000) and m (1..200000), then m lines u v w (weight 1..1000000000) with no loops or repeated edges.
#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n, m;
    cin >> n >> m;
    vector<int> u(m), v(m), w(m);
    for (int i = 0; i < m; i++) cin >> u[i] >> v[i] >> w[i];
    vector<long long> d(n + 1, -1);
    d[1] = 0;
    for (int round = 0; round < n; round++)
        for (int i = 0; i < m; i++)
            if (d[u[i]] >= 0 && (d[v[i]] < 0 || d[u[i]] + w[i] < d[v[i]]))
                d[v[i]] = d[u[i]] + w[i];
    for (int i = 1; i <= n; i++) cout << d[i] << (i == n ? "\n" : " ");
}
