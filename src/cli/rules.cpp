#include "cli/command.h"
#include "platform/files.h"
#include "report/clauses.h"

namespace cirno::cli {
namespace {

ExitCode rules(const Arguments& arguments) {
  platform::print(rules_text(arguments.language));
  return kDone;
}

}  // namespace

Command rules_command() {
  return {"rules",
          {"Print the cards and the clauses of the rules.", "列出所有的牌和规则。"},
          {},
          {"cirno rules"},
          rules};
}

}  // namespace cirno::cli
