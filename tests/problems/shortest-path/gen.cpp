#include <bits/stdc++.h>
using namespace std;
int main() {
    random_device rd;
    mt19937_64 gen(rd());
    int n = uniform_int_distribution<int>(2, 50)(gen);
    int m = uniform_int_distribution<int>(1, min(n * (n - 1), 4 * n))(gen);
    uniform_int_distribution<int> node(1, n), weight(1, 1000000000);
    set<pair<int, int>> used;
    printf("%d %d\n", n, m);
    for (int i = 0; i < m; i++) {
        int u, v;
        do {
            u = node(gen);
            v = node(gen);
        } while (u == v || used.count({u, v}));
        used.insert({u, v});
        printf("%d %d %d\n", u, v, weight(gen));
    }
    return 0;
}
