#include <cstdio>
#include <cstring>
#include <string>
using namespace std;

// 牌的编号：0~14 基本牌，15 PASS，16 TURN，17 DOUBLE
const char *NAME[18] = {"A1", "A2", "A5", "A9", "A19", "A49", "A99", "B1", "B9", "B19",
                        "C2", "D2", "E0", "E49", "E99", "PASS", "TURN", "DOUBLE"};
const int KIND[18] = {0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 4, 4, 5, 5, 5};
const int VAL[15] = {1, 2, 5, 9, 19, 49, 99, 1, 9, 19, 2, 2, 0, 49, 99};
const int PRI[2][5] = {
    {3, 2, 4, 1, 0},  // 平时
    {2, 3, 1, 4, 0}   // 被加倍
};
int n, m, k, p;
int hand[31][3], nx[2][31];
int pile[300001];
int used = 0;
char who[31][25];
string ans;

int getCard() {
    char s[10];
    scanf("%s", s);
    int id = 0;
    while (id < 17 && strcmp(NAME[id], s)) id++;
    return id;
}
void putInt(int x) {
    if (x < 0) ans += '-', x = -x;
    if (x > 9) putInt(x / 10);
    ans += char('0' + x % 10);
}
int after(int c) {
    if (KIND[c] == 0) return p + VAL[c];
    if (KIND[c] == 1) return p - VAL[c];
    if (KIND[c] == 2) return p * 2;
    if (KIND[c] == 3) return (p - (p & 1)) / 2;
    return KIND[c] == 4 ? VAL[c] : p;
}
// 给每张牌打分，分高的先出，负数表示不能出
int score(int c, int st) {
    if (c >= 15) return (st ? 900000 : 0) + 18 - c;
    int v = after(c);
    if (v > 99) return -1;
    if (st) return 100 + (20000 - v) * 10 + PRI[1][KIND[c]];
    return 100 + (30000 + v) * 10 + PRI[0][KIND[c]];
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 1; i <= n; i++) {
        scanf("%s", who[i]);
        for (int j = 0; j < 3; j++) hand[i][j] = getCard();
        nx[0][i] = i + 1;
        nx[1][i] = i - 1;
    }
    nx[0][n] = 1, nx[1][1] = n;  // 围成一圈
    for (int i = 0; i < k; i++) pile[i] = getCard();
    int x = 1, st = 0;
    for (int t = 1; t <= m; t++) {
        ans += "Round ";
        putInt(t);
        ans += ":\n";
        int rev = 0;
        p = st = 0;
        for (;;) {
            int b = 0;
            for (int j = 1; j < 3; j++)
                if (score(hand[x][j], st) > score(hand[x][b], st)) b = j;
            int c = hand[x][b];
            if (score(c, st) < 0) break;
            p = after(c);
            ans += who[x];
            ans += " used ";
            ans += NAME[c];
            ans += ",now p=";
            putInt(p);
            ans += ".\n";
            hand[x][b] = pile[used++];
            if (st && c < 15) {  // 还要再出一张
                st = 0;
                continue;
            }
            if (c == 16) rev ^= 1;
            if (c == 17) st = 1;
            x = nx[rev][x];
        }
        ans += who[x];
        ans += " lost the game.\n";
        for (int j = 0; j < 3; j++) hand[x][j] = pile[used++];
    }
    fwrite(ans.data(), 1, ans.size(), stdout);
    return 0;
}
