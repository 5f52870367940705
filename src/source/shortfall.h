#pragma once

#include <string_view>

#include "base/message.h"
#include "judge/compiler.h"

namespace cirno {

// A shortfall says why the search for a fault's line did not run, or did not reach its end.
struct Shortfall {
  static constexpr std::string_view kInterrupted = "interrupted";
  static constexpr std::string_view kHiddenByConfinement = "hidden-by-confinement";
  static constexpr std::string_view kEditLimit = "edit-limit";
  static constexpr std::string_view kChainLimit = "chain-limit";

  std::string_view id;  // public: JSON carries it
  Message why;

  static Shortfall interrupted() { return {kInterrupted, tr("it was interrupted", "被中断了")}; }
  static Shortfall of(const CannotConfine& error) { return {"unconfined", error.message()}; }
  static Shortfall chain_limit() {
    return {kChainLimit, tr("it followed only the most promising edits with further ones",
                            "几处一起改的办法只试了最有希望的几种")};
  }
  static Shortfall long_expression(std::size_t line) {
    return {"long-expression",
            tr("the code at line {} is so long that only some of its edits were tried",
               "第 {} 行的代码太长，只试了其中一部分修改", line)};
  }
};

}  // namespace cirno
