#include "views.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "names.h"
#include "p7506/explain/clauses.h"
#include "p7506/explain/explain.h"
#include "p7506/formats/log.h"
#include "p7506/rules/card_names.h"
#include "p7506/rules/promises.h"
#include "p7506/rules/rule_names.h"

namespace cirno::web {
namespace {

Json names_of(const Hand& hand) {
  Json names = Json::array();
  for (const Card card : hand) {
    if (card != Card::None) names.push_back(name(card));
  }
  return names;
}

const char* kind_of(const Line& line) {
  if (!line.move) return "round";
  return line.move->loses() ? "loss" : "play";
}

std::string text_of(const Timeline& timeline, const Line& line) {
  if (!line.move) return round_line(line.at.round);
  return move_line(shown_name(timeline.game().names[line.at.seat]), *line.move);
}

// A game past the problem's limits shows only the block of seats that holds the player to move.
Json seats_of(const Timeline& timeline, const State& state, std::size_t rounds_lost) {
  const Seat first = state.at.seat / kMostPlayers * kMostPlayers;
  const Seat end = std::min(first + kMostPlayers, state.players());
  const auto losers = timeline.losers().begin();
  Json seats = Json::array();
  for (Seat seat = first; seat < end; ++seat) {
    seats.push_back({{"number", seat + 1},
                     {"name", shown_name(timeline.game().names[seat])},
                     {"hand", names_of(state.hands[seat])},
                     {"losses", std::count(losers, losers + rounds_lost, seat)}});
  }
  return seats;
}

Json table_of(const Timeline& timeline, const State& state, std::size_t rounds_lost) {
  constexpr std::array<const char*, kPhaseCount> kPhases = {"normal", "double", "second"};
  const Position& at = state.at;
  const std::size_t deck = timeline.game().deal.deck.size();
  Json candidates = Json::array();
  for (const Card card : state.hand()) {
    candidates.push_back({{"card", name(card)},
                          {"result", describe_candidate(at, card)},
                          {"playable", is_playable(at, card)}});
  }
  // p is text because it may not fit in a JavaScript number.
  return {{"round", at.round},
          {"rounds", timeline.game().deal.rounds},
          {"p", std::to_string(at.p)},
          {"clockwise", at.direction == kClockwise},
          {"phase", kPhases[index(at.phase)]},
          {"mover", at.seat + 1},
          {"players", state.players()},
          {"seats", seats_of(timeline, state, rounds_lost)},
          {"cardsLeft", deck - std::min(deck, state.drawn)},
          {"position", describe_position(at, shown_name(timeline.game().names[at.seat]))},
          {"candidates", candidates}};
}

Move strategy_move(const Timeline& timeline, State state) {
  OfficialRules rules;
  return apply(rules, state, timeline.game().deal.deck, choose(rules, state.at, state.hand()));
}

Json place_of(Choice choice) { return choice.loses() ? Json() : Json(choice.place); }

Json decision_of(const Move& move) {
  return {
      {"place", place_of(move.choice)}, {"clause", id(move.clause())}, {"reason", reason(move)}};
}

// For a person who picks another card than the strategy does.
Json own_decision_of(const Line& line, const Move& advised) {
  const Card card = line.move->hand[line.picked.place];
  Message text;
  if (line.move->loses()) {
    text = tr("{} makes {}, so the round is lost.", "{} 会使 p 变为 {}，因此输掉本局。", name(card),
              describe_candidate(line.at, card));
  }
  text += tr("The strategy would play {}. {}", "按题目的策略会出 {}。{}", name(advised.card),
             reason(advised));
  return {{"place", line.picked.place}, {"clause", nullptr}, {"reason", text}};
}

Json decision_of(const Timeline& timeline, const State& before, const Line& line) {
  if (!line.move) {
    return {{"place", nullptr},
            {"clause", id(Clause::RoundStart)},
            {"reason", statement(Clause::RoundStart)}};
  }
  const Move advised = strategy_move(timeline, before);
  return advised.card == line.move->card ? decision_of(*line.move) : own_decision_of(line, advised);
}

// "+9", "×2", "=49"; nothing for a card that leaves p alone.
std::string sign_of(Card card) {
  const OfficialRules::Effect effect = OfficialRules::kEffects[index(card)];
  const int addend = effect.addend;
  if (effect.factor == 0) return formatted("={}", addend);
  if (effect.factor != 1) return formatted("×{}", int{effect.factor});
  if (effect.halvings != 0) return formatted("÷{}", 1 << effect.halvings);
  if (addend == 0) return "";
  return addend > 0 ? formatted("+{}", addend) : formatted("−{}", -addend);
}

Json kind_view(const CardKind& kind) {
  Json families = Json::array();
  for (const CardFamily& family : kind.families) {
    Json names = Json::array();
    for (const Card card : family.cards) names.push_back(name(card));
    families.push_back({{"cards", names}, {"effect", family.effect}});
  }
  return {{"title", kind.title}, {"families", families}};
}

}  // namespace

Json scene_view(const Timeline& timeline, std::size_t number) {
  const State before = timeline.state_before(number);
  Line line;
  timeline.for_each_line(number, number, [&](const Line& found) { line = found; });
  const bool lost = line.move && line.move->loses();
  return {{"line", number},
          {"kind", kind_of(line)},
          {"text", text_of(timeline, line)},
          {"table", table_of(timeline, before, line.at.round - (lost ? 0 : 1))},
          {"decision", decision_of(timeline, before, line)},
          {"p", std::to_string(line.move ? *line.move->p : line.at.p)},
          {"drew", names_of(line.move ? line.move->drew : kEmptyHand)}};
}

Json turn_view(const Timeline& timeline) {
  return {{"table", table_of(timeline, timeline.state(), timeline.losers().size())},
          {"hint", decision_of(strategy_move(timeline, timeline.state()))}};
}

Json log_view(const Timeline& timeline, std::size_t first, std::size_t last) {
  Json rows = Json::array();
  timeline.for_each_line(first, last, [&](const Line& line) {
    const std::string player = line.move ? shown_name(timeline.game().names[line.at.seat]) : "";
    rows.push_back({{"line", line.number},
                    {"kind", kind_of(line)},
                    {"player", player},
                    {"text", text_of(timeline, line)}});
  });
  return rows;
}

Json rules_view() {
  Json cards = Json::array();
  for (const Card card : kAllCards) {
    cards.push_back({{"name", name(card)},
                     {"suit", is_basic(card) ? std::string{name(letter(card))} : "escape"},
                     {"sign", sign_of(card)}});
  }
  Json kinds = Json::array();
  for (const CardKind& kind : card_kinds()) kinds.push_back(kind_view(kind));
  Json clauses = Json::array();
  for (std::size_t i = 0; i < kClauseCount; ++i) {
    const auto clause = static_cast<Clause>(i);
    clauses.push_back({{"id", id(clause)}, {"statement", statement(clause)}});
  }
  Json subtasks = Json::array();
  for (const Subtask& subtask : kSubtasks) subtasks.push_back(subtask.number);
  return {{"aim", aim()},       {"cards", cards},       {"kinds", kinds},
          {"clauses", clauses}, {"subtasks", subtasks}, {"limit", OfficialRules::kLargestSafeP}};
}

}  // namespace cirno::web
