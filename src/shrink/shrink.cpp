#include "lab/shrink.h"

#include <algorithm>
#include <map>
#include <set>

#include "lab/restage.h"
#include "lab/variety.h"

namespace cirno {
namespace {

constexpr std::size_t kLongestScript = 200;
// Spare cards that keep a wrong program from running off the deck are welcome up to this size.
constexpr std::size_t kComfortableDeck = 15;

// A game alone is odd to read, so one player costs a little more than two.
std::size_t cost(const Game& game) {
  const std::size_t players = game.deal.players();
  return game.deal.deck.size() + (players == 1 ? 5 : 2 * players);
}

bool is_large(const Game& game) { return game.deal.players() > 3 || game.deal.deck.size() > 30; }

class Shrinker {
 public:
  Shrinker(Failure failure, const Tester& test, std::size_t effort, const Subtask& subtask,
           Random& random)
      : best_(std::move(failure)),
        best_tested_(best_),
        test_(test),
        effort_(effort),
        subtask_(subtask),
        random_(random) {}

  Failure run() && {
    if (best_.trial.verdict == Verdict::WA) {
      spare_ = true;
      spare_ = try_first({best_.game});
    }
    Game smallest = *cut(0, 2);
    smallest.names = letter_names(2);
    if (!try_smaller({std::move(smallest)})) {
      try_first({renamed(letter_names(players()))});
      try_cuts();
      if (is_large(best_.game)) {
        if (!is_slow()) search(1);
        if (is_large(best_.game)) shrink_sizes();
      }
      search(is_slow() ? 1 : 4);
      simplify_names();
      if (!is_slow()) simplify_cards();
    }
    if (spare_) drop_spare_cards();
    return std::move(best_tested_);
  }

 private:
  Seat players() const { return best_.game.deal.players(); }
  bool is_slow() const {
    return best_.trial.verdict == Verdict::TLE || best_.trial.verdict == Verdict::MLE;
  }

  // A write past the end of an array gives a wrong answer or a crash, as luck has it.
  bool fails_alike(const Trial& trial) const {
    const auto corrupt = [](Verdict verdict) {
      return verdict == Verdict::WA || verdict == Verdict::RE;
    };
    return trial.verdict == best_.trial.verdict ||
           (sizing_ && corrupt(trial.verdict) && corrupt(best_.trial.verdict));
  }

  // Takes the first candidate that fails.
  bool try_first(std::vector<Game> candidates) {
    if (out_of_time_ || candidates.empty()) return false;
    std::vector<Game> tested = candidates;
    if (spare_) std::transform(tested.begin(), tested.end(), tested.begin(), with_ample_spare);
    std::vector<Trial> trials =
        test_(tested, [&](const Trial& trial) { return fails_alike(trial); });
    if (trials.empty() || !fails_alike(trials.back())) {
      out_of_time_ = trials.size() < tested.size();
      return false;
    }
    best_ = {std::move(candidates[trials.size() - 1]), std::move(trials.back())};
    best_tested_ = {std::move(tested[trials.size() - 1]), best_.trial};
    return true;
  }

  bool try_smaller(std::vector<Game> candidates) {
    std::erase_if(candidates, [&](const Game& game) { return cost(game) >= cost(best_.game); });
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const Game& a, const Game& b) { return cost(a) < cost(b); });
    return try_first(std::move(candidates));
  }

  // Seats the present names, from any of them on: the fault may lie in a name.
  Game named(Deal deal) {
    const std::vector<std::string>& old = best_.game.names;
    std::vector<std::string> names = letter_names(deal.players());
    if (old != letter_names(players())) {
      const std::size_t start = random_.one_in(2) ? 0 : random_.below(players());
      for (std::size_t seat = 0; seat < names.size(); ++seat)
        names[seat] = old[(start + seat) % old.size()];
    }
    return {std::move(names), std::move(deal)};
  }

  Game renamed(std::vector<std::string> names) const { return {std::move(names), best_.game.deal}; }

  std::optional<Game> cut(std::size_t last_line, Seat seats) {
    std::optional<Deal> deal = last_line == 0
                                   ? restage({}, seats, nullptr, subtask_.cards, random_)
                                   : cut_after(best_.game.deal, last_line, subtask_.cards);
    if (!deal) return std::nullopt;
    return seats == players() ? Game{best_.game.names, std::move(*deal)} : named(std::move(*deal));
  }

