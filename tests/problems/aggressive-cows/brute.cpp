// Choose k of n stalls so that the smallest distance between chosen stalls is as large as possible, and print it. Input: n and k (2 <= k <= n <= 100000), then n distinct positions in 0..1000000 in any order.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int &v : x) cin >> v;
    sort(x.begin(), x.end());
    vector<int> f(n, 1000000000);
    for (int c = 2; c <= k; c++) {
        vector<int> g(n, 0);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < i; j++)
                g[i] = max(g[i], min(f[j], x[i] - x[j]));
        f = g;
    }
    cout << *max_element(f.begin(), f.end()) << "\n";
}
