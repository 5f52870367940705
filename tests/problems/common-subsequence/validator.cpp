#include "../validating.h"

int main() {
    for (int i = 0; i < 2; i++) {
        string s = word();
        need(s.size() <= 2000);
        for (char c : s) need('a' <= c && c <= 'z');
    }
    string extra;
    return cin >> extra ? 1 : 0;
}
