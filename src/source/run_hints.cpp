#include "source/run_hints.h"

#include "base/lines.h"
#include "base/printable.h"
#include "base/ranges.h"
#include "base/strings.h"
#include "source/source_text.h"

namespace cirno {

Message how_to_allow_more_time(const ProgramFacts& facts) {
  if (facts.is_emulated) return {};
  return facts.kind == ProgramKind::Python
             ? tr("Python is slow: to check the answers first, allow more time, as with "
                  "--time-limit 10.",
                  "Python 运行较慢：想先检查答案是否正确，可以放宽时间限制，比如 --time-limit 10。")
             : tr("To check the answers first, allow more time with --time-limit.",
                  "想先检查答案是否正确，可以用 --time-limit 放宽时间限制。");
}

// Standard error is not buffered, so this much of it is thousands of system calls.
std::optional<Message> much_on_standard_error(const RunResult& run) {
  constexpr std::uint64_t kMuch = 64 << 10;
  if (run.all_error_bytes < kMuch) return std::nullopt;
  return tr(
      "The program writes much to standard error. The judge ignores that text, but counts the time "
      "that it takes: remove the debug output.",
      "程序向标准错误输出了大量内容。评测时不比较这些内容，但花掉的时间照样计算：请删掉调试输出。");
}

namespace {

Hint hint_on_timeout(const RunResult& run, const ProgramFacts& facts) {
  if (run.ending == RunEnding::WallLimit) {
    return {"never-ends", tr("It was idle, not computing. Look for a sleep, or a wait for "
                             "something that never comes.",
                             "程序并没有在计算，而是停着不动。请检查 sleep，或者是否在等待什么。")};
  }
  Message text =
      tr("The input is small, so look for a loop that never ends, or for long work at the start.",
         "这组数据很小，请检查死循环，或者程序开头是否有耗时很长的操作。");
  text += much_on_standard_error(run).value_or(Message{});
  return {"never-ends", text += how_to_allow_more_time(facts)};
}

struct OpenedFile {
  std::string name;
  SourceLine where;
};

// The files that compiled code opens by a name in quotes, but for those that it plainly writes.
std::vector<OpenedFile> inputs_opened(const ProgramFacts& facts) {
  const auto opens = [](std::string_view code) {
    return has_word(code, {"freopen", "fopen", "ifstream", "fstream", "open"});
  };
  const std::string whole = code_only(facts.source, facts.kind);
  const std::string_view code = whole;
  const std::vector<Quote> quotes = quotes_in(facts.source, facts.kind);
  std::vector<OpenedFile> files;
  constexpr std::size_t kMostFiles = 16;
  constexpr std::size_t kLongestCall = 80;
  for (std::size_t i = 0; i < quotes.size() && files.size() < kMostFiles; ++i) {
    const auto& [begin, end, text] = quotes[i];
    const std::size_t start = i == 0 ? 0 : quotes[i - 1].end;
    std::string_view call = code.substr(start, begin - start);
    call = call.substr(0, call.find_last_not_of(" \tr") + 1);  // Python writes r"D:\card.in"
    if (!call.ends_with('(') && !call.ends_with('{')) continue;
    call.remove_prefix(call.find_last_of(";\n") + 1);
    const bool has_next = i + 1 < quotes.size();
    const std::string_view after =
        without_indent(code.substr(end, has_next ? quotes[i + 1].begin - end : kLongestCall));
    const bool is_written = (has_next && after.starts_with(',') && !contains(after, ")") &&
                             starts_with_any(quotes[i + 1].text, {"w", "a"})) ||
                            contains_any(in_capitals(text), {".OUT", ".ANS"});
    if (!opens(call) || !starts_with_any(after, {",", ")", "}"}) || is_written) continue;
    const std::size_t line = line_at(code, begin);
    if (opens(source_line(facts.live_code, line).code))
      files.push_back({replaced(text, "\\\\", "\\"), source_line(facts.source, line)});
  }
  return files;
}

// That the input file went unread, unless the source opens it and the program never got so far.
std::optional<Hint> unread_input_file(const Trial& trial, const ProgramFacts& facts,
                                      bool lacks_return) {
  const std::string wanted = facts.file_io + ".in";
  const RunResult& run = trial.run;
  // Two right lines are seldom printed without the input.
  if (run.read_input_file.value_or(trial.wrong_line == 0 || trial.wrong_line > 2))
    return std::nullopt;
  const std::vector<OpenedFile> opened = inputs_opened(facts);
  if (any_of(opened, [&](const OpenedFile& file) {
        return file.name == wanted || file.name == "./" + wanted;
      }))
    return std::nullopt;
  if (opened.empty()) {
    if (!run.read_input_file || !run.read_input || lacks_return) return std::nullopt;
    return Hint{"file-io",
                tr("It never read {}. Check the name of the file that it opens, and that it gets "
                   "as far as reading.",
                   "它没有读过 {}。请检查打开的文件名是否写对，以及程序是否运行到了读入的地方。",
                   printable(wanted))};
  }
  const auto& [name, where] = opened.front();
  Message text =
      tr("Line {} opens '{}' instead.", "第 {} 行打开的却是 '{}'。", where.number, excerpt(name));
  if (in_capitals(name) == in_capitals(wanted))
    text += tr("Upper and lower case differ in file names.", "文件名是区分大小写的。");
  if (contains_any(name, {"/", "\\"}))
    text += tr("Write the name without a folder.", "请只写文件名，不要带路径。");
  return Hint{"file-io", text, where};
}

std::optional<Hint> hint_on_contest_files(const Trial& trial, const ProgramFacts& facts,
                                          bool lacks_return) {
  const RunResult& run = trial.run;
  const std::string name = printable(facts.file_io);
  const std::optional<Hint> unread = unread_input_file(trial, facts, lacks_return);
  if (run.read_input && !run.missed_output_file && !unread) return std::nullopt;
  Message text = tr("With --file-io {0}, the program must read {0}.in and write {0}.out.",
                    "使用 --file-io {0} 时，程序必须从 {0}.in 读入，并输出到 {0}.out。", name);
  if (unread) text += unread->text;
  if (!run.read_input) text += tr("It read standard input.", "它读的却是标准输入。");
  if (run.missed_output_file) {
    text += run.written_file.name.empty()
                ? tr("It wrote nothing to {}.out.", "它没有向 {}.out 写入任何内容。", name)
                : tr("It wrote the file '{}'.", "它写的却是文件 '{}'。",
                     excerpt(run.written_file.name));
  }
  const std::optional<SourceLine> where = unread ? unread->where : std::nullopt;
  return Hint{"file-io", text, where,
              where ? Hint::Bearing::WrongInput : Hint::Bearing::HidesOthers};
}

}  // namespace

std::optional<Hint> hint_on_files(const Failure& failure, const ProgramFacts& facts,
                                  bool lacks_return) {
  if (!facts.file_io.empty()) return hint_on_contest_files(failure.trial, facts, lacks_return);
  const RunResult& run = failure.trial.run;
  constexpr std::size_t kTellingStart = 5;
  const std::string right_start = in_capitals(failure.test.expected.substr(0, kTellingStart));
  const bool python = facts.kind == ProgramKind::Python;
  const auto opens = [&](std::initializer_list<std::string_view> calls) {
    return find_line(facts.live_code, [&](std::string_view line) {
      return has_word(line, calls) && !has_word(line, {"include"});
    });
  };
  const std::optional<std::size_t> redirects = opens({"freopen"});
  const std::optional<std::size_t> line = redirects ? redirects
                                          : python
                                              ? opens({"open"})
                                              : opens({"fopen", "ifstream", "ofstream", "fstream"});
  const bool writes_a_file =
      run.output.empty() && !run.written_file.name.empty() &&
      (redirects || in_capitals(run.written_file.start).starts_with(right_start));
  const bool reads_a_file = !run.read_input && line &&
                            (!python || contains(run.errors, "FileNotFoundError")) &&
                            (redirects || python || opens({"fopen", "ifstream", "fstream"}));
  if (!writes_a_file && !reads_a_file) return std::nullopt;
  Message text = writes_a_file
                     ? tr("The program printed nothing, and wrote the file '{}'.",
                          "程序没有任何输出，而是写了文件 '{}'。", excerpt(run.written_file.name))
                     : tr("The program never read its standard input, and it opens a file.",
                          "程序没有读取标准输入，而是打开了文件。");
  const std::vector<OpenedFile> inputs =
      run.read_input ? std::vector<OpenedFile>{} : inputs_opened(facts);
  if (!inputs.empty())
    text += tr("Line {} opens '{}'.", "第 {} 行打开的是 '{}'。", inputs.front().where.number,
               excerpt(inputs.front().name));
  text += redirects
              ? tr("This problem uses standard input and output: remove freopen, or put it inside "
                   "#ifndef ONLINE_JUDGE.",
                   "本题使用标准输入输出：请删掉 freopen，或者把它放进 #ifndef ONLINE_JUDGE 里。")
              : tr("This problem uses standard input and output.", "本题使用标准输入输出。");
  if (!facts.is_emulated) {
    const std::string& written = run.written_file.name;
    text += tr("For a contest that asks for files, give Cirno --file-io {}.",
               "如果比赛要求文件输入输出，请给 Cirno 加上 --file-io {}。",
               written.ends_with(".out") ? excerpt(written.substr(0, written.rfind('.'))) : "NAME");
  }
  return Hint{"freopen", text,
              line ? std::optional(source_line(facts.source, *line)) : std::nullopt,
              Hint::Bearing::HidesOthers};
}

std::optional<Hint> hint_on_small_case(const Trial& trial, const ProgramFacts& facts) {
  if (trial.verdict == Verdict::TLE) return hint_on_timeout(trial.run, facts);
  if (trial.run.ending == RunEnding::OutputLimit)
    return Hint{"prints-without-end",
                tr("Look for a loop that prints without end.", "请检查不停输出的死循环。")};
  if (trial.verdict != Verdict::MLE) return std::nullopt;
  return Hint{"memory", trial.run.filled_stack
                            ? tr("Most of its memory is stack. Look for recursion without end, or "
                                 "for a huge local array.",
                                 "程序用的内存大部分是栈。请检查无限递归，或者过大的局部数组。")
                            : tr("The input is small, so look for a huge array, or for a container "
                                 "that grows without end.",
                                 "这组数据很小，请检查过大的数组，或者不断增长的容器。")};
}

Hint hint_on_unsteadiness(Steadiness steadiness, ProgramKind kind) {
  if (steadiness == Steadiness::NearLimit) {
    return {"near-limit",
            tr("The program is close to the limit: run again on this input, it stayed just within "
               "it. The judge may decide either way.",
               "程序已经接近限制：用这组数据再运行一次，刚好没有超出。评测时两种结果都有可能。")};
  }
  if (kind == ProgramKind::Python) {
    return {"flaky", tr("The same input gave different outputs, so the replay may pass. The usual "
                        "causes: the order of a set of strings, which differs from run to run, or "
                        "a use of the clock or of random numbers.",
                        "同一份输入，多次运行的输出不一样，所以重现时也可能通过。常见原因：字符串集"
                        "合（set）的遍历顺序每次运行都不同，或者用到了时间、随机数。")};
  }
  return {"flaky", tr("The same input gave different outputs, so the replay may pass. The usual "
                      "causes: a variable or a local array that is read before it is set, an index "
                      "outside its array, or a use of the clock or of random numbers.",
                      "同一份输入，多次运行的输出不一样，所以重现时也可能通过。常见原因：变量或局部"
                      "数组没有初始化、数组越界，或者用到了时间、随机数。")};
}

}  // namespace cirno
