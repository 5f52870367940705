#include <set>
#include "../validating.h"

int main() {
    int n = number(2, 100000), m = number(1, 200000);
    set<pair<int, int>> seen;
    for (int i = 0; i < m; i++) {
        int u = number(1, n), v = number(1, n);
        number(1, 1000000000);
        need(u != v && seen.insert({u, v}).second);
    }
    string extra;
    return cin >> extra ? 1 : 0;
}
