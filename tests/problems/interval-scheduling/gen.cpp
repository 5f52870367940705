#include <bits/stdc++.h>
using namespace std;
mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());
int main() {
    int n = rng() % 150 + 1;
    cout << n << "\n";
    while (n--) {
        int l = rng() % 500;
        int r = l + rng() % 60 + 1;
        cout << l << " " << r << "\n";
    }
}
