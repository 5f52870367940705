#include "report/text_report.h"

#include "formats/game_file.h"
#include "judge/compare.h"
#include "report/coverage_table.h"
#include "report/ending_text.h"
#include "report/source_notes.h"
#include "report/wrong_line_text.h"

namespace cirno {
namespace {

// So that the report fits one screen.
constexpr std::size_t kLongestShownGame = 400;
constexpr Seat kMostShownPlayers = 5;
constexpr std::size_t kShownCompilerLines = 20;
constexpr std::size_t kShownErrorLines = 5;
constexpr std::size_t kWidestQuote = 160;

void add_quote(TerminalText& out, std::string_view text, std::size_t most_lines) {
  LineReader lines(text);
  for (std::size_t count = 0; const auto line = lines.next(); ++count) {
    if (count == most_lines) return out.add("    ...\n");
    out.add(formatted("{}{}\n", kIndent, out.quoted(*line, kWidestQuote)));
  }
}

std::string_view last_lines(std::string_view text, std::size_t count) {
  // A sanitizer's report goes on with a long legend.
  if (const std::size_t at = text.rfind("\nSUMMARY: "); at != text.npos)
    return text.substr(at + 1, text.find('\n', at + 1) - at);
  std::size_t start = text.find_last_not_of("\r\n");
  while (count-- > 0 && start != text.npos)
    start = start == 0 ? text.npos : text.rfind('\n', start - 1);
  return text.substr(start + 1);
}

void add_compile_error(TerminalText& out, const StressRun& run) {
  out.say(tr("CE: {} does not compile.", "CE：{} 编译失败。", printable(run.program.file)));
  out.gap();
  // Of a stray character, the compiler shows the bytes one by one.
  if (!run.hints.empty() && (run.hints.front().where || run.compile_errors.empty())) return;
  add_quote(out, run.compile_errors, kShownCompilerLines);
  if (run.compile_errors.empty()) {
    out.say(tr("The compiler gave no reason; it may have run out of time or memory.",
               "编译器没有给出原因，可能是编译超时或内存不足。"));
  }
  out.gap();
}

void add_pass(TerminalText& out, const StressRun& run) {
  out.say(tr("AC: no failure in {0} game{1} (seed {2}).",
             "AC：{0} 组数据全部通过（随机种子 {2}）。", run.tests, plural(run.tests), run.seed));
  out.add(coverage_table(run.coverage, run.subtask, out.language()));
  out.say(tr("That is evidence, and no proof, that the program is right.",
             "通过这些数据，并不能证明程序正确。"));
  if (!run.is_full)
    out.say(tr("For a full run, leave out --tests.", "去掉 --tests 可以进行完整的对拍。"));
  if (run.sanitized) add_sanitized_pass(out, *run.sanitized, run.program);
}

void add_game(TerminalText& out, const Game& game) {
  const std::string input = input_text(game);
  if (input.size() > kLongestShownGame || game.deal.players() > kMostShownPlayers)
    return out.say(tr("(too long to show here)", "（数据较长，不在此显示）"), kIndent);
  LineReader lines(input);
  while (const auto line = lines.next()) out.add(wrapped(*line, kIndent));
}

void add_failing_run(TerminalText& out, const Fault& fault, const StressRun& run) {
  const auto& [game, trial] = fault.failure;
  out.say(tr("{0} on game {1} (seed {2}), shrunk to n = {3}, m = {4}, k = {5}:",
             "{0}：第 {1} 组数据出错（随机种子 {2}），已缩小到 n = {3}，m = {4}，k = {5}：",
             name(trial.verdict), run.tests, run.seed, game.deal.players(), game.deal.rounds,
             game.deal.deck.size()));
  add_game(out, game);
  if (fault.shrinking != Completion::Complete) {
    out.say(tr("Shrinking was cut short, as the program is slow; a smaller game may fail too.",
               "程序运行较慢，数据没有缩小完；可能还有更小的出错数据。"));
  }
  out.gap();
  if (trial.verdict != Verdict::WA) out.say(describe_ending(trial.run, run));
  if (trial.verdict != Verdict::RE || trial.run.errors.empty()) return;
  out.say(tr("Its standard error ends with:", "标准错误的最后几行是："));
  add_quote(out, last_lines(trial.run.errors, kShownErrorLines), kShownErrorLines);
}

Message why_no_name(Diagnosis::Status status) {
  switch (status) {
    case Diagnosis::Status::NoneFits:
      return tr("No known misreading reproduces this output.", "这不属于已知的常见错误。");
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

void add_diagnosis(TerminalText& out, const Fault& fault, bool has_warnings) {
  const Diagnosis& diagnosis = fault.diagnosis;
  if (!diagnosis.hypothesis) {
    const Message why = why_no_name(diagnosis.status);
    const bool is_explained = !fault.hints.empty() || fault.sanitizer;
    if (!why.empty() && !is_explained &&
        !(has_warnings && diagnosis.status == Diagnosis::Status::NoneFits))
      out.say(why);
    return;
  }
  out.say(diagnosis.confirmed()
              ? tr("Diagnosis, confirmed on {} fresh games:", "诊断结果（已用 {} 组新数据验证）：",
                   diagnosis.fresh_games)
              : tr("This fits this one game, and is unconfirmed:",
                   "下面的错误与这一组数据吻合，但尚未验证："));
  for (const auto& [misreading, form] : diagnosis.hypothesis->parts) {
    out.say(tr("{}: the program behaves as if {}.", "{}：程序的行为相当于「{}」。", misreading->id,
               form.as_if),
            kIndent);
    out.say(tr("Fix: {}", "改法：{}", misreading->advice), kIndent);
  }
  if (diagnosis.rivals.empty()) return;
  out.say(tr("This game cannot tell it from: {}.", "仅凭这组数据，还无法排除：{}。",
             joined(diagnosis.rivals, ", ")));
}

void add_fault(TerminalText& out, const Fault& fault, const std::optional<StressRun>& run) {
  if (run) {
    add_failing_run(out, fault, *run);
  } else {
    out.say(tr("WA: the output is wrong.", "WA：输出有误。"));
    out.gap();
  }
  if (fault.wrong_line) {
    add_wrong_line(out, *fault.wrong_line);
    out.gap();
    // A hint on the output says why the line differs, and no clause does.
    if (fault.hints.empty() || fault.wrong_line->clause != Clause::Format)
      add_deciding_clause(out, *fault.wrong_line, fault.failure.game);
    out.gap();
  }
  add_diagnosis(out, fault, run && !run->warnings.empty());
  if (fault.sanitizer) add_finding(out, *fault.sanitizer, run->program);
  add_hints(out, fault.hints);
}

// Not wrapped: these are for copying.
void add_saved(TerminalText& out, const SavedFiles& saved) {
  const auto file_name = [](const std::string& path) { return path.substr(path.rfind('/') + 1); };
  out.gap();
  out.add(tr("Saved: {}, {}, {}\nReplay: {}\n", "已保存：{}、{}、{}\n重现：{}\n",
             printable(saved.input), file_name(saved.expected), file_name(saved.actual),
             printable(saved.replay))
              .in(out.language()));
}

std::string with_coloured_verdict(std::string text, Verdict verdict) {
  text.insert(name(verdict).size(), "\x1B[0m");
  return text.insert(0, verdict == Verdict::AC ? "\x1B[1;32m" : "\x1B[1;31m");
}

}  // namespace

std::string text_report(const Report& report, const TextStyle& style) {
  TerminalText out(style);
  const std::optional<StressRun>& run = report.run;
  if (report.verdict == Verdict::CE) add_compile_error(out, *run);
  if (report.verdict == Verdict::AC && run) add_pass(out, *run);
  if (report.verdict == Verdict::AC && !run)
    out.say(tr("AC: the output is right for this game.", "AC：这份输出在这组数据上是正确的。"));
  for (const Fault& fault : report.faults) add_fault(out, fault, run);
  if (run) add_warnings(out, run->warnings);
  if (run) add_hints(out, run->hints);
  if (run && run->program.standard_needed) {
    out.say(tr(
        "Note: the program needs -std={}. Luogu's default is C++14, so choose that standard there.",
        "注意：程序需要 -std={} 才能编译。洛谷默认是 C++14，提交时请选择对应的语言。",
        *run->program.standard_needed));
  }
  for (const Fault& fault : report.faults) {
    if (fault.saved) add_saved(out, *fault.saved);
  }
  std::string text = std::move(out).take();
  return style.colour ? with_coloured_verdict(std::move(text), report.verdict) : text;
}

Message describe(const Progress& progress) {
  switch (progress.stage) {
    case Progress::Stage::Compiling: return tr("Compiling", "正在编译");
    case Progress::Stage::Testing:
      return tr("Testing: {} of {} games", "正在对拍：{} / {}", progress.games_done,
                progress.games);
    case Progress::Stage::Diagnosing:
      return tr("Game {} fails; looking for the cause", "第 {} 组数据出错，正在分析原因",
                progress.games_done);
    case Progress::Stage::Shrinking:
      return tr("Game {} fails; shrinking it", "第 {} 组数据出错，正在缩小", progress.games_done);
    case Progress::Stage::Sanitizing:
      return tr("Running it under the sanitizers", "正在用 sanitizer 检查");
  }
  return {};
}

}  // namespace cirno
