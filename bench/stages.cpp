// The stages of the largest game apart, and the generator, within one process.
#include <benchmark/benchmark.h>

#include "p7506/formats/log.h"
#include "p7506/formats/read_game.h"
#include "p7506/generate/generate.h"

namespace cirno {
namespace {

const Game& largest() {
  static const Game game = generate({.seed = 1, .profile = Profile::Max});
  return game;
}

void parse(benchmark::State& state) {
  const std::string input = input_text(largest());
  while (state.KeepRunning()) benchmark::DoNotOptimize(read_game(source_of(input), "max"));
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(input.size()));
}

template <class Rules>
void play(benchmark::State& state) {
  const Deal& deal = largest().deal;
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(for_each_move(
        deal, [](const Move& /*move*/, std::size_t /*line*/) { return true; }, Rules{}));
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(deal.deck.size()));
}

// The product writes while it plays. With nothing to decide, what remains is the writing.
void write_alone(benchmark::State& state) {
  Game game = largest();
  for (Hand& hand : game.deal.hands) hand.fill(Card::E49);
  std::fill(game.deal.deck.begin(), game.deal.deck.end(), Card::E49);
  std::int64_t bytes = 0;
  while (state.KeepRunning()) write_log(game, [&](std::string_view text) { bytes += text.size(); });
  state.SetBytesProcessed(bytes);
}

void play_and_write(benchmark::State& state) {
  const Game& game = largest();
  std::int64_t bytes = 0;
  while (state.KeepRunning()) write_log(game, [&](std::string_view text) { bytes += text.size(); });
  state.SetBytesProcessed(bytes);
}

void gen(benchmark::State& state, Profile profile) {
  std::uint64_t seed = 0;
  while (state.KeepRunning())
    benchmark::DoNotOptimize(input_text(generate({.seed = ++seed, .profile = profile})));
  state.SetItemsProcessed(state.iterations());
}

BENCHMARK(parse)->Unit(benchmark::kMillisecond);
BENCHMARK_TEMPLATE(play, FastRules)->Unit(benchmark::kMillisecond);
BENCHMARK_TEMPLATE(play, OfficialRules)->Unit(benchmark::kMillisecond);
BENCHMARK(write_alone)->Unit(benchmark::kMillisecond);
BENCHMARK(play_and_write)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(gen, max, Profile::Max)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(gen, small, Profile::Small)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace cirno