  // A crash loses buffered output, so without a wrong answer the place is found by trying.
  void try_cuts() {
    std::vector<Game> candidates;
    const auto add = [&](std::size_t line) {
      if (std::optional<Game> game = cut(line, players())) candidates.push_back(std::move(*game));
    };
    add(0);
    if (best_.trial.verdict == Verdict::WA) {
      add(best_.trial.wrong_line);
      add(best_.trial.wrong_line + 2);
    } else {
      for (std::size_t line = 2; line < best_.game.deal.deck.size(); line += line < 32 ? 1 : line)
        add(line);
    }
    try_smaller(std::move(candidates));
  }

  // The last moves up to the wrong one.
  std::vector<Move> script() const {
    const bool placed = best_.trial.verdict == Verdict::WA;
    std::vector<Move> moves;
    for_each_move(best_.game.deal, [&](const Move& move, std::size_t line) {
      if (moves.size() == 2 * kLongestScript)
        moves.erase(moves.begin(), moves.begin() + kLongestScript);
      moves.push_back(move);
      return !placed || line < best_.trial.wrong_line;
    });
    return moves;
  }

  const Route& route_to(const Move& move) {
    const auto key = std::tuple(move.at.phase, move.at.p, move.hand);
    return routes_.try_emplace(key, Scene{move.at.phase, move.at.p, move.hand}, subtask_.cards)
        .first->second;
  }

  std::optional<Deal> propose(std::vector<Move> moves) {
    const Seat seats = random_.one_in(3) ? random_.between(std::max(players() / 2, 1U), players())
                                         : random_.between(1, 3);
    const auto any_move = [&] { return moves.begin() + random_.below(moves.size()); };
    if (best_.trial.verdict != Verdict::WA && random_.one_in(2))
      moves.erase(any_move() + 1, moves.end());
    switch (random_.below(8)) {
      case 0: {
        const auto cards = static_cast<std::uint32_t>(
            std::clamp<std::size_t>(best_.game.deal.deck.size() - 1, 4, 14));
        return deal_game(small_plan(subtask_, cards, random_), random_).deal;
      }
      case 1:
      case 2:
      case 3: {
        const std::span window = std::span(moves).last(
            random_.scale_between(1, std::min<std::size_t>(moves.size(), 16)));
        return restage(window, seats, &route_to(window.front()), subtask_.cards, random_);
      }
      case 4: any_move()->card = Palette(subtask_.cards).draw(random_); break;
      default: break;
    }
    for (std::uint32_t cuts = random_.below(3); cuts > 0 && moves.size() > 1; --cuts) {
      const std::uint32_t count = random_.scale_between(1, moves.size() - 1);
      const auto first = moves.begin() + random_.below(moves.size() - count);
      moves.erase(first, first + count);
    }
    return restage(moves, seats, nullptr, subtask_.cards, random_);
  }

  // Until that many batches in a row bring nothing.
  void search(int patience) {
    for (int stale = 0; stale < patience && !out_of_time_; ++stale) {
      const std::vector<Move> moves = script();
      std::vector<Game> candidates;
      for (std::size_t tries = 0; tries < 12 * effort_ && candidates.size() < effort_; ++tries) {
        std::optional<Deal> deal = propose(moves);
        if (!deal) continue;
        Game game = named(std::move(*deal));
        if (cost(game) < cost(best_.game) && tried_.insert(input_text(game)).second)
          candidates.push_back(std::move(game));
      }
      if (try_smaller(std::move(candidates))) stale = -1;
    }
  }

  // The least value from `least` to `most` for which `fails` holds, given that it does for `most`.
  void bisect(std::uint32_t least, std::uint32_t most, auto fails) {
    if (least >= most || fails(least)) return;
    while (most - least > 1 && !out_of_time_) {
      const std::uint32_t middle = least + (most - least) / 2;
      (fails(middle) ? most : least) = middle;
    }
  }

