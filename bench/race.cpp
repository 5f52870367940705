// race RUNS PROGRAM INPUT [PROGRAM INPUT]...: times whole processes, with output to /dev/null, and
// prints "median-milliseconds peak-KiB" for each. They take turns, so that a change in the
// machine's load meets them all alike.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

namespace {

struct Entrant {
  char* program;
  const char* input;
  std::vector<double> milliseconds{};
  long peak_kib = 0;
};

bool run_once(Entrant& entrant) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, entrant.input, O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  const std::array<char*, 2> arguments = {entrant.program, nullptr};
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;
  rusage usage{};
  const bool ran =
      posix_spawn(&child, entrant.program, &streams, nullptr, arguments.data(), environ) == 0 &&
      wait4(child, &status, 0, &usage) == child && status == 0;
  entrant.milliseconds.push_back(
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  entrant.peak_kib = std::max(entrant.peak_kib, usage.ru_maxrss);
  posix_spawn_file_actions_destroy(&streams);
  return ran;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4 || argc % 2 != 0) {
    std::fprintf(stderr, "usage: race RUNS PROGRAM INPUT [PROGRAM INPUT]...\n");
    return 2;
  }
  std::vector<Entrant> entrants;
  for (int i = 2; i < argc; i += 2) entrants.push_back({argv[i], argv[i + 1]});
  for (int runs = std::max(std::stoi(argv[1]), 1); runs > 0; --runs) {
    for (Entrant& entrant : entrants) {
      if (run_once(entrant)) continue;
      std::fprintf(stderr, "race: %s failed on %s\n", entrant.program, entrant.input);
      return 1;
    }
  }
  for (Entrant& entrant : entrants) {
    std::sort(entrant.milliseconds.begin(), entrant.milliseconds.end());
    std::printf("%.2f %ld\n", entrant.milliseconds[entrant.milliseconds.size() / 2],
                entrant.peak_kib);
  }
}
