// alone PROGRAM SEED: the seconds that the games of a stress run take with nothing but the program:
// inputs ready in memory, one process a core, and output that is written but never read.
#include <spawn.h>
#include <sys/wait.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

#include "p7506/formats/game_file.h"
#include "p7506/generate/schedule.h"
#include "platform/linux/descriptor.h"
#include "stress/options.h"

namespace cirno {
namespace {

bool run_once(char* program, const std::string& input) {
  const platform::OwnedDescriptor in = platform::memory_file(input);
  const platform::OwnedDescriptor out = platform::memory_file();
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, in.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, out.get(), STDOUT_FILENO);
  const std::array<char*, 2> arguments = {program, nullptr};
  pid_t child = 0;
  int status = 0;
  const bool ran =
      posix_spawn(&child, program, &streams, nullptr, arguments.data(), environ) == 0 &&
      waitpid(child, &status, 0) == child && status == 0;
  posix_spawn_file_actions_destroy(&streams);
  return ran;
}

bool measure(char* program, std::uint64_t seed) {
  const Schedule schedule(seed, kWholeProblem);
  std::vector<std::string> inputs(StressOptions::kUsualTests);
  for (std::size_t i = 0; i < inputs.size(); ++i) inputs[i] = input_text(schedule.game(i));

  const auto start = std::chrono::steady_clock::now();
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> all_ran = true;
  std::vector<std::jthread> threads(platform::core_count());
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (std::size_t i = next++; i < inputs.size(); i = next++) {
        if (!run_once(program, inputs[i])) all_ran = false;
      }
    });
  }
  for (std::jthread& thread : threads) thread.join();
  std::printf("%.4f\n",
              std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  return all_ran;
}

}  // namespace
}  // namespace cirno

int main(int argc, char** argv) {
  if (argc == 3) return cirno::measure(argv[1], std::stoull(argv[2])) ? 0 : 1;
  std::fputs("usage: alone PROGRAM SEED\n", stderr);
  return 2;
}
