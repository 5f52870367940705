// Handle "1 x y" (join the sets of x and y) and "2 x y" (print the size of their set if they share one, otherwise 0). Input: n and m (1..100000 each), then m operations with x and y in 1..n.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n, m;
    cin >> n >> m;
    vector<int> c(n);
    for (int i = 0; i < n; i++) c[i] = i;
    while (m--) {
        int op, x, y;
        cin >> op >> x >> y;
        int a = c[x - 1], b = c[y - 1];
        if (op == 1) replace(c.begin(), c.end(), a, b);
        else cout << (a == b ? count(c.begin(), c.end(), a) : 0) << "\n";
    }
}
