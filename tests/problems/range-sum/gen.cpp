#include "testlib.h"
#include <cstdio>
using namespace std;
int main(int argc, char *argv[]) {
    registerGen(argc, argv, 1);
    const int V = 100000000;
    int n = rnd.next(1, 100), q = rnd.next(1, 100);
    printf("%d %d\n", n, q);
    for (int i = 1; i <= n; i++)
        printf("%d%c", rnd.next(-V, V), i == n ? '\n' : ' ');
    for (int i = 1; i <= q; i++) {
        int op = i == q ? 2 : rnd.next(1, 2);
        int l = rnd.next(1, n), r = rnd.next(1, n);
        if (l > r) swap(l, r);
        if (op == 1) printf("1 %d %d %d\n", l, r, rnd.next(-V, V));
        else printf("2 %d %d\n", l, r);
    }
    return 0;
}
