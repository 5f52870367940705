#include <cstdio>
#include <cstdlib>
#include <ctime>
int main() {
    srand(time(0));
    int n = rand() % 200 + 1;
    printf("%d\n", n);
    for (int i = 1; i <= n; i++)
        printf("%d ", rand() % 201 - 120);
    printf("\n");
    return 0;
}
