// A solution with two slips in it. Press Test to see them.
// 这份代码有两处错误，点「测试」看看。
#include <bits/stdc++.h>
using namespace std;

int n, m, k, p, dir = 1, now = 0, drawn = 0;
string name[35], hand[35][3], deck[300005];

bool isBasic(const string& card) { return isdigit(card[1]); }

int after(const string& card) {
  int x = atoi(card.c_str() + 1);
  if (card[0] == 'A') return p + x;
  if (card[0] == 'B') return p - x;
  if (card[0] == 'C') return p * 2;
  if (card[0] == 'D') return p / 2;
  return x;
}

int pickBasic(bool lowest) {
  int best = -1;
  for (char letter : string(lowest ? "DBACE" : "CABDE")) {
    for (int i = 0; i < 3; i++) {
      if (!isBasic(hand[now][i]) || hand[now][i][0] != letter) continue;
      int value = after(hand[now][i]);
      if (value > 99) continue;
      if (best < 0 || (lowest ? value < after(hand[now][best]) : value > after(hand[now][best])))
        best = i;
    }
  }
  return best;
}

int pickEscape() {
  for (string wanted : {"PASS", "TURN", "DOUBLE"}) {
    for (int i = 0; i < 3; i++) {
      if (hand[now][i] == wanted) return i;
    }
  }
  return -1;
}

string play(int i) {
  string card = hand[now][i];
  if (isBasic(card)) p = after(card);
  if (card == "TURN") dir = -dir;
  cout << name[now] << " used " << card << ",now p=" << p << ".\n";
  hand[now][i] = deck[drawn++];
  return card;
}

void playRound() {
  p = 0;
  bool doubled = false;
  while (true) {
    int i = doubled ? pickEscape() : -1;
    if (doubled && i < 0) {
      int first = pickBasic(true);
      if (first < 0) return;
      play(first);
      doubled = false;
    }
    if (i < 0) i = pickBasic(false);
    if (i < 0) i = pickEscape();
    if (i < 0) return;
    if (play(i) == "DOUBLE") doubled = true;
    now = (now + dir + n) % n;
  }
}

int main() {
  cin >> n >> m >> k;
  for (int i = 0; i < n; i++) cin >> name[i] >> hand[i][0] >> hand[i][1] >> hand[i][2];
  for (int i = 0; i < k; i++) cin >> deck[i];
  for (int round = 1; round <= m; round++) {
    cout << "Round " << round << ":\n";
    playRound();
    cout << name[now] << " lost the game.\n";
    for (int i = 0; i < 3; i++) hand[now][i] = deck[drawn++];
  }
  return 0;
}
