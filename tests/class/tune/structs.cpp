#include <iostream>
#include <algorithm>
#include <cmath>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Card {
    string s;
    char type;
    int val;
};
struct Player {
    string name;
    vector<Card> hand;
} pl[35];
struct Node {
    int res, pos;
    char type;
};
queue<Card> q;
map<char, int> mxp = {{'C', 1}, {'A', 2}, {'B', 3}, {'D', 4}, {'E', 5}};
map<char, int> mnp = {{'D', 1}, {'B', 2}, {'A', 3}, {'C', 4}, {'E', 5}};
map<string, int> esc = {{"PASS", 1}, {"TURN", 2}, {"DOUBLE", 3}};
int n, m, k, p, dir, cur;
bool doubled;

Card readCard() {
    Card c;
    cin >> c.s;
    if (c.s.size() > 3) c.type = 'X', c.val = esc[c.s];
    else c.type = c.s[0], c.val = stoi(c.s.substr(1));
    return c;
}
bool cmp1(Node a, Node b) {
    if (a.res != b.res) return a.res > b.res;
    return mxp[a.type] < mxp[b.type];
}
bool cmp2(Node a, Node b) {
    if (a.res != b.res) return a.res < b.res;
    return mnp[a.type] < mnp[b.type];
}
void draw(Player &x) {
    while (x.hand.size() < 3) {
        x.hand.push_back(q.front());
        q.pop();
    }
}
void out(Player &x, int pos) {
    cout << x.name << " used " << x.hand[pos].s << ",now p=" << p << ".\n";
    x.hand.erase(x.hand.begin() + pos);
}
bool basic(Player &x, bool low) {
    vector<Node> v;
    for (int i = 0; i < (int)x.hand.size(); i++) {
        Card c = x.hand[i];
        int t = p;
        if (c.type == 'X') continue;
        else if (c.type == 'A') t += c.val;
        else if (c.type == 'B') t -= c.val;
        else if (c.type == 'C') t *= c.val;
        else if (c.type == 'D') t = floor(t / 2.0);
        else t = c.val;
        if (t <= 99) v.push_back({t, i, c.type});
    }
    if (v.empty()) return false;
    sort(v.begin(), v.end(), low ? cmp2 : cmp1);
    p = v[0].res;
    out(x, v[0].pos);
    return true;
}
bool special(Player &x) {
    int pos = -1;
    for (int i = 0; i < (int)x.hand.size(); i++)
        if (x.hand[i].type == 'X' && (pos == -1 || x.hand[i].val < x.hand[pos].val))
            pos = i;
    if (pos < 0) return false;
    if (x.hand[pos].val == 2) dir *= -1;
    if (x.hand[pos].val == 3) doubled = true;
    out(x, pos);
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> m >> k;
    for (int i = 0; i < n; i++) {
        cin >> pl[i].name;
        for (int j = 0; j < 3; j++) pl[i].hand.push_back(readCard());
    }
    for (int i = 0; i < k; i++) q.push(readCard());
    for (int r = 1; r <= m; r++) {
        cout << "Round " << r << ":\n";
        p = 0, dir = 1, doubled = false;
        while (true) {
            Player &x = pl[cur];
            if (!doubled || !special(x)) {
                if (doubled) {
                    if (!basic(x, true)) break;
                    doubled = false;
                    draw(x);
                }
                if (!basic(x, false) && !special(x)) break;
            }
            draw(x);
            cur = (cur + dir + n) % n;
        }
        cout << pl[cur].name << " lost the game.\n";
        pl[cur].hand.clear();
        draw(pl[cur]);
    }
    return 0;
}
