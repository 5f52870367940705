#include <iostream>
#include <list>
#include <string>
using namespace std;

enum Kind { ADD, SUB, MUL, DIV, SET, PASS, TURN, DBL };

class Card {
public:
  string text;
  Kind kind = ADD;
  int x = 0;
  void read() {
    cin >> text;
    switch (text[0]) {
      case 'A': kind = ADD; break;
      case 'B': kind = SUB; break;
      case 'C': kind = MUL; break;
      case 'D': kind = text[1] == 'O' ? DBL : DIV; break;
      case 'E': kind = SET; break;
      case 'P': kind = PASS; break;
      case 'T': kind = TURN; break;
    }
    x = 0;
    if (kind <= SET)
      for (size_t i = 1; i < text.size(); i++) x = x * 10 + (text[i] - '0');
  }
  int apply(int p) const {
    switch (kind) {
      case ADD: p += x; break;
      case SUB: p -= x; break;
      case MUL: p *= 2; break;
      case DIV: p = p >= 0 ? p / 2 : -((1 - p) / 2); break;
      case SET: p = x; break;
      default: break;
    }
    return p;
  }
};
typedef list<Card>::iterator It;

class Player {
public:
  string name;
  list<Card> cards;
  void fill() {  // the deck is simply the rest of the input
    Card c;
    while (cards.size() < 3) c.read(), cards.push_back(c);
  }
  It basic(int p, bool low) {
    static const Kind order[2][5] = {{MUL, ADD, SUB, DIV, SET}, {DIV, SUB, ADD, MUL, SET}};
    It r = cards.end();
    for (Kind k : order[low])
      for (It i = cards.begin(); i != cards.end(); ++i) {
        if (i->kind != k || i->apply(p) > 99) continue;
        if (r == cards.end() || (low ? i->apply(p) < r->apply(p) : i->apply(p) > r->apply(p))) r = i;
      }
    return r;
  }
  It escape() {
    for (Kind k : {PASS, TURN, DBL})
      for (It i = cards.begin(); i != cards.end(); ++i)
        if (i->kind == k) return i;
    return cards.end();
  }
};

class Game {
  Player a[31];
  int n = 0, p = 0, dir = 1, cur = 1, debt = 0;
  int neighbour() { return (cur - 1 + dir + n) % n + 1; }
  void say(Player &w, It c) {
    cout << w.name << " used " << c->text << ",now p=" << c->apply(p) << ".\n";
  }
  void put(Player &w, It c) {
    say(w, c);
    p = c->apply(p);
    w.cards.erase(c);
  }
  // false when the player loses
  bool act(Player &w, bool second) {
    It none = w.cards.end(), c = debt ? w.escape() : none;
    if (c == none) c = w.basic(p, debt > 0);
    if (c == none) c = w.escape();
    if (c == none) return false;
    Kind k = c->kind;
    put(w, c);
    w.fill();
    int to = neighbour();
    switch (k) {
      case PASS: break;
      case TURN: dir = -dir, to = neighbour(); break;
      case DBL: debt = 1; break;
      default:
        if (debt) return debt--, act(w, true);
    }
    cur = to;
    return true;
  }

public:
  void init(int cnt) {
    n = cnt;
    for (int i = 1; i <= n; i++) cin >> a[i].name, a[i].fill();
  }
  void round(int id) {
    cout << "Round " << id << ":\n";
    p = debt = 0, dir = 1;
    while (act(a[cur], false)) {}
    Player &loser = a[cur];
    cout << loser.name << " lost the game.\n";
    loser.cards.clear();
    loser.fill();
  }
} game;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(0);
  int n, m, k;
  cin >> n >> m >> k;
  game.init(n);
  for (int i = 1; i <= m; i++) game.round(i);
}
