// Print the largest number of intervals that do not overlap, where touching ends are allowed. Input: n (1..100000), then n lines l r with 0 <= l < r <= 1000000.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n, best = 0;
    cin >> n;
    vector<pair<int, int>> a(n);
    for (auto &p : a) cin >> p.first >> p.second;
    sort(a.begin(), a.end());
    vector<int> f(n, 1);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++)
            if (a[j].second <= a[i].first) f[i] = max(f[i], f[j] + 1);
        best = max(best, f[i]);
    }
    cout << best << "\n";
}
