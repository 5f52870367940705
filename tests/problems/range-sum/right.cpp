#include <cstdio>
#define ls (p << 1)
#define rs (p << 1 | 1)
typedef long long ll;
const int N = 50005;
int n, q;
ll sum[N << 2], tag[N << 2];
void build(int p, int l, int r) {
    if (l == r) {
        scanf("%lld", &sum[p]);
        return;
    }
    int mid = (l + r) >> 1;
    build(ls, l, mid);
    build(rs, mid + 1, r);
    sum[p] = sum[ls] + sum[rs];
}
void apply(int p, int l, int r, ll k) {
    sum[p] += k * (r - l + 1);
    tag[p] += k;
}
void pushdown(int p, int l, int r) {
    int mid = (l + r) >> 1;
    apply(ls, l, mid, tag[p]);
    apply(rs, mid + 1, r, tag[p]);
    tag[p] = 0;
}
void update(int p, int l, int r, int x, int y, ll k) {
    if (x <= l && r <= y) {
        apply(p, l, r, k);
        return;
    }
    pushdown(p, l, r);
    int mid = (l + r) >> 1;
    if (x <= mid) update(ls, l, mid, x, y, k);
    if (y > mid) update(rs, mid + 1, r, x, y, k);
    sum[p] = sum[ls] + sum[rs];
}
ll query(int p, int l, int r, int x, int y) {
    if (x <= l && r <= y) return sum[p];
    pushdown(p, l, r);
    int mid = (l + r) >> 1;
    ll res = 0;
    if (x <= mid) res += query(ls, l, mid, x, y);
    if (y > mid) res += query(rs, mid + 1, r, x, y);
    return res;
}
int main() {
    scanf("%d%d", &n, &q);
    build(1, 1, n);
    while (q--) {
        int op, l, r, k;
        scanf("%d%d%d", &op, &l, &r);
        if (op == 1) {
            scanf("%d", &k);
            update(1, 1, n, l, r, k);
        } else {
            printf("%lld\n", query(1, 1, n, l, r));
        }
    }
    return 0;
}
