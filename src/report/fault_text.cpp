#include "report/fault_text.h"

#include "judge/compare.h"
#include "p7506/explain/wrong_line_text.h"
#include "p7506/rules/rule_names.h"
#include "report/ending_text.h"
#include "report/source_notes.h"

namespace cirno {
namespace {

constexpr std::size_t kShownErrorLines = 5;

std::string_view last_lines(std::string_view text, std::size_t count) {
  // A sanitizer's report goes on with a long legend.
  if (const std::size_t at = text.rfind("\nSUMMARY: "); at != text.npos)
    return text.substr(at + 1, text.find('\n', at + 1) - at);
  std::size_t start = text.find_last_not_of("\r\n");
  while (count-- > 0 && start != text.npos)
    start = start == 0 ? text.npos : text.rfind('\n', start - 1);
  return text.substr(start + 1);
}

// `run` is null where there is only an output.
Message why_no_name(Diagnosis::Status status, const StressRun* run) {
  switch (status) {
    case Diagnosis::Status::NoneFits:
      if (run == nullptr)
        return tr("No known misreading reproduces this output.", "这不属于已知的常见错误。");
      // One may well fit this one game.
      if (run->is_quick || run->is_replay || run->interrupted) {
        return tr(
            "No known misreading, and no pair of them, accounts for the whole program. It may have "
            "more faults at once, which a whole run tells apart.",
            "一两种已知的常见错误还解释不了整个程序。可能是好几处错误叠在了一起，完整地对拍一次就能"
            "把它们分开。");
      }
      return tr("No known misreading holds for this fault on other games.",
                "这不属于已知的常见错误。");
    case Diagnosis::Status::TooSlow:
      return tr(
          "The diagnosis is inconclusive: the program is too slow to be tried on enough games.",
          "未能完成诊断：程序运行太慢，没能测试足够多的数据。");
    case Diagnosis::Status::Undecided:
      return tr(
          "The diagnosis is inconclusive: Cirno could not finish its search for a misreading.",
          "未能完成诊断：没能把已知的常见错误全部排查完。");
    default: return {};
  }
}

void add_standard_error(Sheet& out, const RunResult& run) {
  if (LineReader(run.errors).at_end()) return;
  out.say(tr("Its standard error ends with:", "标准错误的最后几行是："));
  out.quote(last_lines(run.errors, kShownErrorLines), kShownErrorLines);
}

Message describe(const Description& seen) {
  const Message wrong = seen.wrong == seen.lines
                            ? tr("all {}", "{} 行全部", seen.lines)
                            : tr("{0} of the {1}", "{1} 行中有 {0} 行", seen.wrong, seen.lines);
  if (!seen.what.empty()) {
    return tr("On fresh games, {}. Wrong on {} lines that this changes, right on {} others.",
              "在新数据上，{}。受此影响的 {}出错，另外 {} 行正确。", seen.what, wrong,
              seen.other_lines_right);
  }
  return tr("On fresh games, wrong on {0} lines where {1}; right on {2} others.",
            "在新数据上，符合「{1}」的 {0}出错；另外 {2} 行正确。", wrong, seen.where,
            seen.other_lines_right);
}

void add_diagnosis(Sheet& out, const Fault& fault, const StressRun* run) {
  const Diagnosis& diagnosis = fault.diagnosis;
  if (fault.description) return out.say(describe(*fault.description));
  if (!diagnosis.hypothesis) {
    const Message why = why_no_name(diagnosis.status, run);
    const bool has_warnings = run != nullptr && !run->warnings.empty();
    const bool is_explained = !fault.hints.empty() || fault.sanitizer ||
                              (has_warnings && diagnosis.status == Diagnosis::Status::NoneFits);
    if (!why.empty() && !is_explained) out.say(why);
    return;
  }
  // Stray text is no matter of punctuation.
  if (!fault.hints.empty() && diagnosis.hypothesis->ids() == std::vector{format_misreading().id})
    return;
  out.say(diagnosis.confirmed()
              ? tr("Diagnosis, confirmed on {} fresh games:", "诊断结果（已用 {} 组新数据验证）：",
                   diagnosis.fresh_games)
              : tr("This fits this one game, and is unconfirmed:",
                   "下面的错误与这一组数据吻合，但尚未验证："));
  for (const Hypothesis::Part& part : diagnosis.hypothesis->parts) add_misreading(out, part);
  if (diagnosis.rivals.empty()) return;
  out.say(tr("This game cannot tell it from: {}.", "仅凭这组数据，还无法排除：{}。",
             joined(diagnosis.rivals, ", ")));
}

// A hint on the output says why the line differs, and no clause does. Nor does one where the
// program never saw the game.
void add_clause_unless_hinted(Sheet& out, const Fault& fault) {
  const RunResult& run = fault.failure.trial.run;
  const bool saw_game = run.read_input_file.value_or(run.read_input);
  out.gap();
  if (fault.hints.empty() || (fault.wrong_line->clause != Clause::Format && saw_game))
    add_deciding_clause(out, *fault.wrong_line, fault.failure.game);
  out.gap();
}

void add_caveats(Sheet& out, const Fault& fault) {
  if (fault.shrinking != Completion::Complete) {
    out.say(tr("Shrinking was cut short; a smaller game may fail too.",
               "数据没有缩小完；可能还有更小的出错数据。"));
  }
  if (fault.reworded_output && fault.wrong_line &&
      !fault.failure.trial.run.output.starts_with(*fault.reworded_output))
    out.say(tr("(Shown with the format mended.)", "（下面的输出已改成正确的格式。）"));
  if (fault.is_of_forgiving_build)
    out.say(tr("(Seen in a build without -O2, which prints each line at once.)",
               "（这是不开 O2、不缓冲输出时的结果。）"));
}

}  // namespace

Message size_of(const Deal& deal) {
  return tr("n = {}, m = {}, k = {}", "n = {}，m = {}，k = {}", deal.players(), deal.rounds,
            deal.deck.size());
}

void add_misreading(Sheet& out, const Hypothesis::Part& part) {
  out.say_as(Role::Name, tr("{}: the program behaves as if {}.", "{}：程序的行为相当于「{}」。",
                            part.misreading->id, part.form.as_if));
  out.say_as(Role::Detail, tr("Fix: {}", "改法：{}", part.misreading->advice));
}

void add_fault(TerminalText& out, const Fault& fault, const StressRun& run, bool is_one_of_many) {
  const auto& [game, trial] = fault.failure;
  out.say(is_one_of_many ? tr("Fault 1: {} (seed {}), shrunk to {}:",
                              "第 1 处：{}（随机种子 {}），已缩小到 {}：", name(trial.verdict),
                              run.seed, size_of(game.deal))
                         : tr("{} on game {} (seed {}), shrunk to {}:",
                              "{}：第 {} 组数据出错（随机种子 {}），已缩小到 {}：",
                              name(trial.verdict), run.tests, run.seed, size_of(game.deal)));
  add_findings(out, fault, run);
}

void add_findings(Sheet& out, const Fault& fault, const StressRun& run) {
  const auto& [game, trial] = fault.failure;
  out.game(game);
  add_caveats(out, fault);
  out.gap();
  if (trial.verdict != Verdict::WA) out.say(describe_ending(trial.run, run));
  if (fault.wrong_line) {
    out.logs(game, fault.reworded_output.value_or(trial.run.output), *fault.wrong_line);
    add_clause_unless_hinted(out, fault);
  }
  add_standard_error(out, trial.run);
  add_diagnosis(out, fault, &run);
  if (fault.sanitizer) add_finding(out, *fault.sanitizer, run.program);
  add_hints(out, fault.hints);
  add_leads(out, fault.location, run.program, Role::Plain);
}

void add_brief_fault(TerminalText& out, const Fault& fault, const StressRun& run,
                     std::size_t number) {
  const auto& [game, trial] = fault.failure;
  const Message place =
      fault.saved ? tr("{}", "{}", printable(fault.saved->input)) : size_of(game.deal);
  const auto& wrong = fault.wrong_line;
  out.say(wrong && trial.verdict == Verdict::WA
              ? tr("Fault {}: WA on {}, line {} [{}]", "第 {} 处：WA，{} 的第 {} 行 [{}]", number,
                   place, wrong->number, id(wrong->clause))
              : tr("Fault {}: {} on {}", "第 {} 处：{}，{}", number, name(trial.verdict), place));
  add_caveats(out, fault);
  if (trial.verdict != Verdict::WA) out.say_as(Role::Detail, describe_ending(trial.run, run));
  if (wrong) out.line_pair(*wrong);
  if (fault.diagnosis.confirmed()) add_misreading(out, fault.diagnosis.hypothesis->parts.front());
  if (fault.description) out.say_as(Role::Detail, describe(*fault.description));
  if (fault.sanitizer) add_finding(out, *fault.sanitizer, run.program);
  add_hints(out, fault.hints);
  add_leads(out, fault.location, run.program, Role::Detail);
}

void add_checked_fault(Sheet& out, const Fault& fault) {
  out.wrong_line(*fault.wrong_line);
  add_clause_unless_hinted(out, fault);
  add_diagnosis(out, fault, nullptr);
  add_hints(out, fault.hints);
}

std::string early_notice(const Fault& fault, const TextStyle& style) {
  TerminalText out(style);
  out.say(tr("Found {}, on a game with {}. Looking for more; Ctrl-C keeps what is found.",
             "已发现 {}（{}）。正在寻找其他错误；按 Ctrl-C 会保留已有的结果。",
             name(fault.failure.trial.verdict), size_of(fault.failure.game.deal)));
  if (fault.wrong_line) out.line_pair(*fault.wrong_line);
  if (fault.diagnosis.confirmed()) add_misreading(out, fault.diagnosis.hypothesis->parts.front());
  return std::move(out).take() + '\n';
}

}  // namespace cirno
