#include "support/command_test.h"

#include <algorithm>
#include <map>
#include <ostream>
#include <utility>

namespace cirno::test {
namespace {

// Before any test has allocated, so that a program's peak memory is its own.
struct Preparation : testing::Environment {
  void SetUp() override { platform::prepare_for_processes(); }
};
const testing::Environment* const kPreparation = testing::AddGlobalTestEnvironment(new Preparation);

std::vector<std::string> last_of_each_name(const std::vector<std::string>& environment) {
  std::map<std::string, std::string> by_name;
  for (const std::string& entry : environment) by_name[entry.substr(0, entry.find('='))] = entry;
  std::vector<std::string> entries;
  entries.reserve(by_name.size());
  for (auto& [name, entry] : by_name) entries.push_back(std::move(entry));
  return entries;
}

// AllOf would spell out each field even where it matches, which takes seconds for a long log.
MATCHER_P3(IsReply, exit_code, out, err,
           (negation ? "does not exit with " : "exits with ") + std::to_string(exit_code) +
               ", where out " + testing::DescribeMatcher<const std::string&>(out) + ", and err " +
               testing::DescribeMatcher<const std::string&>(err)) {
  return arg.exit_code == exit_code && err.Matches(arg.err) && out.Matches(arg.out);
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Reply& reply) {
  constexpr std::size_t kShown = 4000;
  return stream << "exit code " << reply.exit_code << "\n--- out\n"
                << reply.out.substr(0, kShown) << "--- err\n"
                << reply.err.substr(0, kShown);
}

testing::Matcher<const Reply&> Exits(int exit_code, const TextMatcher& out,
                                     const TextMatcher& err) {
  return IsReply(exit_code, out, err);
}

testing::Matcher<const Reply&> Prints(const TextMatcher& out) { return Exits(0, out, ""); }
testing::Matcher<const Reply&> Refuses(const TextMatcher& err) { return Exits(2, "", err); }

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    lines.emplace_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

CommandTest::CommandTest()
    : limits{.cpu_time = std::chrono::seconds(200),
             .wall_time = std::chrono::seconds(200),
             .memory_bytes = 4000 * kMebibyte,
             .output_bytes = 128 * kMebibyte,
             .error_bytes = kMebibyte,
             .file_bytes = 512 * kMebibyte,
             .reserves_address_space = true,
             .tick = std::chrono::milliseconds(100)},
      // A sanitizer's usual exit code, 1, is also one of Cirno's own.
      environment{"LC_ALL=C", "ASAN_OPTIONS=exitcode=99", "UBSAN_OPTIONS=exitcode=99"} {
  environment.push_back("CIRNO_CACHE=" + platform::to_utf8(build_path("cache")));
}

Reply CommandTest::cirno(std::vector<std::string> arguments, std::string_view input) const {
  return run(built_program("cirno"), std::move(arguments), input);
}

Reply CommandTest::run(const fs::path& program, std::vector<std::string> arguments,
                       std::string_view input) const {
  const std::atomic<bool> cancelled = false;
  RunResult result = platform::run_process(
      {program, std::move(arguments), last_of_each_name(environment), folder()}, input, limits,
      cancelled);
  if (result.ending != RunEnding::Exited) {
    result.exit_code = Reply::kKilled;
    result.errors +=
        formatted("[RunEnding {} {}]\n", static_cast<int>(result.ending), result.crash_code);
  }
  return {result.exit_code, std::move(result.output), std::move(result.errors),
          result.peak_memory_bytes};
}

void CommandTest::write(std::string_view name, std::string_view bytes) const {
  fs::create_directories(path(name).parent_path());
  fs::remove(path(name));
  platform::create_file(path(name), bytes);
}

std::vector<std::string> CommandTest::files(std::string_view subfolder) const {
  std::vector<std::string> names;
  for (const fs::path& entry : fs::directory_iterator(path(subfolder))) {
    names.push_back(platform::to_utf8(entry.filename()));
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace cirno::test
