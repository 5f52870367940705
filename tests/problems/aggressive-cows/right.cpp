#include <bits/stdc++.h>
#define rep(i, a, b) for (int i = (a); i <= (b); i++)
using namespace std;
int n, k, x[100010];
bool check(int d)
{
    int cnt = 1, pre = x[1];
    rep(i, 2, n)
        if (x[i] - pre >= d) cnt++, pre = x[i];
    return cnt >= k;
}
int main()
{
    cin >> n >> k;
    rep(i, 1, n) cin >> x[i];
    sort(x + 1, x + n + 1);
    int l = 1, r = x[n] - x[1], ans = 0;
    while (l <= r)
    {
        int mid = (l + r) / 2;
        if (check(mid)) ans = mid, l = mid + 1;
        else r = mid - 1;
    }
    cout << ans << "\n";
    return 0;
}
