#include "cli/common.h"

#include <algorithm>
#include <limits>
#include <random>

#include "grade/terms.h"
#include "p7506/explain/game_terms.h"
#include "platform/files.h"

namespace cirno::cli {

TextStyle style_for(platform::Descriptor stream, const Arguments& arguments) {
  return {arguments.language, platform::shows_colour(stream), platform::from_local_text};
}

LoadedGame load_game(std::string_view file, Language language) {
  LoadedGame loaded = read_game(platform::open_input(file), platform::input_name(file));
  if (loaded.warning) platform::print_notice(loaded.warning->in(language) + '\n');
  return loaded;
}

std::vector<Term> all_terms() {
  std::vector<Term> terms = game_terms();
  std::ranges::move(general_terms(), std::back_inserter(terms));
  return terms;
}

std::uint64_t seed_of(const Arguments& arguments) {
  const auto given = arguments.number(kSeed.name, 0, std::numeric_limits<std::uint64_t>::max());
  return given ? *given : std::random_device()();
}

const Subtask& subtask_of(const Arguments& arguments) {
  return kSubtasks
      [arguments.number(kSubtask.name, 1, kSubtasks.size()).value_or(kWholeProblem.number) - 1];
}

}  // namespace cirno::cli
