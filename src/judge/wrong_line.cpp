#include "judge/wrong_line.h"

#include <algorithm>

#include "formats/log.h"
#include "judge/compare.h"
#include "text/card_names.h"

namespace cirno {
namespace {

struct Finder {
  const Game& game;
  LineReader output;
  WrongLine wrong{};
  std::vector<bool> just_lost = std::vector<bool>(game.names.size());

  bool agrees(std::optional<std::string> expected) {
    ++wrong.number;
    const std::optional<std::string_view> actual = output.next();
    if (actual == expected) {
      if (expected) wrong.line_before = std::move(*expected);
      return true;
    }
    wrong.expected = std::move(expected);
    wrong.actual = actual;
    return false;
  }
  bool round(std::uint32_t number) { return agrees(round_line(number)); }
  bool move(const Move& move) {
    const bool right = agrees(move_line(game.names[move.at.seat], move));
    (right ? wrong.previous : wrong.move) = move;
    if (right) just_lost[move.at.seat] = move.loses();
    return right;
  }
};

// The card that a bare line shows this player playing; Card::None for her loss.
std::optional<Card> card_shown(std::string_view line, std::string_view player) {
  if (line == without_layout(loss_line(player))) return Card::None;
  for (const Card card : kAllCards) {
    std::string start = without_layout(play_line(player, card, 0));
    start.pop_back();
    if (line.starts_with(start)) return card;
  }
  return std::nullopt;
}

Clause clause_of_turn(const WrongLine& wrong, std::string_view line, const Game& game) {
  if (!wrong.previous || wrong.previous->loses()) return Clause::RoundStart;
  const bool one_more = wrong.previous->at.phase == Phase::SecondCard &&
                        card_shown(line, game.names[wrong.previous->at.seat]);
  return wrong.move->at.phase == Phase::SecondCard || one_more ? Clause::SecondCard
                                                               : Clause::NextPlayer;
}

Clause deciding_clause(const Finder& finder) {
  const WrongLine& wrong = finder.wrong;
  const Game& game = finder.game;
  if (!wrong.actual) return wrong.move ? wrong.move->clause() : Clause::RoundStart;
  const std::string line = without_layout(wrong.actual->substr(0, 1'000));
  if (wrong.expected && line == without_layout(*wrong.expected)) return Clause::Format;
  const bool is_move =
      std::any_of(game.names.begin(), game.names.end(),
                  [&](const std::string& player) { return card_shown(line, player); });
  if (!is_move) {
    // The right player with no real card has chosen nothing, as when a search finds no card.
    const std::string right =
        wrong.expected && wrong.move && !wrong.move->loses() ? without_layout(*wrong.expected) : "";
    const std::string_view card = wrong.move ? name(wrong.move->card) : "";
    const std::size_t at = right.rfind(card);
    const bool no_card = at != right.npos && !right.empty() &&
                         line.starts_with(right.substr(0, at)) && line.find(card, at) == line.npos;
    return no_card ? wrong.move->clause() : Clause::Format;
  }
  if (!wrong.move) return wrong.previous ? Clause::Loss : Clause::Format;

  const Move& move = *wrong.move;
  const std::optional<Card> card = card_shown(line, game.names[move.at.seat]);
  if (!card) return clause_of_turn(wrong, line, game);
  const bool opens_round = wrong.previous && wrong.previous->loses();
  if (card == move.card) {
    const CardResult with_old_p =
        opens_round ? OfficialRules::effect(*card, wrong.previous->at.p) : CardResult{};
    const bool p_kept = with_old_p && line == without_layout(play_line(game.names[move.at.seat],
                                                                       *card, *with_old_p));
    return p_kept ? Clause::RoundStart : Clause::CardEffect;
  }
  if (card != Card::None && !holds(move.hand, *card))
    return finder.just_lost[move.at.seat] ? Clause::Loss : Clause::Draw;
  return move.clause();
}

}  // namespace

std::optional<WrongLine> find_wrong_line(const Game& game, std::string_view output) {
  Finder finder{game, LineReader(output)};
  if (play(game.deal, finder).ending == GameEnding::Finished && finder.agrees(std::nullopt))
    return std::nullopt;
  finder.wrong.clause = deciding_clause(finder);
  return std::move(finder.wrong);
}

}  // namespace cirno
