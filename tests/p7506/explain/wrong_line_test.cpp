#include <gmock/gmock.h>

#include "p7506/problem/check.h"
#include "report/text_report.h"
#include "support/games.h"

namespace cirno::test {
namespace {

// The clauses that the report on kLog with this change cites.
std::string clauses_cited(std::string_view from, std::string_view to) {
  const std::string text =
      text_of_check(check_output(parse(kGame), replaced(kLog, from, to)).fault, {});
  std::string cited;
  for (std::size_t at = text.find("    ["); at != text.npos; at = text.find("    [", at + 1))
    cited += text.substr(at + 4, text.find(']', at) - at - 3);
  return cited;
}

TEST(WrongLineText, CitesTheDecidingClauseAndNoOther) {
  EXPECT_EQ(clauses_cited("p=90", "p=91"), "[card-effect]");
  EXPECT_EQ(clauses_cited("E99,now", "E99, now"), "[format]");
  EXPECT_EQ(clauses_cited("Ann used B9", " used B9"), "[next-player]");
  EXPECT_EQ(clauses_cited("A49,now p=49", "B9,now p=-9"), "[highest]");
}

}  // namespace
}  // namespace cirno::test
