// The fixture for tests that start the real program, as a user would.
#pragma once

#include <gmock/gmock.h>

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "platform/files.h"
#include "platform/process.h"
#include "support/paths.h"

namespace cirno::test {

inline constexpr bool kSanitized = CIRNO_SANITIZED;
inline constexpr std::size_t kMebibyte = 1 << 20;

struct Reply {
  static constexpr int kKilled = -1;  // it crashed, or met a limit

  int exit_code = kKilled;
  std::string out;
  std::string err;
  std::size_t peak_memory_bytes = 0;
};

std::ostream& operator<<(std::ostream& stream, const Reply& reply);

// Each of `out` and `err` is a whole text, or a matcher such as HasSubstr.
using TextMatcher = testing::Matcher<const std::string&>;
testing::Matcher<const Reply&> Exits(int exit_code, const TextMatcher& out, const TextMatcher& err);
// Exit code 0, and nothing on standard error.
testing::Matcher<const Reply&> Prints(const TextMatcher& out);
// Exit code 2, and nothing on standard output.
testing::Matcher<const Reply&> Refuses(const TextMatcher& err);

// Without their line ends.
std::vector<std::string> lines_of(std::string_view text);

// Programs run in an empty scratch folder and an English locale, under limits that only a runaway
// meets. File names are UTF-8, and relative to that folder.
class CommandTest : public testing::Test {
 protected:
  CommandTest();

  Reply cirno(std::vector<std::string> arguments, std::string_view input = {}) const;
  Reply run(const fs::path& program, std::vector<std::string> arguments = {},
            std::string_view input = {}) const;

  const fs::path& folder() const { return scratch_.path(); }
  fs::path path(std::string_view name) const { return folder() / platform::to_path(name); }
  // Makes the folders on the way, and replaces the file.
  void write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const { return read_file(path(name)); }
  // The sorted names in a folder, hidden ones included.
  std::vector<std::string> files(std::string_view subfolder = ".") const;

  RunLimits limits;
  std::vector<std::string> environment;  // NAME=value; a later entry replaces an earlier one

 private:
  platform::TemporaryFolder scratch_;
};

}  // namespace cirno::test
