#include "../validating.h"

int main() {
    int n = number(2, 1000), m = number(2, 1000), starts = 0, ends = 0;
    for (int i = 0; i < n; i++) {
        string s = word();
        need((int)s.size() == m && s.find_first_not_of(".#ST") == string::npos);
        for (char c : s) starts += c == 'S', ends += c == 'T';
    }
    need(starts == 1 && ends == 1);
    string extra;
    return cin >> extra ? 1 : 0;
}
