#include "../validating.h"

int main() {
    int n = number(1, 100);
    number(1, 10000);
    for (int i = 0; i < n; i++) {
        number(1, 10000);
        number(1, 1000000000);
    }
    string extra;
    return cin >> extra ? 1 : 0;
}
