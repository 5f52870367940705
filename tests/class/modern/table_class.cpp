// P7506: one class for the table, and the strategy passed in as a function
#include <algorithm>
#include <deque>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

enum class Kind { Add, Sub, Mul, Div, Set, Pass, Turn, Double };

struct Card {
    std::string text;
    Kind kind;
    int value = 0;

    explicit Card(const std::string& s) : text(s) {
        if (s == "PASS") kind = Kind::Pass;
        else if (s == "TURN") kind = Kind::Turn;
        else if (s == "DOUBLE") kind = Kind::Double;
        else {
            kind = static_cast<Kind>(s.front() - 'A');
            value = std::stoi(s.substr(1));
        }
    }
    bool isEscape() const { return kind >= Kind::Pass; }
    int apply(int p) const {
        switch (kind) {
            case Kind::Add: return p + value;
            case Kind::Sub: return p - value;
            case Kind::Mul: return p * value;
            case Kind::Div: return p >> 1;
            case Kind::Set: return value;
            default: return p;
        }
    }
};

struct Player {
    std::string name;
    std::vector<Card> hand;
};

const std::vector<Kind> kAttack{Kind::Mul, Kind::Add, Kind::Sub, Kind::Div, Kind::Set};
const std::vector<Kind> kDefend{Kind::Div, Kind::Sub, Kind::Add, Kind::Mul, Kind::Set};

class Table {
public:
    void read(int n, int k) {
        players_.resize(n);
        std::string s;
        for (auto& player : players_) {
            std::cin >> player.name;
            for (int i = 0; i < 3 && std::cin >> s; ++i) player.hand.emplace_back(s);
        }
        while (k-- && std::cin >> s) deck_.emplace_back(s);
    }

    void playRound() {
        p_ = 0;
        step_ = 1;
        doubled_ = false;
        const int n = players_.size();
        while (takeTurn(players_[seat_])) seat_ = (seat_ + step_ + n) % n;
        auto& loser = players_[seat_];
        std::cout << loser.name << " lost the game.\n";
        loser.hand.clear();
        while (loser.hand.size() < 3) loser.hand.push_back(draw());
    }

private:
    using Compare = std::function<bool(int, int)>;

    Card draw() {
        Card top = deck_.front();
        deck_.pop_front();
        return top;
    }

    void use(Player& who, std::vector<Card>::iterator it) {
        p_ = it->apply(p_);
        if (it->kind == Kind::Turn) step_ = -step_;
        if (it->kind == Kind::Double) doubled_ = true;
        std::cout << who.name << " used " << it->text << ",now p=" << p_ << ".\n";
        *it = draw();
    }

    bool playBasic(Player& who, const Compare& better, const std::vector<Kind>& order) {
        auto& hand = who.hand;
        auto safe = [this](const Card& c) { return !c.isEscape() && c.apply(p_) <= 99; };
        auto rank = [&order](const Card& c) { return std::find(order.begin(), order.end(), c.kind); };
        auto last = std::partition(hand.begin(), hand.end(), safe);
        if (last == hand.begin()) return false;
        use(who, std::min_element(hand.begin(), last, [&](const Card& a, const Card& b) {
            int x = a.apply(p_), y = b.apply(p_);
            return x != y ? better(x, y) : rank(a) < rank(b);
        }));
        return true;
    }

    bool playEscape(Player& who) {
        for (Kind want : {Kind::Pass, Kind::Turn, Kind::Double}) {
            auto it = std::find_if(who.hand.begin(), who.hand.end(),
                                   [want](const Card& c) { return c.kind == want; });
            if (it == who.hand.end()) continue;
            use(who, it);
            return true;
        }
        return false;
    }

    bool takeTurn(Player& who) {
        if (doubled_) {
            if (playEscape(who)) return true;
            if (!playBasic(who, std::less<int>(), kDefend)) return false;
            doubled_ = false;
        }
        return playBasic(who, std::greater<int>(), kAttack) || playEscape(who);
    }

    std::vector<Player> players_;
    std::deque<Card> deck_;
    int p_ = 0, seat_ = 0, step_ = 1;
    bool doubled_ = false;
};

int main() {
    std::ios::sync_with_stdio(false);
    int n, m, k;
    std::cin >> n >> m >> k;
    Table table;
    table.read(n, k);
    for (int round = 1; round <= m; ++round) {
        std::cout << "Round " << round << ":\n";
        table.playRound();
    }
}
