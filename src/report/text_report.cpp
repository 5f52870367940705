#include "report/text_report.h"

#include "formats/game_file.h"
#include "judge/compare.h"
#include "report/coverage_table.h"
#include "report/ending_text.h"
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
  std::size_t start = text.find_last_not_of("\r\n");
  while (count-- > 0 && start != text.npos)
    start = start == 0 ? text.npos : text.rfind('\n', start - 1);
  return text.substr(start + 1);
}

void add_compile_error(TerminalText& out, const ProgramFacts& program) {
  out.say(tr("CE: {} does not compile.", "CE：{} 编译失败。", printable(program.file)));
  out.gap();
  add_quote(out, program.compiler_output, kShownCompilerLines);
  if (!program.compiler_output.empty()) return;
  out.say(tr("The compiler gave no reason; it may have run out of time or memory.",
             "编译器没有给出原因，可能是编译超时或内存不足。"));
}

void add_pass(TerminalText& out, const StressRun& run) {
  out.say(tr("AC: no failure in {0} game{1} (seed {2}).",
             "AC：{0} 组数据全部通过（随机种子 {2}）。", run.tests, plural(run.tests), run.seed));
  out.add(coverage_table(run.coverage, run.subtask, out.language()));
  out.say(tr("That is evidence, and no proof, that the program is right.",
             "通过这些数据，并不能证明程序正确。"));
  if (!run.is_full)
    out.say(tr("For a full run, leave out --tests.", "去掉 --tests 可以进行完整的对拍。"));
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
  out.gap();
  if (trial.verdict != Verdict::WA) out.say(describe_ending(trial.run, run));
  if (trial.verdict != Verdict::RE || trial.run.errors.empty()) return;
  out.say(tr("Its standard error ends with:", "标准错误的最后几行是："));
  add_quote(out, last_lines(trial.run.errors, kShownErrorLines), kShownErrorLines);
}

void add_diagnosis(TerminalText& out, const Diagnosis& diagnosis, bool ran_program) {
  if (!diagnosis.hypothesis) {
    if (diagnosis.completion != Completion::Complete) return;
    return out.say(ran_program ? tr("No known misreading predicts this program's output.",
                                    "已知的误解都无法解释这个程序的输出。")
                               : tr("No known misreading reproduces this output.",
                                    "已知的误解都无法重现这份输出。"));
  }
  out.say(diagnosis.confirmed()
              ? tr("Diagnosis, confirmed on {} fresh games:", "诊断结果（已用 {} 组新数据验证）：",
                   diagnosis.fresh_games)
              : tr("This fits this one game, and is unconfirmed:",
                   "下面的误解与这一组数据吻合，但尚未验证："));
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
    add_wrong_line(out, *fault.wrong_line, fault.failure.game);
    out.gap();
  }
  if (fault.failure.trial.verdict == Verdict::WA)
    add_diagnosis(out, fault.diagnosis, run.has_value());
  if (const auto& finding = fault.sanitizer) {
    out.say(tr("Sanitizers point at {}:{}: {}", "sanitizer 指出问题在 {}:{}：{}",
               printable(run->program.file), finding->line, excerpt(finding->what, kWidestQuote)));
    add_quote(out, finding->code, 1);
  }
  for (const Hint& hint : fault.hints)
    out.say(hint.text, Phrase{"Hint: ", "提示："}.in(out.language()));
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
  if (report.verdict == Verdict::CE) add_compile_error(out, run->program);
  if (report.verdict == Verdict::AC && run) add_pass(out, *run);
  if (report.verdict == Verdict::AC && !run)
    out.say(tr("AC: the output is right for this game.", "AC：这份输出在这组数据上是正确的。"));
  for (const Fault& fault : report.faults) add_fault(out, fault, run);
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
