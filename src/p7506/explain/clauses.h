// These functions put the clauses into words. Numbers and orders in them come from the rules.
#pragma once

#include <string>
#include <vector>

#include "base/message.h"
#include "p7506/rules/card.h"
#include "p7506/rules/clause.h"

namespace cirno {

// Says what the players do, and who loses.
Message aim();

// The cards of a family do the same to the game.
struct CardFamily {
  std::vector<Card> cards;
  Message effect;
};

struct CardKind {
  Message title;
  std::vector<CardFamily> families;
};

// Returns the basic cards, then the escape cards.
std::vector<CardKind> card_kinds();

Message statement(Clause clause);

// Returns the aim, the cards and the clauses, laid out for a terminal.
std::string rules_text(Language language);

}  // namespace cirno
