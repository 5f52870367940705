#include "../validating.h"

int main() {
    int n = number(1, 100000);
    for (int i = 0; i < n; i++) number(0, 1000000000);
    string extra;
    return cin >> extra ? 1 : 0;
}
