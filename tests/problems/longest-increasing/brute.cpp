// Print the length of the longest strictly increasing subsequence. Input: n (1..100000), then n integers in 0..1000000000.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n, best = 0;
    cin >> n;
    vector<int> a(n), f(n, 1);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
        for (int j = 0; j < i; j++)
            if (a[j] < a[i]) f[i] = max(f[i], f[j] + 1);
        best = max(best, f[i]);
    }
    cout << best << "\n";
}
