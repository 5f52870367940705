// Print the largest sum of a non-empty contiguous subarray. Input: n (1..200000), then n integers with absolute value at most 10000.
#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto &x : a) cin >> x;
    long long best = a[0];
    for (int l = 0; l < n; l++) {
        long long s = 0;
        for (int r = l; r < n; r++) {
            s += a[r];
            if (s > best) best = s;
        }
    }
    cout << best << "\n";
}
