#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
using std::string;

enum class Mood { Calm, Pressed };

template <typename T>
class Ring {
    std::vector<T> items;
    int at = 0;
    bool clockwise = true;

public:
    void join(const T& item) { items.push_back(item); }
    T& current() { return items[at]; }
    void flip() { clockwise = !clockwise; }
    void straighten() { clockwise = true; }
    void advance() {
        int count = items.size();
        at += clockwise ? 1 : -1;
        if (at == count) at = 0; else if (at < 0) at = count - 1;
    }
};

struct Fairy {
    string name;
    std::array<string, 3> cards;
};

struct Move {
    int slot, result, weight;
};

class Game {
    static constexpr int LIMIT = 99;
    const std::unordered_map<char, int> upWeight{{'C', 5}, {'A', 4}, {'B', 3}, {'D', 2}, {'E', 1}};
    const std::unordered_map<char, int> downWeight{{'D', 5}, {'B', 4}, {'A', 3}, {'C', 2}, {'E', 1}};
    Ring<Fairy> ring;
    std::queue<string> stock;
    int total = 0;
    Mood mood = Mood::Calm;

    static bool numeric(const string& card) { return card[1] >= '0' && card[1] <= '9'; }

    int outcome(const string& card) const {
        int x = std::stoi(card.substr(1));
        if (card[0] == 'A') return total + x;
        if (card[0] == 'B') return total - x;
        if (card[0] == 'C') return total * x;
        if (card[0] == 'D') return total < 0 ? (total - 1) / x : total / x;
        return x;
    }

    void replace(string& card) {
        card = stock.front();
        stock.pop();
    }

    void announce(string& card) {
        std::cout << ring.current().name << " used " << card << ",now p=" << total << ".\n";
        replace(card);
    }

    bool tryNumber() {
        auto& cards = ring.current().cards;
        const auto& weights = mood == Mood::Calm ? upWeight : downWeight;
        std::vector<Move> moves;
        for (int i = 0; i < 3; ++i)
            if (numeric(cards[i])) moves.push_back({i, outcome(cards[i]), weights.at(cards[i][0])});
        auto bursts = [](const Move& mv) { return mv.result > LIMIT; };
        moves.erase(std::remove_if(moves.begin(), moves.end(), bursts), moves.end());
        if (moves.empty()) return false;
        const int sign = mood == Mood::Calm ? 1 : -1;
        std::sort(moves.begin(), moves.end(), [sign](const Move& a, const Move& b) {
            return std::make_tuple(sign * a.result, a.weight) > std::make_tuple(sign * b.result, b.weight);
        });
        total = moves.front().result;
        announce(cards[moves.front().slot]);
        return true;
    }

    bool tryWord(const string& word) {
        auto& cards = ring.current().cards;
        auto found = std::find(cards.begin(), cards.end(), word);
        if (found == cards.end()) return false;
        if (word == "TURN") ring.flip();
        else if (word == "DOUBLE") mood = Mood::Pressed;
        announce(*found);
        return true;
    }

    bool tryEscape() { return tryWord("PASS") || tryWord("TURN") || tryWord("DOUBLE"); }

    bool act() {
        if (mood == Mood::Calm) return tryNumber() || tryEscape();
        if (tryEscape()) return true;
        bool alive = tryNumber();
        mood = Mood::Calm;
        return alive && act();
    }

public:
    Game(std::istream& in, int n, int k) {
        for (int i = 0; i < n; ++i) {
            Fairy fairy;
            in >> fairy.name;
            for (auto& card : fairy.cards) in >> card;
            ring.join(fairy);
        }
        for (string card; k > 0 && in >> card; --k) stock.push(card);
    }

    void runRound(int id) {
        std::cout << "Round " << id << ":\n";
        total = 0, ring.straighten();
        while (act()) ring.advance();
        Fairy& loser = ring.current();
        std::cout << loser.name << " lost the game.\n";
        std::for_each(loser.cards.begin(), loser.cards.end(), [this](string& card) { replace(card); });
    }
};

int main() {
    std::ios::sync_with_stdio(false);
    int n, m, k;
    std::cin >> n >> m >> k;
    Game game(std::cin, n, k);
    for (int id = 1; id <= m; ++id) game.runRound(id);
    return 0;
}
