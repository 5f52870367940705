#include <bits/stdc++.h>
using namespace std;
int main() {
    mt19937 rnd(chrono::system_clock::now().time_since_epoch().count());
    int n = rnd() % 24 + 2, m = rnd() % 24 + 2;
    string cells = "ST";
    for (int i = 2; i < n * m; i++) cells += rnd() % 100 < 28 ? '#' : '.';
    shuffle(cells.begin(), cells.end(), rnd);
    cout << n << " " << m << endl;
    for (int i = 0; i < n; i++) cout << cells.substr(i * m, m) << endl;
    return 0;
}
