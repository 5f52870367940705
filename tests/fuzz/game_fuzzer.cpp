// One input goes through both readers and every writer, and their answers must fit together.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "base/printable.h"
#include "p7506/explain/explain.h"
#include "p7506/formats/jsonl.h"
#include "p7506/formats/log.h"
#include "p7506/formats/read_game.h"
#include "p7506/formats/validate.h"
#include "support/games.h"

namespace cirno::test {
namespace {

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", promise);
  std::abort();
}

void check_message(const Message& message) {
  for (const std::string& text : {message.en, message.zh}) {
    require(printable(text) == text && text.size() < 1000, "a message is one printable line");
  }
}

struct Reading {
  std::optional<LoadedGame> loaded;
  Message said;
};

Reading read(const ByteSource& source) {
  try {
    LoadedGame loaded = read_game(source, "f");
    Message warning = loaded.warning.value_or(Message{});
    return {std::move(loaded), std::move(warning)};
  } catch (const InputError& error) {
    return {std::nullopt, error.message()};
  }
}

GameOutcome check_writers(const Game& game, Language language) {
  std::string log;
  std::string jsonl;
  std::string explanation;
  const GameOutcome outcome = write_log(game, sink_into(log));
  write_jsonl(game, sink_into(jsonl));
  write_explanation(game, {}, language, sink_into(explanation));
  const auto lines = std::count(log.begin(), log.end(), '\n');
  require(std::count(jsonl.begin(), jsonl.end(), '\n') == lines, "one event for each line");
  require(nlohmann::json::accept('[' + replaced(jsonl, "\n", ",") + "0]"), "the events are JSON");
  require(well_formed(explanation) == explanation, "an explanation is UTF-8");
  return outcome;
}

void check(std::string_view input) {
  const Reading whole = read(source_of(input));
  const Reading chunked = read(in_chunks(input, 1 + input.size() % 7));
  require(whole.said.en == chunked.said.en, "chunks do not change a message");
  check_message(whole.said);
  const std::optional<InputFault> problem = validate(source_of(input), kSubtasks[input.size() % 4]);
  if (problem) check_message(problem->what);
  require(problem || whole.said.empty(), "a valid input is read without a word");
  if (!whole.loaded) return;

  const Game& game = whole.loaded->game;
  require(chunked.loaded && chunked.loaded->game == game, "chunks do not change a game");
  const GameOutcome outcome =
      check_writers(game, input.size() % 3 == 0 ? Language::Chinese : Language::English);
  require(problem || outcome.ending == GameEnding::Finished, "a valid game is played to its end");
  if (game.deal.deck.empty()) return;
  const Reading again = read(source_of(input_text(game)));
  require(again.loaded && again.loaded->game == game, "a game that is written reads back");
}

}  // namespace
}  // namespace cirno::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  cirno::test::check({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
