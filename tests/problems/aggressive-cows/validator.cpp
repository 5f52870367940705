#include <set>
#include "../validating.h"

int main() {
    int n = number(2, 100000);
    number(2, n);
    set<int> seen;
    for (int i = 0; i < n; i++) need(seen.insert(number(0, 1000000)).second);
    string extra;
    return cin >> extra ? 1 : 0;
}
