#include "p7506/diagnose/wrong_line.h"

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/compare.h"
#include "p7506/formats/log.h"
#include "p7506/rules/card_names.h"

namespace cirno {
namespace {

// Far longer than any line of a log.
constexpr std::size_t kLongestKeptLine = 1'000;

struct Finder {
  const Game& game;
  LineReader output;
  WrongLine wrong{};
  std::vector<std::optional<Card>> last_cards = std::vector<std::optional<Card>>(game.names.size());

  bool agrees(std::optional<std::string> expected) {
    ++wrong.number;
    const std::optional<std::string_view> actual = output.next();
    if (actual == expected) {
      if (expected) wrong.line_before = std::move(*expected);
      return true;
    }
    wrong.expected = std::move(expected);
    if (actual) wrong.actual = actual->substr(0, kLongestKeptLine);
    return false;
  }
  bool round(std::uint32_t number) { return agrees(round_line(number)); }
  bool move(const Move& move) {
    const bool right = agrees(move_line(game.names[move.at.seat], move));
    if (right) {
      wrong.previous = move;
      last_cards[move.at.seat] = move.card;
    } else {
      wrong.move = move;
      wrong.her_last_card = last_cards[move.at.seat];
    }
    return right;
  }
};

// The card that a line without layout shows this player playing; Card::None for her loss.
std::optional<Card> card_shown(std::string_view line, std::string_view player) {
  if (line == without_layout(loss_line(player))) return Card::None;
  for (const Card card : kAllCards) {
    std::string start = without_layout(play_line(player, card, 0));
    start.pop_back();
    if (line.starts_with(start)) return card;
  }
  return std::nullopt;
}

// One name may end in another, or differ from it only in case.
bool is_another_player(const WrongLine& wrong, const Game& game) {
  return wrong.move && any_of(game.names, [&](const std::string& player) {
           return player != game.names[wrong.move->at.seat] &&
                  wrong.actual->starts_with(player + ' ');
         });
}

Clause clause_of_turn(const WrongLine& wrong, std::string_view line, const Game& game) {
  if (!wrong.previous || wrong.previous->loses()) return Clause::RoundStart;
  const bool one_more = wrong.previous->at.phase == Phase::SecondCard &&
                        card_shown(line, game.names[wrong.previous->at.seat]);
  return wrong.move->at.phase == Phase::SecondCard || one_more ? Clause::SecondCard
                                                               : Clause::NextPlayer;
}

// A last line that only lacks its full stop, and has its line end, was written so.
bool ends_early(const Finder& finder, std::string_view output) {
  const WrongLine& wrong = finder.wrong;
  if (!wrong.actual) return true;
  if (!finder.output.at_end() || !wrong.expected || !wrong.expected->starts_with(*wrong.actual))
    return false;
  const bool is_last =
      wrong.move && wrong.move->loses() && wrong.move->at.round == finder.game.deal.rounds;
  return !(is_last && output.ends_with('\n') && wrong.actual->size() + 1 == wrong.expected->size());
}

// Not where the program leaves out every name, which shows in the first move.
bool lacks_name(const WrongLine& wrong) {
  if (!wrong.move || !wrong.actual) return false;
  const std::string_view line = without_indent(*wrong.actual);
  const std::string nameless = move_line("", *wrong.move);
  return (line.starts_with("used ") || line == without_indent(loss_line(""))) &&
         !line.starts_with("used used ") && (wrong.previous || line != without_indent(nameless));
}

// Whether a line that shows the right card gives a number for p.
bool shows_a_p(std::string_view line, std::string_view player, Card card) {
  line.remove_prefix(without_layout(play_line(player, card, 0)).size() - 1);
  if (line.starts_with('-')) line.remove_prefix(1);
  return !line.empty() && all_of(line, is_digit);
}

// The right player with no real card has chosen nothing, as when a search finds no card.
bool shows_no_card(const WrongLine& wrong, std::string_view line) {
  if (!wrong.move || wrong.move->loses()) return false;
  const std::string right = without_layout(*wrong.expected);
  const std::size_t at = right.rfind(name(wrong.move->card));
  return line.starts_with(right.substr(0, at)) &&
         !contains(line.substr(at), name(wrong.move->card));
}

Clause deciding_clause(const WrongLine& wrong, const Game& game) {
  if (wrong.ends_early) return wrong.move ? wrong.move->clause() : Clause::RoundStart;
  const std::string line = without_layout(*wrong.actual);
  if (wrong.lacks_name || is_another_player(wrong, game)) return clause_of_turn(wrong, line, game);
  if (wrong.expected &&
      (line == without_layout(*wrong.expected) || contains(*wrong.actual, *wrong.expected)))
    return Clause::Format;
  if (!wrong.expected && line == without_layout(round_line(game.deal.rounds + 1)))
    return Clause::RoundStart;
  const bool is_move =
      any_of(game.names, [&](const std::string& player) { return card_shown(line, player); });
  if (!is_move) return shows_no_card(wrong, line) ? wrong.move->clause() : Clause::Format;
  if (!wrong.move) return wrong.previous ? Clause::Loss : Clause::Format;

  const Move& move = *wrong.move;
  const std::string& player = game.names[move.at.seat];
  const std::optional<Card> card = card_shown(line, player);
  if (!card) return clause_of_turn(wrong, line, game);
  if (card == move.card) {
    if (!shows_a_p(line, player, *card)) return Clause::Format;
    const bool opens_round = wrong.previous && wrong.previous->loses();
    const CardResult with_old_p =
        opens_round ? OfficialRules::effect(*card, wrong.previous->at.p) : CardResult{};
    const bool p_kept = with_old_p && line == without_layout(play_line(player, *card, *with_old_p));
    return p_kept ? Clause::RoundStart : Clause::CardEffect;
  }
  if (card != Card::None && !holds(move.hand, *card))
    return wrong.her_last_card == Card::None ? Clause::Loss : Clause::Draw;
  return move.clause();
}

}  // namespace

std::optional<WrongLine> find_wrong_line(const Game& game, std::string_view output) {
  Finder finder{game, LineReader(output)};
  if (play(game.deal, finder).ending == GameEnding::Finished && finder.agrees(std::nullopt))
    return std::nullopt;
  finder.wrong.ends_early = ends_early(finder, output);
  finder.wrong.lacks_name = !finder.wrong.ends_early && lacks_name(finder.wrong);
  finder.wrong.clause = deciding_clause(finder.wrong, game);
  return std::move(finder.wrong);
}

}  // namespace cirno
