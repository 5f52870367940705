#include <bits/stdc++.h>
using namespace std;

using Hand = multiset<string>;
using Option = tuple<int, int, string>;  // score, priority, card

struct State {
    int p = 0;
    bool reversed = false;
    bool pending = false;
};

enum Goal { LOW, HIGH };

int add(int p, int x) { return p + x; }
int sub(int p, int x) { return p - x; }
int mul(int p, int x) { return p * x; }
int divide(int p, int x) { return static_cast<int>(floor(1.0 * p / x)); }
int become(int, int x) { return x; }

const map<char, function<int(int, int)>> effects = {
    {'A', add}, {'B', sub}, {'C', mul}, {'D', divide}, {'E', become},
};
const array<string, 3> escapes = {"PASS", "TURN", "DOUBLE"};
const array<string, 2> letters = {"DBACE", "CABDE"};

template <class Box, class T>
bool has(const Box& box, const T& x) {
    return find(begin(box), end(box), x) != end(box);
}

int after(const string& card, int p) {
    if (has(escapes, card)) return p;
    return effects.at(card.front())(p, stoi(card.substr(1)));
}

string pickBasic(const Hand& hand, int p, Goal goal) {
    priority_queue<Option, vector<Option>, greater<Option>> heap;
    for (const auto& card : hand) {
        if (has(escapes, card)) continue;
        int q = after(card, p);
        int place = letters[goal].find(card[0]);
        if (q < 100) heap.emplace(goal == HIGH ? -q : q, place, card);
    }
    return heap.empty() ? string() : get<2>(heap.top());
}

string pickEscape(const Hand& hand) {
    auto held = [&hand](const string& card) { return hand.count(card) > 0; };
    auto it = find_if(escapes.begin(), escapes.end(), held);
    return it == escapes.end() ? string() : *it;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k;
    cin >> n >> m >> k;
    vector<pair<string, Hand>> seats(n);
    for (auto& seat : seats) {
        cin >> seat.first;
        for (int i = 0; i < 3; i++) {
            string card;
            cin >> card;
            seat.second.insert(card);
        }
    }
    vector<string> pile(k);
    for (auto& card : pile) cin >> card;
    reverse(pile.begin(), pile.end());

    State now;
    int cur = 0;
    auto refill = [&pile](Hand& hand) {
        while (hand.size() < 3) {
            hand.insert(pile.back());
            pile.pop_back();
        }
    };
    auto play = [&](const string& card) {
        if (card.empty()) return false;
        auto& hand = seats[cur].second;
        now.p = after(card, now.p);
        if (card == "TURN") now.reversed = !now.reversed;
        if (card == "DOUBLE") now.pending = true;
        cout << seats[cur].first << " used " << card << ",now p=" << now.p << ".\n";
        hand.erase(hand.find(card));
        refill(hand);
        return true;
    };
    auto basic = [&](Goal goal) { return play(pickBasic(seats[cur].second, now.p, goal)); };
    auto escape = [&] { return play(pickEscape(seats[cur].second)); };
    auto following = [&now, n](int i) { return (now.reversed ? i + n - 1 : i + 1) % n; };
    auto survives = [&] {
        if (now.pending) {
            if (escape()) return true;
            if (!basic(LOW)) return false;
            now.pending = false;
        }
        return basic(HIGH) || escape();
    };

    for (int r = 1; r <= m; r++) {
        cout << "Round " << r << ":\n";
        now = State{};
        while (survives()) cur = following(cur);
        cout << seats[cur].first << " lost the game.\n";
        seats[cur].second.clear();
        refill(seats[cur].second);
    }
    return 0;
}
