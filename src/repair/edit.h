// An edit is a small change to a source, which undoes a slip that people make.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/index.h"
#include "base/message.h"
#include "source/tokens.h"

namespace cirno {

// With an empty span, `text` is a statement that goes before that token.
struct Splice {
  Span span;
  std::string text;
};

// This says how unusual the slip is. Edits are tried from the lowest, and of two that pass the
// lower wins.
using Cost = int;
inline constexpr Cost kTypical = 10;
inline constexpr Cost kCommon = 20;
inline constexpr Cost kOccasional = 30;
inline constexpr Cost kRare = 45;
inline constexpr Cost kFarFetched = 60;

struct Edit {
  enum class Kind : std::uint8_t {
    Operator,
    Halving,
    Constant,
    StartValue,  // of a search for the best
    Order,
    Text,
    Name,
    Condition,
    Reset,
    Addition,
    Removal,
    Move,
    Declaration,
    Initializer,
    Return,
    Size,
    Type,
    Format,
    SpecialCase,
    Several
  };

  Kind kind;
  Cost cost;
  std::vector<Splice> splices;
  bool changes_type = false;  // of an expression, as a cast does
};

struct EditName {
  std::string_view id;  // public: JSON carries it
  Phrase description;
};

constexpr EditName name_of(Edit::Kind kind) {
  constexpr std::array<EditName, index(Edit::Kind::Several) + 1> kNames = {{
      {"operator", {"another operator or operand", "改运算符或操作数"}},
      {"halving", {"a division that rounds down", "除法改为向下取整"}},
      {"constant", {"another constant", "改常量"}},
      {"start-value", {"another start for a search", "改最值的初值"}},
      {"order", {"another order", "调整顺序"}},
      {"text", {"other text", "改字符串"}},
      {"name", {"another name", "改用另一个名字"}},
      {"condition", {"another condition", "改条件"}},
      {"reset", {"a reset", "补上重置"}},
      {"addition", {"one more statement", "补一条语句"}},
      {"removal", {"less code", "删掉多余的代码"}},
      {"move", {"a statement in another place", "移动语句"}},
      {"declaration", {"another declaration", "改变量的定义"}},
      {"initializer", {"a first value", "补上初值"}},
      {"return", {"a return", "补上 return"}},
      {"size", {"a larger array", "把数组开大"}},
      {"type", {"a type that holds more", "改用范围更大或更精确的类型"}},
      {"format", {"another format for input or output", "改输入输出的格式"}},
      {"special-case", {"a special case", "加一个特判"}},
      {"several", {"edits that only work together", "几处要一起改"}},
  }};
  return kNames[index(kind)];
}

}  // namespace cirno
