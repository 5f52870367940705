#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int n, i;
    srand((unsigned)time(NULL));
    n = rand() % 300 + 1;
    printf("%d\n", n);
    for (i = 0; i < n; i++)
        printf("%d%c", rand() % 500, i == n - 1 ? '\n' : ' ');
    return 0;
}
