#include "lab/check.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/encoding.h"
#include "text/printable.h"

namespace cirno {

std::string read_output(Source source) {
  std::string output = read_up_to(decoded(std::move(source)), kLongestOutput);
  if (output.size() <= kLongestOutput) return output;
  throw Error(
      tr("the output is past Cirno's limit of {} MiB; a valid game's log is under 15 MiB, so the "
         "program may print without end",
         "输出超过了 Cirno 的上限 {} MiB；合法数据的输出不到 15 MiB，程序可能陷入了死循环",
         kLongestOutput >> 20));
}

Check check_output(const Game& game, std::string_view output) {
  Check check;
  check.wrong = find_wrong_line(game, output);
  if (!check.wrong) return check;
  const std::array evidence = {Observation(game, std::string(output))};
  for (Hypothesis& hypothesis : fit(evidence)) {
    if (!check.hypothesis) {
      check.hypothesis = std::move(hypothesis);
      continue;
    }
    const std::vector<std::string_view> named = check.hypothesis->ids();
    for (const std::string_view id : hypothesis.ids()) {
      if (std::count(named.begin(), named.end(), id) +
              std::count(check.rivals.begin(), check.rivals.end(), id) ==
          0)
        check.rivals.push_back(id);
    }
  }
  if (std::optional<Advice> advice = advice_from_output(game, output, *check.wrong))
    check.advice.push_back(std::move(*advice));
  return check;
}

std::string describe(const Check& check, const Game& game, Language language) {
  const auto paragraph = [&](const Message& message) { return wrapped(message.in(language)); };
  if (!check.wrong)
    return paragraph(
        tr("AC: the output is right for this game.", "AC：这份输出在这组数据上是正确的。"));
  std::string text = paragraph(tr("WA: the output is wrong.", "WA：输出有误。")) + '\n';
  text += describe(*check.wrong, game, language) + '\n';
  if (check.hypothesis) {
    text += paragraph(tr("This fits this one game, and is unconfirmed:",
                         "下面的误解与这一组数据吻合，但尚未验证："));
    text += describe(*check.hypothesis, language);
  } else {
    text += paragraph(
        tr("No known misreading reproduces this output.", "已知的误解都无法重现这份输出。"));
  }
  if (!check.rivals.empty()) {
    text += paragraph(tr("This game cannot tell it from: {}.", "仅凭这组数据，还无法排除：{}。",
                         fmt::format("{}", fmt::join(check.rivals, ", "))));
  }
  return text + describe(check.advice, language);
}

}  // namespace cirno
