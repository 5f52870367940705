#include <bits/stdc++.h>
using namespace std;
struct Seg {
    int l, r;
} s[100005];
bool cmp(Seg x, Seg y) {
    return x.r < y.r;
}
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d%d", &s[i].l, &s[i].r);
    sort(s + 1, s + n + 1, cmp);
    int last = 0, cnt = 0;
    for (int i = 1; i <= n; i++) {
        if (s[i].l >= last) {
            cnt++;
            last = s[i].r;
        }
    }
    printf("%d\n", cnt);
    return 0;
}
