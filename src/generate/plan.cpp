#include "lab/plan.h"

#include <algorithm>
#include <stdexcept>

#include "lab/closer.h"

namespace cirno {
namespace {

// One try at a plan. Each round is played freely for its share of the deck, then allowed to end,
// then made to. What ending the rounds will cost is only an estimate, so a try can fail.
class Attempt {
 public:
  Attempt(const Plan& plan, const Closer& closer, Tactics tactics, Random& random, int caution)
      : plan_(plan),
        closer_(closer),
        tactics_(std::move(tactics)),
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
    const std::int64_t round = closer_.shortest_round();
    const std::int64_t held = std::min<std::int64_t>(plan_.players, dealer_.drawn());
    const std::int64_t flushing =
        held * (plan_.fit == DeckFit::DrawnOut ? 4 : 1) * (round - kHandSize);
    const std::int64_t unused = plan_.cards - static_cast<std::int64_t>(dealer_.drawn());
    return unused - round * rounds_left() - flushing - (plan_.cards - (plan_.cards >> caution_));
  }

  bool play_round() {
    const auto spare = static_cast<std::uint32_t>(std::max<std::int64_t>(spare_cards(), 0));
    const bool last = rounds_left() == 1;
    const std::uint32_t share = last ? spare : random_.below(2 * spare / rounds_left() + 1);
    const std::uint32_t grace = std::min(share / 4 + 1, plan_.players + 8);
    const bool may_end = !last || plan_.fit != DeckFit::DrawnOut;
    for (std::uint32_t moves = 0; spare_cards() > 0 && (moves < share + grace || tactics_.busy());
         ++moves) {
      const bool ending = may_end && !tactics_.busy() && (moves >= share || spare_cards() <= grace);
      const Move move = dealer_.play(tactics_.hand_for(dealer_, ending));
      if (move.p < kLowestP) return false;
      if (move.loses()) return dealer_.drawn() <= plan_.cards;
    }
    while (!may_end && dealer_.drawn() + kHandSize < plan_.cards) {
      const Move move = dealer_.play(closer_.stalling_hand_for(dealer_));
      if (move.p < kLowestP) return false;
      if (move.loses()) return true;
    }
    return closer_.close_round(dealer_, plan_.cards);
  }

  const Plan& plan_;
  const Closer& closer_;
  Tactics tactics_;
  Random& random_;
  int caution_;  // halves the cards played freely, this many times
  Dealer dealer_;
};

}  // namespace

Game deal_game(const Plan& plan, Random& random, const Coverage& covered) {
  const Closer closer = Closer::for_cards(plan.allowed).value();
  // By the last tries nothing is played freely, and the closer alone cannot fail.
  constexpr int kTries = 48;
  for (int tries = 0; tries < kTries; ++tries) {
    const Palette palette =
        plan.even_weights ? Palette(plan.allowed) : Palette::any(plan.allowed, random);
    const int caution = std::clamp(tries - 6, 0, 20);
    Plan tried = plan;
    if (tries + 1 == kTries && plan.fit == DeckFit::DrawnOut) tried.fit = DeckFit::Padded;
    std::optional<Dealer> dealer =
        Attempt(tried, closer, Tactics(plan.style, palette, covered, random), random, caution)
            .play();
    if (!dealer) continue;
    const std::size_t size = plan.fit == DeckFit::Trimmed ? dealer->drawn() : plan.cards;
    Deal deal = std::move(*dealer).finish(size, [&] { return palette.draw(random); });
    return {make_names(plan.naming, plan.players, random), std::move(deal)};
  }
  throw std::logic_error("the plan has too few cards");
}

}  // namespace cirno
