#pragma once

#include <windows.h>

#include <thread>

#include "support/command_test.h"
#include "support/games.h"

namespace cirno::test {

using testing::_;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

// The system is expected to be a Chinese one, with code page 936 and no compiler.
class WindowsTest : public CommandTest {
 protected:
  WindowsTest() {
    write("game.in", kGame);
    fs::create_directory(path("temp"));
    environment.push_back("TMP=" + full_name("temp"));
  }

  std::string full_name(std::string_view name) const {
    return platform::to_utf8(path(name).make_preferred());
  }

  void install(std::string_view program, std::string_view name) const {
    write(name, read_file(built_program(program)));
  }
};

template <class Condition>
bool eventually(Condition condition) {
  for (int i = 0; i < 6000 && !condition(); ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return condition();
}

}  // namespace cirno::test
