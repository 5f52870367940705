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

int main() {
    for (int i = 0; i < 2; i++) {
        string s = word();
        need(s.size() <= 2000);
        for (char c : s) need('a' <= c && c <= 'z');
    }
    string extra;
    return cin >> extra ? 1 : 0;
}
