#include "../validating.h"

int main() {
    int n = number(1, 200000);
    for (int i = 0; i < n; i++) number(-10000, 10000);
    string extra;
    return cin >> extra ? 1 : 0;
}
