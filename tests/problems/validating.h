// The validators read their input with these, which exit with 1 at the first fault.
#include <cstdlib>
#include <iostream>
#include <string>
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
