#include "p7506/formats/jsonl.h"

#include <concepts>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/printable.h"
#include "p7506/rules/card_names.h"
#include "p7506/rules/rule_names.h"

namespace cirno {
namespace {

// Only names need escaping, and that is done once: a JSON value for each line is far slower.
struct JsonlWriter {
  const ByteSink& sink;
  std::vector<std::string> quoted_names{};
  std::string pending{};
  std::size_t line = 0;

  void add_one(std::string_view text) { pending += text; }
  void add_one(std::integral auto number) { pending += std::to_string(number); }
  void add(const auto&... pieces) { (add_one(pieces), ...); }

  bool round(std::uint32_t number) {
    add(R"({"event":"round","line":)", ++line, R"(,"round":)", number, "}\n");
    return true;
  }

  bool move(const Move& move) {
    add(R"({"event":")", move.loses() ? "loss" : "play", R"(","line":)", ++line, R"(,"round":)",
        move.at.round, R"(,"seat":)", move.at.seat + 1, R"(,"player":)",
        quoted_names[move.at.seat]);
    const std::string cards = list_cards(move.drew, R"(",")");
    const std::string drew = cards.empty() ? "" : '"' + cards + '"';
    if (move.loses()) {
      add(R"(,"p":)", *move.p, R"(,"drew":[)", drew, "]}\n");
    } else {
      add(R"(,"card":")", name(move.card), R"(","p":)", *move.p, R"(,"clause":")",
          id(move.clause()), R"(","drew":)", drew.empty() ? "null" : drew, "}\n");
    }
    flush_if_full(pending, sink);
    return true;
  }
};

}  // namespace

GameOutcome write_jsonl(const Game& game, const ByteSink& sink) {
  JsonlWriter writer{sink};
  for (const std::string& name : game.names) {
    writer.quoted_names.push_back(nlohmann::ordered_json(well_formed(name)).dump());
  }
  const GameOutcome outcome = play(game.deal, writer);
  sink(writer.pending);
  return outcome;
}

}  // namespace cirno
