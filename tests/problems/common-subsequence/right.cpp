#include <stdio.h>
#include <string.h>
char a[2005], b[2005];
int f[2][2005];
int mx(int x, int y) { return x > y ? x : y; }
int main() {
    scanf("%s%s", a + 1, b + 1);
    int n = strlen(a + 1), m = strlen(b + 1);
    for (int i = 1; i <= n; i++) {
        int now = i & 1, pre = now ^ 1;
        for (int j = 1; j <= m; j++) {
            if (a[i] == b[j]) f[now][j] = f[pre][j - 1] + 1;
            else f[now][j] = mx(f[pre][j], f[now][j - 1]);
        }
    }
    printf("%d\n", f[n & 1][m]);
    return 0;
}
