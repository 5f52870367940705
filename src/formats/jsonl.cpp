#include "text/jsonl.h"

#include <fmt/compile.h>

#include <iterator>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "text/card_names.h"
#include "text/clauses.h"
#include "text/printable.h"

namespace cirno {
namespace {

// Only names need escaping, and that is done once: a JSON value for each line is far slower.
struct JsonlWriter {
  const Sink& sink;
  std::vector<std::string> quoted_names{};
  std::string pending{};
  std::size_t line = 0;

  bool round(std::uint32_t number) {
    fmt::format_to(std::back_inserter(pending), R"({{"event":"round","line":{},"round":{}}})",
                   ++line, number);
    pending += '\n';
    return true;
  }

  bool move(const Move& move) {
    const auto out = std::back_inserter(pending);
    fmt::format_to(out,
                   FMT_COMPILE(R"({{"event":"{}","line":{},"round":{},"seat":{},"player":{},)"),
                   move.loses() ? "loss" : "play", ++line, move.at.round, move.at.seat + 1,
                   quoted_names[move.at.seat]);
    const std::string cards = list_cards(move.drew, R"(",")");
    const std::string drew = cards.empty() ? "" : '"' + cards + '"';
    if (move.loses()) {
      fmt::format_to(out, R"("p":{},"drew":[{}]}})", *move.p, drew);
    } else {
      fmt::format_to(out, FMT_COMPILE(R"("card":"{}","p":{},"clause":"{}","drew":{}}})"),
                     name(move.card), *move.p, id(move.clause()), drew.empty() ? "null" : drew);
    }
    pending += '\n';
    flush_if_full(pending, sink);
    return true;
  }
};

}  // namespace

Outcome write_jsonl(const Game& game, const Sink& sink) {
  JsonlWriter writer{sink};
  for (const std::string& name : game.names) {
    writer.quoted_names.push_back(nlohmann::json(well_formed(name)).dump());
  }
  const Outcome outcome = play(game.deal, writer);
  sink(writer.pending);
  return outcome;
}

}  // namespace cirno
