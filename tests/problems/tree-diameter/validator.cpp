#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

void need(bool ok) {
    if (!ok) exit(1);
}

string word() {
    string s;
    need(bool(cin >> s));
    return s;
}

long long number(long long lo, long long hi) {
    string s = word();
    size_t start = s[0] == '-';
    need(s.size() > start && s.size() <= 18);
    need(s.find_first_not_of("0123456789", start) == string::npos);
    long long x = stoll(s);
    need(lo <= x && x <= hi);
    return x;
}

int main() {
    int n = number(2, 100000);
    vector<int> parent(n + 1);
    for (int i = 1; i <= n; i++) parent[i] = i;
    auto root = [&](int x) {
        while (parent[x] != x) x = parent[x] = parent[parent[x]];
        return x;
    };
    for (int i = 1; i < n; i++) {
        int u = root(number(1, n)), v = root(number(1, n));
        number(1, 10000);
        need(u != v);
        parent[u] = v;
    }
    string extra;
    return cin >> extra ? 1 : 0;
}
