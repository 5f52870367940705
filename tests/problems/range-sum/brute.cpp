// Handle "1 l r k" (add k to a[l..r]) and "2 l r" (print the sum of a[l..r]). Input: n and q (1..50000 each), n integers, then q operations with 1 <= l <= r <= n; all values and k have absolute value at most 100000000.
#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n, q;
    cin >> n >> q;
    vector<long long> a(n + 1);
    for (int i = 1; i <= n; i++) cin >> a[i];
    while (q--) {
        int op, l, r;
        cin >> op >> l >> r;
        long long k = 0;
        if (op == 1) {
            cin >> k;
            for (int i = l; i <= r; i++) a[i] += k;
        } else {
            for (int i = l; i <= r; i++) k += a[i];
            cout << k << "\n";
        }
    }
}
