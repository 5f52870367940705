#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <iterator>
#include <random>
#include <sstream>
#include <thread>

#include "platform/process.h"

namespace cirno::platform {

inline constexpr std::size_t kMebibyte = 1 << 20;

// Runs `unruly` in a folder of its own, under limits so wide that only the one that a test narrows
// can be met.
class ProcessTest : public testing::Test {
 protected:
  static void SetUpTestSuite() { prepare_for_processes(); }

  ProcessTest() {
    std::filesystem::create_directory(folder);
    limits.cpu_time = limits.wall_time = std::chrono::seconds(30);
  }
  ~ProcessTest() override { std::filesystem::remove_all(folder); }

  RunResult unruly(std::vector<std::string> arguments, std::string_view input = {}) const {
    Command command{UNRULY, std::move(arguments), {}, folder};
    command.owns_directory = true;
    return run_process(command, input, limits, cancelled);
  }

  const std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                       ("cirno-process-" + std::to_string(std::random_device()()));
  RunLimits limits;
  std::atomic<bool> cancelled = false;
};

MATCHER(Succeeded, "") {
  *result_listener << "ending " << static_cast<int>(arg.ending) << ", exit code " << arg.exit_code
                   << ", " << arg.crash_code << ", " << arg.errors.substr(0, 200);
  return arg.ending == RunEnding::Exited && arg.exit_code == 0;
}

// The process ids that `unruly` announced.
inline std::vector<int> ids_in(const std::string& text) {
  std::istringstream lines(text);
  return {std::istream_iterator<int>(lines), {}};
}

template <typename Condition>
bool eventually(Condition condition) {
  for (int i = 0; i < 3000 && !condition(); ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return condition();
}

inline std::vector<int> await_ids(const std::filesystem::path& file, std::size_t count) {
  std::vector<int> ids;
  eventually([&] {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    ids = ids_in(text.str());
    return ids.size() == count;
  });
  return ids;
}

bool is_running(int process);

}  // namespace cirno::platform
