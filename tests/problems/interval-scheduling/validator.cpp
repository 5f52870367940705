#include "../validating.h"

int main() {
    int n = number(1, 100000);
    for (int i = 0; i < n; i++) {
        int l = number(0, 999999);
        number(l + 1, 1000000);
    }
    string extra;
    return cin >> extra ? 1 : 0;
}
