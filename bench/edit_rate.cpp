// edit_rate SOURCE: how many edits a second are tried on one short game, compiling included: all
// switched in one build, and each compiled alone.
#include <future>
#include <numeric>

#include "judge/tester.h"
#include "native/native_compiler.h"
#include "p7506/generate/schedule.h"
#include "p7506/problem/clues.h"
#include "repair/cpp_workshop.h"
#include "run_bench.h"

namespace cirno {
namespace {

constexpr std::size_t kSwitchedEdits = 2'000;
constexpr std::size_t kBuildsForEachCore = 3;
constexpr std::size_t kMostSteps = 50'000;
constexpr JudgeLimits kLimits{std::chrono::milliseconds(250), 256, 16 << 10};

double edits_a_second(const std::function<std::size_t()>& try_edits) {
  const auto start = std::chrono::steady_clock::now();
  const auto count = static_cast<double>(try_edits());
  return count / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void measure(const std::string& file) {
  platform::prepare_for_processes();
  NativeCompiler compiler({file, {}, kLimits.memory_mib << 20, platform::core_count(), false});
  const Build build = compiler.build();
  const Vocabulary vocabulary = game_vocabulary();
  CppWorkshop workshop(std::get<Outline>(outline_of(build.facts.bytes)), build.facts, compiler,
                       vocabulary);
  const std::vector<Workshop::Offer> offers = workshop.offers({}, {});
  const Case test = case_of(Schedule(1, kWholeProblem).game(1));
  std::vector<std::size_t> edits(offers.size());
  std::iota(edits.begin(), edits.end(), 0);
  std::stable_sort(edits.begin(), edits.end(),
                   [&](std::size_t a, std::size_t b) { return offers[a].cost < offers[b].cost; });
  edits.resize(std::min(edits.size(), kSwitchedEdits));

  const double switched = edits_a_second([&] {
    workshop.build_board(edits);
    const Board& board = workshop.boards().front();
    if (!board.program) throw std::runtime_error("the edits do not compile");
    std::erase_if(edits, [&](std::size_t edit) { return !board.sites.contains(edit); });
    return Tester(*board.program, {}, kLimits)
        .run({edits.size(), [&](std::size_t /*number*/) { return Case(test); },
              [](std::size_t /*number*/, const Case& /*test*/, const Trial& /*trial*/) {
                return false;
              },
              [&](std::size_t number) { return board.setting(edits[number], kMostSteps); }});
  });
  const double alone = edits_a_second([&] {
    const auto try_some = [&](std::size_t first) {
      for (std::size_t i = first; i < first + kBuildsForEachCore; ++i) {
        const auto own =
            compiler.for_source(patched(workshop.bytes(), workshop.patch_of(edits.at(i))), false);
        if (const auto program = own->build().program) Tester(*program, {}, kLimits).test_one(test);
      }
    };
    std::vector<std::future<void>> cores;
    cores.reserve(platform::core_count());
    for (unsigned core = 0; core < platform::core_count(); ++core)
      cores.push_back(std::async(std::launch::async, try_some, core * kBuildsForEachCore));
    for (std::future<void>& core : cores) core.get();
    return cores.size() * kBuildsForEachCore;
  });
  platform::print(
      formatted("Trying edits of the peer on one game, compiling included\n"
                "  {} in one build     {:8.0f} edits a second\n  each compiled alone  {:8.1f} "
                "edits a second\n"
                "  ratio                {:8.0f} times as fast\n\n",
                edits.size(), switched, alone, switched / alone));
}

}  // namespace
}  // namespace cirno

int main(int argc, char** argv) {
  return cirno::run_bench(argc, argv, [](const std::vector<std::string>& words) {
    if (words.size() != 1) throw std::runtime_error("usage: edit_rate SOURCE");
    cirno::measure(words[0]);
    return 0;
  });
}
