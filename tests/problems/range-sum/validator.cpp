#include "../validating.h"

int main() {
    int n = number(1, 50000), q = number(1, 50000);
    for (int i = 0; i < n; i++) number(-100000000, 100000000);
    for (int i = 0; i < q; i++) {
        int op = number(1, 2), l = number(1, n);
        number(l, n);
        if (op == 1) number(-100000000, 100000000);
    }
    string extra;
    return cin >> extra ? 1 : 0;
}
