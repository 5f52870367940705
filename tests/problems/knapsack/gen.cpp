#include <bits/stdc++.h>
using namespace std;
int rand(int l, int r) {
    return l + rand() % (r - l + 1);
}
int main() {
    freopen("data.in", "w", stdout);
    srand(time(NULL));
    int n = rand(1, 80), W = rand(1, 200);
    cout << n << " " << W << endl;
    for (int i = 1; i <= n; i++) {
        int w = rand(1, 60), v = rand(1, 200000000);
        cout << w << " " << v << endl;
    }
    return 0;
}
