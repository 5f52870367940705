#include <cstdlib>
#include <iostream>
#include <string>
#include <set>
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
    int n = number(2, 100000), m = number(1, 200000);
    set<pair<int, int>> seen;
    for (int i = 0; i < m; i++) {
        int u = number(1, n), v = number(1, n);
        number(1, 1000000000);
        need(u != v && seen.insert({u, v}).second);
    }
    string extra;
    return cin >> extra ? 1 : 0;
}
