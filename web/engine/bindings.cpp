// The engine as the page sees it. src/engine/types.ts declares the same names.
#include <emscripten/bind.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/printable.h"
#include "javascript.h"
#include "match.h"
#include "p7506/formats/log.h"
#include "p7506/formats/read_game.h"
#include "p7506/generate/covering_games.h"
#include "p7506/generate/generate.h"
#include "p7506/generate/spare_cards.h"
#include "p7506/problem/check.h"
#include "report_view.h"
#include "views.h"

namespace cirno::web {
namespace {

using emscripten::typed_memory_view;

val load_game(const std::string& bytes, const std::string& file) {
  return or_error([&] {
    const LoadedGame loaded = read_game(source_of(bytes), file);
    auto timeline = std::make_unique<Timeline>(loaded.game);
    Json notes = Json::object();
    if (loaded.warning) notes["warning"] = *loaded.warning;
    try {
      loaded.require_playable(timeline->play_out());
    } catch (const InputError& error) {
      notes["error"] = error.message();  // the log so far is still worth seeing
    }
    val result = to_js(notes);
    result.set("timeline", val(std::move(timeline)));
    return result;
  });
}

val scene(const Timeline& timeline, std::size_t line) { return to_js(scene_view(timeline, line)); }
val turn(const Match& match) { return to_js(turn_view(match)); }
val rules() { return to_js(rules_view()); }

val log_rows(const Timeline& timeline, std::size_t first, std::size_t last) {
  return to_js(log_view(timeline, first, last));
}

// p after each line of the round.
val scores(const Timeline& timeline, std::uint32_t round) {
  std::vector<double> values;
  timeline.for_each_line(
      timeline.first_line(round), timeline.last_line(round), [&](const Line& line) {
        values.push_back(static_cast<double>(line.move ? *line.move->p : line.at.p));
      });
  return val::global("Float64Array").new_(typed_memory_view(values.size(), values.data()));
}

// The bytes that `cirno run` writes, in pieces.
val official_log(const Timeline& timeline) {
  val pieces = val::array();
  write_log(timeline.game(),
            [&](std::string_view bytes) { pieces.call<void>("push", bytes_to_js(bytes)); });
  return pieces;
}

// Unless it is thorough, the report stops short of the search for a misreading, which replays the
// game for each of them.
val finding(const Timeline& timeline, const std::string& bytes, bool thorough) {
  return or_error([&] {
    return to_js(
        {{"finding", finding_view(check_output(timeline.game(), read_output(source_of(bytes)),
                                               thorough ? Depth::Thorough : Depth::Quick))}});
  });
}

val profiles() { return to_js(kProfileNames); }

// The seed is text because a JavaScript number has only 53 bits.
std::uint64_t parse_seed(const std::string& text) {
  std::uint64_t seed = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, seed);
  if (error == std::errc{} && stop == end) return seed;
  throw Error(tr("the seed must be a whole number from 0 to {}, not '{}'",
                 "种子应当是 0 到 {} 之间的整数，而不是 '{}'",
                 std::numeric_limits<std::uint64_t>::max(), excerpt(text)));
}

val generated_game(const std::string& profile, const std::string& seed) {
  return or_error([&] {
    const auto known = std::find(kProfileNames.begin(), kProfileNames.end(), profile);
    if (known == kProfileNames.end()) {
      throw Error(tr("there is no profile '{}'", "没有 '{}' 这种类型", excerpt(profile)));
    }
    const GenRequest request{parse_seed(seed), static_cast<Profile>(known - kProfileNames.begin())};
    val result = val::object();
    result.set("bytes", bytes_to_js(input_text(generate(request))));
    return result;
  });
}

val telling_inputs(std::uint32_t seed, std::size_t subtask) {
  Json inputs = Json::array();
  SmallCoveringGames games(seed, kSubtasks.at(subtask - 1));
  while (inputs.size() < SmallCoveringGames::kCount)
    inputs.push_back(input_text(with_ample_spare(games.next())));
  return to_js(inputs);
}

std::unique_ptr<Match> start_match(const val& names, std::uint32_t rounds, std::uint32_t seed) {
  return std::make_unique<Match>(emscripten::vecFromJSArray<std::string>(names), rounds, seed);
}

}  // namespace

EMSCRIPTEN_BINDINGS(cirno) {
  using emscripten::base;
  using emscripten::class_;
  using emscripten::function;

  class_<Timeline>("Timeline")
      .function("lines", &Timeline::lines)
      .function("rounds", &Timeline::rounds)
      .function("firstLine", &Timeline::first_line)
      .function("scene", &scene)
      .function("logRows", &log_rows)
      .function("scores", &scores)
      .function("officialLog", &official_log)
      .function("check", &finding);
  class_<Match, base<Timeline>>("Match")
      .function("roundIsOver", &Match::round_is_over)
      .function("isOver", &Match::is_over)
      .function("turn", &turn)
      .function("playCard", &Match::play_card)
      .function("followStrategy", &Match::follow_strategy)
      .function("nextRound", &Match::next_round);
  function("loadGame", &load_game);
  function("profiles", &profiles);
  function("generate", &generated_game);
  function("tellingGames", &telling_inputs);
  function("startMatch", &start_match);
  function("rules", &rules);
}

}  // namespace cirno::web
