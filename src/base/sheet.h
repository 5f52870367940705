// A sheet lists the parts of a report and says what each one is. A terminal and the page each lay
// the same parts out in their own way.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "base/message.h"

namespace cirno {

struct SourceLine {
  std::size_t number = 0;  // from 1
  std::string code{};      // without its indent
};

enum class Role : std::uint8_t {
  Plain,
  Detail,  // of what stands above
  Name,    // of a known mistake
  Hint,
  Evidence,  // for the line of source above
  Item,      // of a list
  Command    // it is for copying, so it is never wrapped
};

inline constexpr Phrase kExpected = {"expected", "应当是"};
inline constexpr Phrase kYours = {"yours", "你的输出"};
// These stand in the place of a line.
inline constexpr Phrase kEmptyLine = {"(an empty line)", "（空行）"};
inline constexpr Phrase kEndOfAnswer = {"(the end of the answer)", "（输出到此结束）"};
inline constexpr Phrase kEndOfOutput = {"(nothing more)", "（没有更多输出）"};

namespace part {

struct Sentence {
  Role role;
  Message text;
};

struct Gap {};

// A quote holds someone else's text, in any encoding.
struct Quote {
  std::vector<std::string> lines;
  bool is_cut = false;
  bool is_input = false;  // its long lines are then wrapped, and not cut
};

struct Rule {
  std::string_view id;
  Message text;
};

// Choices list what a right program could do at one point, and what each would lead to.
struct Choices {
  std::vector<std::pair<std::string_view, Message>> rows;
  std::optional<std::size_t> chosen;
};

// A difference shows the first line of an output that is wrong.
struct Difference {
  enum class View : std::uint8_t { Pair, AfterOneLine, Columns };

  std::size_t line = 0;
  std::optional<std::string> expected{};  // empty past the end of the answer
  std::optional<std::string> actual{};    // empty past the end of the output
  std::vector<std::string> before{};      // the right lines that lead up to it
  View view = View::Columns;
  Phrase whose = kYours;
  bool has_pointer = false;  // under the first character that differs
};

struct Tally {
  struct Row {
    Phrase name;
    std::size_t reached;
    std::size_t possible;
  };

  Message title;
  std::vector<Row> rows;
};

}  // namespace part

class Sheet {
 public:
  using Part = std::variant<part::Sentence, part::Gap, part::Quote, SourceLine, part::Rule,
                            part::Choices, part::Difference, part::Tally>;

  Sheet();
  Sheet(const Sheet& other);
  Sheet(Sheet&& other) noexcept;
  Sheet& operator=(const Sheet& other);
  Sheet& operator=(Sheet&& other) noexcept;
  ~Sheet();

  void say(Message text) { say_as(Role::Plain, std::move(text)); }
  void say_as(Role role, Message text);
  // Several gaps in a row make one.
  void gap();
  void quote(std::string_view text, std::size_t most_lines);
  // An input that would not fit a screen gets a sentence in its place.
  void input(std::string_view text);
  void add(Part part);
  void append(const Sheet& other);

  const std::vector<Part>& parts() const { return parts_; }

 private:
  std::vector<Part> parts_;
};

}  // namespace cirno
