#include <cstdio>
#include <algorithm>
using namespace std;
const int N = 200005;
int n, a[N], f[N];
int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    int ans = -1000000000;
    for (int i = 1; i <= n; ++i) {
        f[i] = max(f[i - 1] + a[i], a[i]);
        ans = max(ans, f[i]);
    }
    printf("%d\n", ans);
    return 0;
}
