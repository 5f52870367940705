#include "source/run_hints.h"

#include "base/printable.h"
#include "base/strings.h"
#include "p7506/diagnose/experiments.h"
#include "p7506/diagnose/output_hints.h"
#include "p7506/formats/log.h"
#include "p7506/generate/names.h"

namespace cirno {
namespace {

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

Message why_slow(SizeKind size, const HintInquiry& inquiry) {
  if (const auto much = much_on_standard_error(inquiry.failure.trial.run)) return *much;
  const Growth growth =
      size == SizeKind::Deck
          ? growth_of_time(inquiry.failure.game, inquiry.program, inquiry.subtask, inquiry.random)
          : Growth::Unknown;
  Message text;
  if (growth == Growth::Faster) {
    text =
        tr("Its time grows much faster than the deck. Look for a step that goes through the whole "
           "deck, such as {}.",
           "用时的增长远快于牌堆的增长。请检查有没有每次都要遍历整个牌堆的操作，比如{}。",
           inquiry.facts.kind == ProgramKind::Python
               ? Phrase{"pop(0) on a list", "对 list 使用 pop(0)"}
               : Phrase{"erasing the front of a vector", "删除 vector 的第一个元素"});
  }
  if (growth == Growth::InStep)
    text = tr("Its time grows only in step with the deck, but each move is slow.",
              "用时与牌堆的大小成正比，只是每一步都比较慢。");
  return text += how_to_allow_more_time(inquiry.facts);
}

Message size_found(SizeKind size, const Game& game) {
  switch (size) {
    case SizeKind::Players: return tr("n = {} players", "n = {} 位玩家", game.deal.players());
    case SizeKind::Rounds: return tr("m = {} rounds", "m = {} 局", game.deal.rounds);
    case SizeKind::Deck:
      return tr("k = {} cards in the deck", "k = {} 张牌", game.deal.deck.size());
    default: return tr("a name of {} letters", "长度为 {} 的名字", longest_name(game));
  }
}

Message what_the_problem_allows(SizeKind size) {
  switch (size) {
    case SizeKind::Players: return tr("n goes up to {}", "n 最大是 {}", kMostPlayers);
    case SizeKind::Rounds: return tr("m goes up to {}", "m 最大是 {}", kMostRounds);
    case SizeKind::Deck: return tr("k goes up to {}", "k 最大是 {}", kMostCards);
    default:
      return tr("a name has up to {} letters, and its ending zero",
                "名字最长 {} 个字母，另外还有结尾的 \\0", kLongestName);
  }
}

Hint hint_on_timeout(const RunResult& run, const ProgramFacts& facts) {
  if (run.ending == RunEnding::WallLimit) {
    return {"never-ends", tr("It was idle, not computing. Look for a sleep, or a wait for "
                             "something that never comes.",
                             "程序并没有在计算，而是停着不动。请检查 sleep，或者是否在等待什么。")};
  }
  Message text =
      tr("The game is short, so look for a loop that never ends, or for long work at the start.",
         "这组数据很小，请检查死循环，或者程序开头是否有耗时很长的操作。");
  text += much_on_standard_error(run).value_or(Message{});
  return {"never-ends", text += how_to_allow_more_time(facts)};
}

std::optional<Hint> hint_on_flood(const RunResult& run) {
  if (run.ending == RunEnding::FileLimit) return std::nullopt;
  constexpr std::size_t kLookedAt = 4 << 10;
  const std::string_view end =
      std::string_view(run.output)
          .substr(run.output.size() - std::min(run.output.size(), kLookedAt));
  return Hint{
      "prints-without-end",
      contains(end, "Round ")
          ? tr("It goes on to new rounds after the last one. Check the loop over the rounds.",
               "最后一局结束之后，程序还在开始新的一局。请检查控制局数的循环。")
      : contains(end, " used ") && !contains(end, loss_line(""))
          ? tr("It prints moves without end, in a round in which nobody ever loses.",
               "程序在不停地出牌，这一局始终没有人输。")
          : tr("Look for a loop that prints without end.", "请检查不停输出的死循环。")};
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
    const std::size_t line = 1 + std::count(code.begin(), code.begin() + begin, '\n');
    if (opens(source_line(facts.live_code, line).code))
      files.push_back({replaced(text, "\\\\", "\\"), source_line(facts.source, line)});
  }
  return files;
}

// That the input file went unread, unless the source opens it and the program never got so far.
std::optional<Hint> unread_input_file(const RunResult& run, const ProgramFacts& facts,
                                      bool lacks_return) {
  const std::string wanted = facts.file_io + ".in";
  if (run.read_input_file.value_or(contains(run.output, " used "))) return std::nullopt;
  const std::vector<OpenedFile> opened = inputs_opened(facts);
  if (std::any_of(opened.begin(), opened.end(), [&](const OpenedFile& file) {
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

std::optional<Hint> hint_on_contest_files(const RunResult& run, const ProgramFacts& facts,
                                          bool lacks_return) {
  const std::string name = printable(facts.file_io);
  const std::optional<Hint> unread = unread_input_file(run, facts, lacks_return);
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
  return Hint{"file-io", text, unread ? unread->where : std::nullopt};
}

}  // namespace

std::optional<Hint> hint_on_files(const RunResult& run, const ProgramFacts& facts,
                                  bool lacks_return) {
  if (!facts.file_io.empty()) return hint_on_contest_files(run, facts, lacks_return);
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
      (redirects || starts_with_any(run.written_file.start, {"Round", "round"}));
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
              line ? std::optional(source_line(facts.source, *line)) : std::nullopt};
}

Hint hint_on_size(SizeKind size, const HintInquiry& inquiry) {
  const auto& [game, trial] = inquiry.failure;
  Message text = tr("Size matters: the smallest failing game found has {}.",
                    "问题与规模有关：找到的最小出错数据也有 {}。", size_found(size, game));
  if (trial.verdict == Verdict::TLE) text += why_slow(size, inquiry);
  if (trial.verdict == Verdict::WA || trial.verdict == Verdict::RE)
    text += tr("Check the sizes of arrays and the bounds of loops: {}.",
               "请检查数组的大小和循环的范围：{}。", what_the_problem_allows(size));
  return {"size", text};
}

std::optional<Hint> hint_on_small_game(const HintInquiry& inquiry) {
  const auto& [game, trial] = inquiry.failure;
  if (game.names != plain_names(game.deal.players()) &&
      passes_with_plain_names(game, inquiry.program)) {
    return Hint{"names",
                tr("The names matter: with ordinary ones the same game passes. Players may share a "
                   "name, and a name may look like a card.",
                   "问题与名字有关：换成普通的名字就能通过。玩家可能重名，名字也可能和牌一样。")};
  }
  if (trial.verdict == Verdict::WA) {
    const WrongLine& wrong = *inquiry.wrong_line;
    if (std::optional<Hint> hint = hint_from_output(game, trial.run.output, wrong)) return hint;
    // Such a search leaves its choice unset, so what the program then prints cannot be predicted.
    if (wrong.clause != Clause::Highest || wrong.move->p > 0 ||
        !misses_negative_results(inquiry.program))
      return std::nullopt;
    return Hint{
        "no-positive-result",
        tr("It picks the best of positive results, but not of negative ones. If the search for the "
           "largest result starts from 0 or -1, it finds no card: start it from -1e9.",
           "结果都为正时程序选得对，都为负时就选错了。如果求最大值时初值是 0 或 "
           "-1，就会选不出牌：请把初值设为 -1e9。")};
  }
  if (inquiry.cause_is_known) return std::nullopt;
  if (trial.verdict == Verdict::TLE) return hint_on_timeout(trial.run, inquiry.facts);
  if (trial.verdict == Verdict::OLE) return hint_on_flood(trial.run);
  if (trial.verdict != Verdict::MLE) return std::nullopt;
  return Hint{"memory", trial.run.filled_stack
                            ? tr("Most of its memory is stack. Look for recursion without end, or "
                                 "for a huge local array.",
                                 "程序用的内存大部分是栈。请检查无限递归，或者过大的局部数组。")
                            : tr("The game is short, so look for a huge array, or for a container "
                                 "that grows without end.",
                                 "这组数据很小，请检查过大的数组，或者不断增长的容器。")};
}

Hint hint_on_unsteadiness(Steadiness steadiness) {
  if (steadiness == Steadiness::NearLimit) {
    return {"near-limit",
            tr("The program is close to the limit: run again on this game, it stayed just within "
               "it. The judge may decide either way.",
               "程序已经接近限制：用这组数据再运行一次，刚好没有超出。评测时两种结果都有可能。")};
  }
  return {"flaky", tr("The same input gave different outputs, so the replay may pass. The usual "
                      "causes: a variable or a local array that is read before it is set, an index "
                      "outside its array, or a use of the clock or of random numbers.",
                      "同一份输入，多次运行的输出不一样，所以重现时也可能通过。常见原因：变量或局部"
                      "数组没有初始化、数组越界，或者用到了时间、随机数。")};
}

}  // namespace cirno
