#include "p7506/rules/rule_names.h"

#include <array>

#include "p7506/rules/card_names.h"

namespace cirno {
namespace {

template <class Order>
Message spell(const Order& order) {
  Message list;
  for (const auto item : order) {
    list = list.empty() ? tr("{}", "{}", name(item)) : tr("{}, {}", "{}、{}", list, name(item));
  }
  return list;
}

}  // namespace

Message spelled(const LetterOrder& order) { return spell(order); }
Message spelled(const EscapeOrder& order) { return spell(order); }

std::string_view id(Clause clause) {
  constexpr std::array<std::string_view, kClauseCount> kIds = {
      "round-start", "card-effect",   "draw",   "highest",    "highest-tie",
      "escape",      "double-escape", "lowest", "lowest-tie", "second-card",
      "next-player", "loss",          "format"};
  return kIds[index(clause)];
}

}  // namespace cirno
