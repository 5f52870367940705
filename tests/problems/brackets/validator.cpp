#include "../validating.h"

int main() {
    int T = number(1, 1000);
    while (T--) {
        string s = word();
        need(s.size() <= 10000 && s.find_first_not_of("()[]") == string::npos);
    }
    string extra;
    return cin >> extra ? 1 : 0;
}