  // For a fault that needs size and no particular moves: new games, of ever smaller shape.
  void shrink_sizes() {
    const bool had_spare = std::exchange(spare_, false);
    const Game before = best_.game;
    sizing_ = true;
    const auto try_shape = [&](Seat seats, std::uint32_t rounds, std::uint32_t cards) {
      Plan plan{
          seats,          rounds, 4 * rounds, Style::Plain, Naming::Letters, DeckFit::DrawnOut,
          subtask_.cards, true};
      Game left_over = with_spare_cards(named(deal_game(plan, random_).deal), cards - plan.cards);
      plan.cards = cards;
      return try_first({std::move(left_over), named(deal_game(plan, random_).deal)});
    };
    bisect(1, rounds(), [&](std::uint32_t fewer) { return try_shape(players(), fewer, deck()); });
    bisect(2, players(), [&](Seat fewer) { return try_shape(fewer, rounds(), deck()); });
    bisect(4 * rounds(), deck(),
           [&](std::uint32_t fewer) { return try_shape(players(), rounds(), fewer); });
    sizing_ = false;
    spare_ = had_spare && best_.game == before;
  }

  std::uint32_t rounds() const { return best_.game.deal.rounds; }
  std::uint32_t deck() const { return best_.game.deal.deck.size(); }

  void simplify_names() {
    const std::vector<std::string> letters = letter_names(players());
    if (best_.game.names == letters || try_first({renamed(letters)})) return;
    const auto try_name = [&](Seat seat, std::string name) {
      std::vector<std::string> names = best_.game.names;
      names[seat] = std::move(name);
      return try_first({renamed(std::move(names))});
    };
    for (Seat seat = 0; seat < players(); ++seat) {
      const std::string name = best_.game.names[seat];
      if (name == letters[seat] || try_name(seat, letters[seat])) continue;
      bisect(1, name.size(),
             [&](std::uint32_t size) { return try_name(seat, name.substr(0, size)); });
    }
  }

  // A card that does not matter becomes A99, so that those that do stand out.
  void simplify_cards() {
    if (is_large(best_.game)) return;
    const std::size_t held = players() * kHandSize;
    for (std::size_t i = 0; i < held + deck(); ++i) {
      Game game = best_.game;
      Card& card =
          i < held ? game.deal.hands[i / kHandSize][i % kHandSize] : game.deal.deck[i - held];
      if (std::exchange(card, Card::A99) == Card::A99) continue;
      const Outcome outcome = for_each_move(
          game.deal, [](const Move& move, std::size_t /*line*/) { return move.p >= kLowestP; });
      if (outcome.ending != Ending::Finished || outcome.drawn > deck()) continue;
      game.deal.deck.resize(outcome.drawn);
      try_first({std::move(game)});
    }
  }

  // As few as leave the program's output as it is; failing that, as leave its wrong line.
  void drop_spare_cards() {
    std::vector<Game> games;
    const std::size_t most = is_large(best_.game) ? 1 : ample_spare(best_.game);
    for (std::size_t spare = 0; spare < most; ++spare)
      games.push_back(with_spare_cards(best_.game, spare));
    const Trial& padded = best_.trial;
    const auto same_line = [&](const Trial& trial) {
      return trial.verdict == Verdict::WA && trial.wrong_line == padded.wrong_line;
    };
    const auto same_output = [&](const Trial& trial) {
      return same_line(trial) && trial.output == padded.output;
    };
    std::vector<Trial> trials = test_(games, [&](const Trial& trial) {
      return same_output(trial) || trial.verdict == Verdict::TLE;
    });
    auto pick = std::find_if(trials.begin(), trials.end(), same_output);
    if (pick == trials.end() || games[pick - trials.begin()].deal.deck.size() > kComfortableDeck) {
      pick = std::find_if(trials.begin(), trials.end(), same_line);
    }
    if (pick != trials.end())
      best_tested_ = {std::move(games[pick - trials.begin()]), std::move(*pick)};
  }

  Failure best_;
  Failure best_tested_;  // as it was run: with spare cards, if they are in use
  const Tester& test_;
  std::size_t effort_;
  const Subtask& subtask_;
  Random& random_;
  std::map<std::tuple<Phase, Score, Hand>, Route> routes_;
  std::set<std::string> tried_;
  bool spare_ = false;
  bool sizing_ = false;
  bool out_of_time_ = false;
};

}  // namespace

Failure shrink(Failure failure, const Tester& test, std::size_t effort, const Subtask& subtask,
               Random& random) {
  return Shrinker(std::move(failure), test, effort, subtask, random).run();
}

}  // namespace cirno
