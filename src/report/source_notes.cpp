#include "report/source_notes.h"

#include "text/strings.h"

namespace cirno {
namespace {

void add_source_line(TerminalText& out, const SourceLine& line) {
  constexpr std::size_t kCodeColumns = 66;
  out.add(formatted("{:>6} | {}\n", line.number,
                    out.quoted(replaced(line.code, "\t", " "), kCodeColumns)));
}

}  // namespace

void add_hints(TerminalText& out, const std::vector<Hint>& hints) {
  for (const Hint& hint : hints) {
    out.say(hint.text, Phrase{"Hint: ", "提示："}.in(out.language()));
    if (hint.where) add_source_line(out, *hint.where);
  }
}

void add_finding(TerminalText& out, const SanitizerFinding& finding, const ProgramFacts& program) {
  constexpr std::size_t kLongestComplaint = 160;
  const std::string what = excerpt(finding.what, kLongestComplaint);
  const Message said = finding.meaning.en.empty()
                           ? tr("{}", "{}", what)
                           : tr("{} ({})", "{}（{}）", finding.meaning, what);
  if (!finding.where)
    return out.say(tr("Sanitizers object: {}.", "sanitizer 发现了问题：{}。", said));
  out.say(tr("Sanitizers point at {}:{}: {}.", "sanitizer 指出问题在 {}:{}：{}。",
             printable(program.file), finding.where->number, said));
  add_source_line(out, *finding.where);
}

void add_sanitized_pass(TerminalText& out, const SanitizedPass& pass, const ProgramFacts& program) {
  if (pass.finding) {
    out.say(
        tr("Warning: the output is right here, but on a game with n = {}, m = {}, k = {} that is "
           "luck, and the judge may differ.",
           "警告：输出虽然正确，但在一组 n = {}，m = {}，k = {} 的数据上只是碰巧，评测时可能出错。",
           pass.deal->players(), pass.deal->rounds, pass.deal->deck.size()));
    return add_finding(out, *pass.finding, program);
  }
  out.say(pass.finished
              ? tr("The sanitizers found nothing in {0} game{1}.",
                   "sanitizer 检查了 {0} 组数据，没有发现问题。", pass.games, plural(pass.games))
          : pass.games == 0
              ? tr("The sanitizers are not available here, so array bounds were not checked.",
                   "这里无法使用 sanitizer，所以没有检查数组越界。")
              : tr("Under the sanitizers the program did not finish, so array bounds were not "
                   "fully checked.",
                   "程序在 sanitizer 下没有运行完，所以没有完整检查数组越界。"));
}

void add_warnings(TerminalText& out, const std::vector<CompilerWarning>& warnings) {
  constexpr std::size_t kMostShown = 4;
  for (std::size_t i = 0; i < std::min(warnings.size(), kMostShown); ++i) {
    const CompilerWarning& warning = warnings[i];
    out.say(tr("The compiler warns of line {}: {} [{}]", "编译器对第 {} 行的警告：{} [{}]",
               warning.where.number, warning.meaning, warning.flag));
    add_source_line(out, warning.where);
  }
  if (warnings.size() <= kMostShown) return;
  out.say(tr("It has {} more such warnings; compile with -Wall -Wextra to see them.",
             "这样的警告还有 {} 条；编译时加上 -Wall -Wextra 即可看到。",
             warnings.size() - kMostShown));
}

}  // namespace cirno
