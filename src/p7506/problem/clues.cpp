#include "p7506/problem/clues.h"

#include <algorithm>

#include "base/ranges.h"
#include "base/strings.h"
#include "p7506/formats/log.h"
#include "p7506/formats/log_parser.h"
#include "p7506/rules/card_names.h"
#include "p7506/survey/avoiding_dealer.h"
#include "p7506/survey/record.h"

namespace cirno {
namespace {

// This stream is apart from those of the schedule and of the examiner.
constexpr std::uint64_t kCluesStream = ~std::uint64_t{1};

// An edit of this kind is likelier for a fault of one of these clauses, or for this misreading.
struct Discount {
  Edit::Kind kind;
  Cost if_named;
  Cost if_unnamed;
  std::vector<Clause> clauses;
  std::string_view misreading{};
};

const std::vector<Discount>& discounts() {
  using Kind = Edit::Kind;
  static const std::vector<Discount> table = {
      {Kind::Text, 8, 8, {Clause::Format}},
      {Kind::Halving, 8, 0, {}, "division-truncates"},
      {Kind::StartValue, 12, 0, {}, "low-p-ignored"},
      {Kind::Order,
       15,
       15,
       {Clause::HighestTie, Clause::LowestTie, Clause::Escape, Clause::DoubleEscape}},
      {Kind::Reset, 14, 8, {Clause::RoundStart}},
      {Kind::Addition, 6, 0, {Clause::Draw, Clause::SecondCard, Clause::Loss}},
      {Kind::Move, 10, 0, {Clause::Draw, Clause::NextPlayer}}};
  return table;
}

// A fault that needs a second round may be a missing reset, most likely where a round starts.
constexpr Cost kForAnyReset = 2;
constexpr Cost kForResetAtRoundStart = 8;

std::vector<Wording> official_wordings() {
  std::vector<Wording> wordings;
  for (std::string line : {round_line(7), play_line("|", Card::A1, 7), loss_line("|")}) {
    line = replaced(replaced(line, name(Card::A1), "|"), "7", "|") + '|';
    for (std::size_t at = 0; at < line.size(); at = line.find('|', at) + 1) {
      const std::string part = line.substr(at, line.find('|', at) - at);
      if (part.size() > 1) wordings.push_back({part});
      if (part.size() == 1) wordings.back().ending = part;
    }
  }
  return wordings;
}

bool may_outgrow(const Game& game, std::optional<SizeKind> limiting, double size, bool is_text) {
  // A shrunk game is not far past the end of the array, but a few bytes past it may do no harm.
  const auto is_passed_by = [&](std::size_t count) {
    return size <= static_cast<double>(count + 1) && 4 * size > static_cast<double>(count);
  };
  const std::size_t cards = game.deal.deck.size();
  return (limiting == SizeKind::Deck && (is_passed_by(cards + kHandSize * game.deal.players()) ||
                                         (is_text && size > static_cast<double>(cards)))) ||
         (limiting == SizeKind::Players && !is_text && is_passed_by(game.deal.players())) ||
         (limiting == SizeKind::Rounds && is_passed_by(game.deal.rounds)) ||
         (is_text && is_passed_by(std::max(longest_name(game), name(Card::Double).size())));
}

std::optional<Cause> cause_of(const GameFault& fault) {
  if (!fault.misreading || fault.clause() == Clause::Format) return std::nullopt;
  return Cause{.variants = {fault.misreading->variant()},
               .bend = fault.misreading->parts.front().form.bend};
}

void add_model(Clues& clues, const Game& example, const Cause& cause, const Causes& others,
               const Subtask& subtask) {
  clues.cases_showing = [=](std::size_t count, std::uint64_t seed) {
    Random random(seed, kCluesStream);
    std::vector<Case> cases;
    for (const PlayedGame& played :
         AvoidingDealer(subtask, random).showing(count, cause, others, {example}))
      cases.push_back(case_of(played.game));
    return cases;
  };
  clues.shows = [variant = cause.variants.front()](const Case& test, const Trial& trial) {
    Support support;
    support.add(Record(PlayedGame(game_of(test)), trial), variant);
    return support.predicted > 0;
  };
}

}  // namespace

Vocabulary game_vocabulary() {
  using Rules = OfficialRules;
  Vocabulary vocabulary{
      .numbers = {kHandSize, 10, Rules::kLargestSafeP + 1},
      .limit = Rules::kLargestSafeP,
      .beyond_any_value = 10 * (1LL - kLowestP),
      .wordings = official_wordings(),
      .rounds_halves_down = true,
      .restart_word = round_line(1).substr(0, round_line(1).find(' ')),
      .array_sizes = {kHandSize, kMostPlayers, kMostRounds, kMostCards, 2 * kMostCards},
      .longest_list = kMostCards,
      .longest_output = 16'000'000,
      .arrays_may_shrink = true};
  for (const Card card : kAllCards) {
    const std::string& word = vocabulary.words.emplace_back(name(card));
    if (is_basic(card)) vocabulary.numbers.insert(std::stoll(word.substr(1)));
  }
  for (const Card card : Rules::kEscapes) vocabulary.keywords.emplace_back(name(card));
  for (const LetterOrder& ties : {Rules::kHighestTies, Rules::kLowestTies}) {
    std::string& order = vocabulary.orders.emplace_back();
    for (const Letter letter : ties) order += name(letter);
  }
  return vocabulary;
}

Clues clues_to(const GameFault& fault, std::span<const GameFault> all, const Subtask& subtask) {
  const Game& game = fault.failure.game;
  const std::optional<Clause> clause = fault.clause();
  Clues clues{.is_named = fault.misreading.has_value()};
  if (game.deal.rounds > 1) {
    clues.discounts[Edit::Kind::Reset] = kForAnyReset;
    clues.discount_at_restart = kForResetAtRoundStart;
  }
  for (const auto& [kind, if_named, if_unnamed, clauses, misreading] : discounts()) {
    if (has_item(clauses, clause) ||
        (clues.is_named && fault.misreading->ids().front() == misreading))
      clues.discounts[kind] = clues.is_named ? if_named : if_unnamed;
  }
  clues.outgrows = [game, limiting = fault.size](double size, bool is_text) {
    return may_outgrow(game, limiting, size, is_text);
  };
  if (clause != Clause::Format) clues.reworded = reworded;
  clues.shows = [clause](const Case& test, const Trial& trial) {
    if (!clause) return !trial.run.succeeded();
    const std::optional<WrongLine> wrong = find_wrong_line(game_of(test), trial.run.output);
    return wrong && wrong->clause == clause;
  };
  if (const std::optional<Cause> cause = cause_of(fault)) {
    std::vector<Cause> others;
    for (const GameFault& other : all) {
      if (auto known = &other == &fault ? std::nullopt : cause_of(other))
        others.push_back(std::move(*known));
    }
    add_model(clues, game, *cause, Causes(std::move(others)), subtask);
  }
  return clues;
}

}  // namespace cirno
