// caller WALL_MS PROGRAM [ARGUMENT...]: stands for a Cirno that was started carelessly. Saves the
// program's output as "output" and exits with the run's Ending.
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "platform/process.h"

int main(int count, char** arguments) {
#ifndef _WIN32
  for (const int ignored : {SIGPIPE, SIGINT, SIGCHLD}) std::signal(ignored, SIG_IGN);
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGUSR1);
  sigprocmask(SIG_BLOCK, &blocked, nullptr);
  open("/dev/null", O_RDONLY);
  close(STDIN_FILENO);
  close(STDOUT_FILENO);
#endif

  cirno::platform::prepare_for_processes();
  const cirno::RunLimits limits{.wall_time = std::chrono::milliseconds(std::stoi(arguments[1]))};
  const std::atomic<bool> cancelled = false;
  const cirno::RunResult result = cirno::platform::run_process(
      {arguments[2], {arguments + 3, arguments + count}, {}, {}}, "", limits, cancelled);
  std::ofstream("output") << result.output;
  return static_cast<int>(result.ending);
}
