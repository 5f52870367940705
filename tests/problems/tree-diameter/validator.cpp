#include <vector>
#include "../validating.h"

int main() {
    int n = number(2, 100000);
    vector<int> parent(n + 1);
    for (int i = 1; i <= n; i++) parent[i] = i;
    auto root = [&](int x) {
        while (parent[x] != x) x = parent[x] = parent[parent[x]];
        return x;
    };
    for (int i = 1; i < n; i++) {
        int u = root(number(1, n)), v = root(number(1, n));
        number(1, 10000);
        need(u != v);
        parent[u] = v;
    }
    string extra;
    return cin >> extra ? 1 : 0;
}
