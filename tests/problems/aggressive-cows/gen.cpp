#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
using namespace std;
int a[1005];
int random(int n) {
    return (long long)rand() * rand() % n;
}
int main() {
    srand((unsigned)time(0));
    int n = random(149) + 2;
    int k = random(n - 1) + 2;
    for (int i = 0; i <= 1000; i++) a[i] = i;
    random_shuffle(a, a + 1001);
    printf("%d %d\n", n, k);
    for (int i = 0; i < n; i++) printf("%d\n", a[i]);
    return 0;
}
