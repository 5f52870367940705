// What a report is written on. It says what each part is; a terminal or the page lays it out.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/message.h"
#include "p7506/diagnose/wrong_line.h"
#include "p7506/generate/coverage.h"
#include "source/source_text.h"

namespace cirno {

enum class Role : std::uint8_t {
  Plain,
  Detail,  // of what stands above
  Name,    // a misreading
  Hint,
  Evidence,  // for the line of source above
  Item       // of a list
};

inline constexpr Phrase kExpected = {"expected", "应当是"};
inline constexpr Phrase kYours = {"yours", "你的输出"};
// In the place of a line.
inline constexpr Phrase kEmptyLine = {"(an empty line)", "（空行）"};
inline constexpr Phrase kEndOfLog = {"(the end of the log)", "（输出到此结束）"};
inline constexpr Phrase kEndOfOutput = {"(nothing more)", "（没有更多输出）"};

class Sheet {
 public:
  virtual ~Sheet() = default;

  void say(const Message& message) { say_as(Role::Plain, message); }
  virtual void say_as(Role role, const Message& message) = 0;
  // One break, however often it is asked for.
  virtual void gap() = 0;

  // The first lines of someone else's text.
  virtual void quote(std::string_view text, std::size_t most_lines) = 0;
  virtual void source(const SourceLine& line) = 0;

  virtual void game(const Game& game) = 0;
  virtual void clause(Clause clause, const Message& words) = 0;
  // What each card would do, and which is played.
  virtual void hand(const Move& move) = 0;
  // The right line and the wrong one, after the line before.
  virtual void wrong_line(const WrongLine& wrong) = 0;
  // The same, with more of what leads there, since the cause is often earlier.
  virtual void logs(const Game& game, std::string_view output, const WrongLine& wrong) = 0;
  virtual void coverage(const Coverage& coverage, const Subtask& subtask) = 0;
};

}  // namespace cirno
