#include "../validating.h"

int main() {
    int n = number(1, 100000), m = number(1, 100000);
    for (int i = 0; i < m; i++) {
        number(1, 2);
        number(1, n);
        number(1, n);
    }
    string extra;
    return cin >> extra ? 1 : 0;
}
