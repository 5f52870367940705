#include "p7506/generate/plan.h"

#include <algorithm>
#include <stdexcept>

#include "base/precondition.h"
#include "p7506/generate/round_ender.h"

namespace cirno {
namespace {

// The first tries play freely for all the spare cards, and each later one for half as many. By the
// last tries nothing is played freely, and the ender alone cannot fail.
constexpr int kBoldTries = 6;
constexpr int kMostHalvings = 20;
constexpr int kTries = 48;

// A deck that must be drawn to its last card has no slack, so held cards get a wider margin.
constexpr std::int64_t kDrawnOutMargin = 4;

// A round may look for its own end for a part of its share, and at most a lap and some moves.
constexpr std::uint32_t kGraceDivisor = 4;
constexpr std::uint32_t kGraceBeyondALap = 8;

// One try at a plan. Each round is played freely for its share of the deck, then allowed to end,
// then made to. What ending the rounds will cost is only an estimate, so a try can fail.
class Attempt {
 public:
  Attempt(const GamePlan& plan, const RoundEnder& ender, HandChooser chooser, Random& random,
          int caution)
      : plan_(plan),
        ender_(ender),
        chooser_(std::move(chooser)),
        random_(random),
        caution_(caution),
        dealer_(plan.players) {}

  std::optional<Dealer> play() && {
    while (dealer_.rounds_played() < plan_.rounds) {
      if (!play_round()) return std::nullopt;
    }
    return std::move(dealer_);
  }

 private:
  std::uint32_t rounds_left() const { return plan_.rounds - dealer_.rounds_played(); }

  // The cards not needed to end the rounds. Any held card may have to be played first, and undo
  // the climb to a loss.
  std::int64_t spare_cards() const {
    const std::int64_t round = ender_.shortest_round();
    const std::int64_t held = std::min<std::int64_t>(plan_.players, dealer_.drawn());
    const std::int64_t flushing =
        held * (plan_.fit == DeckFit::DrawnOut ? kDrawnOutMargin : 1) * (round - kHandSize);
    const std::int64_t unused = plan_.cards - static_cast<std::int64_t>(dealer_.drawn());
    return unused - round * rounds_left() - flushing - (plan_.cards - (plan_.cards >> caution_));
  }

  bool play_round() {
    const auto spare = static_cast<std::uint32_t>(std::max<std::int64_t>(spare_cards(), 0));
    const bool last = rounds_left() == 1;
    const std::uint32_t share = last ? spare : random_.below(2 * spare / rounds_left() + 1);
    const std::uint32_t grace =
        std::min(share / kGraceDivisor + 1, plan_.players + kGraceBeyondALap);
    const bool may_end = !last || plan_.fit != DeckFit::DrawnOut;
    for (std::uint32_t moves = 0; spare_cards() > 0 && (moves < share + grace || chooser_.busy());
         ++moves) {
      const bool ending = may_end && !chooser_.busy() && (moves >= share || spare_cards() <= grace);
      const Move move = dealer_.play(chooser_.hand_for(dealer_, ending));
      if (move.p < kLowestP) return false;
      if (move.loses()) return dealer_.drawn() <= plan_.cards;
    }
    while (!may_end && dealer_.drawn() + kHandSize < plan_.cards) {
      const Move move = dealer_.play(ender_.stalling_hand_for(dealer_));
      if (move.p < kLowestP) return false;
      if (move.loses()) return true;
    }
    return ender_.close_round(dealer_, plan_.cards);
  }

  const GamePlan& plan_;
  const RoundEnder& ender_;
  HandChooser chooser_;
  Random& random_;
  int caution_;  // halves the cards played freely, this many times
  Dealer dealer_;
};

}  // namespace

Game deal_game(const GamePlan& plan, Random& random, const Coverage& covered) {
  const RoundEnder ender = RoundEnder::for_cards(plan.allowed).value();
  precondition(plan.players >= 1 && plan.rounds >= 1, "a plan has players and rounds");
  Coverage settled = covered;
  if (plan.style == Style::Steered) settled.add(Coverage::ruled_out_by(plan.allowed, plan.players));
  for (int tries = 0; tries < kTries; ++tries) {
    const CardWeights weights =
        plan.even_weights ? CardWeights(plan.allowed) : CardWeights::any(plan.allowed, random);
    const int caution = std::clamp(tries - kBoldTries, 0, kMostHalvings);
    GamePlan tried = plan;
    if (tries + 1 == kTries && plan.fit == DeckFit::DrawnOut) tried.fit = DeckFit::Padded;
    std::optional<Dealer> dealer =
        Attempt(tried, ender, HandChooser(plan.style, plan.dive_goal, weights, settled, random),
                random, caution)
            .play();
    if (!dealer) continue;
    const std::size_t size = plan.fit == DeckFit::Trimmed ? dealer->drawn() : plan.cards;
    Deal deal = std::move(*dealer).finish(size, [&] { return weights.draw(random); });
    return {make_names(plan.naming, plan.players, random), std::move(deal)};
  }
  throw std::logic_error("the plan has too few cards");
}

}  // namespace cirno
