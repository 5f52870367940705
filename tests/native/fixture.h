#pragma once

#include "support/stress_test.h"

namespace cirno::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Sources : public StressTest {
 protected:
  Sources() {
    fs::create_directory(path("tmp"));
    environment = {"TMPDIR=" + platform::to_utf8(path("tmp")),
                   "CXX=", "CXXFLAGS=", "CC=", "CFLAGS="};
  }
  void TearDown() override { EXPECT_THAT(files("tmp"), IsEmpty()); }

  static std::string wrong_source(std::string_view name) {
    return read_file(build_path(formatted("wrong/{}.cpp", name)));
  }

  // The example solution, which first does something else.
  void write_right(std::string_view file, std::string_view first) const {
    write(file, "#include <sys/wait.h>\n#include <unistd.h>\n" +
                    replaced(read_file(source_path("examples/solution.cpp")), "int main() {",
                             formatted("int main() {{ alarm(60); {}", first)));
  }

  Json stress_doing(std::string_view first, std::vector<std::string> more = {}) const {
    write_right("my.cpp", first);
    more.insert(more.begin(), {"--tests", "4", "--quick"});
    return stress("my.cpp", std::move(more));
  }

  static std::string advice(const Json& report) {
    return joined(report.value("advice", std::vector<std::string>{}), " ");
  }

  // Without its line breaks.
  std::string report_on(const std::string& file, std::vector<std::string> more = {}) const {
    more.insert(more.begin(), {"stress", file, "--seed", "1", "--tests", "4", "--quick"});
    return replaced(replaced(cirno(std::move(more)).out, "\n      ", " "), "\n", " ");
  }

  Reply shell(const std::string& script) const {
    return run("/bin/sh", {"-c", script, program("cirno")});
  }
};

}  // namespace cirno::test
