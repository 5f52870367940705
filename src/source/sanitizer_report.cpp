#include "source/sanitizer_report.h"

#include <array>

#include "base/formatted.h"
#include "base/numbers.h"
#include "base/ranges.h"
#include "base/strings.h"

namespace cirno {
namespace {

struct Meaning {
  std::string_view words;
  Phrase plain;
};

constexpr Phrase kOutside = {"an index is outside its array", "数组下标越界"};
constexpr Phrase kOutsideVector = {"an index is outside its vector or string",
                                   "vector 或 string 的下标越界"};
constexpr Phrase kEmpty = {"it takes an element from an empty container", "从空的容器里取元素"};
constexpr Phrase kGone = {
    "it uses memory that is gone, as through a reference into a container that has changed",
    "使用了已经释放的内存，比如容器变化之后仍在使用原来的引用"};
constexpr Phrase kBadAddress = {"it uses a null or wild address", "访问了空指针或无效的地址"};
constexpr Phrase kTooMuch = {"it asks for an impossible amount of memory, as with a negative size",
                             "申请的内存大得离谱，比如大小是负数"};
constexpr std::array<Meaning, 24> kMeanings = {{
    {"end of a value-returning function",
     {"a function ends without returning a value", "函数没有 return 就结束了"}},
    {"out of bounds", kOutside},
    {"buffer-overflow", {"it reads or writes past the end of an array", "读写超出了数组的末尾"}},
    {"buffer-underflow", kOutside},
    {"insufficient space", kOutside},
    {"size()", kOutsideVector},
    {"check failed in operator[]", kOutsideVector},
    {"empty()", kEmpty},
    {"check failed in front", kEmpty},
    {"check failed in back", kEmpty},
    {"check failed in top", kEmpty},
    {"check failed in pop", kEmpty},
    {"integer overflow", {"a number grows past what its type holds", "整数溢出"}},
    {"division by zero", {"it divides by zero", "除以零"}},
    {"not a valid value",
     {"it reads a variable that was never set, or was overwritten",
      "读取了没有赋值或已被破坏的变量"}},
    {"use-after", kGone},
    {"double-free", kGone},
    {"allocation-size-too-big", kTooMuch},
    {"out-of-memory", kTooMuch},
    {"param-overlap", {"it copies text or memory onto itself", "复制的来源和目标有重叠"}},
    {"stack-overflow",
     {"the stack is full, from recursion that goes too deep or a huge local array",
      "栈溢出：递归太深，或者局部数组太大"}},
    {"null pointer", kBadAddress},
    {"SEGV", kBadAddress},
    {"ABRT",
     {"it aborts here, as after a failed assert or an uncaught exception",
      "程序在这里异常终止，比如 assert 失败或异常未被捕获"}},
}};

std::string_view between(std::string_view text, std::size_t start, std::string_view ends) {
  return text.substr(start, text.find_first_of(ends, start) - start);
}

// Up to version 11, libstdc++ prints a failed check to standard output, where the abort loses it in
// the buffer. The stack still shows which function of the library made the check.
std::optional<std::string> check_on_stack(std::string_view report) {
  const std::size_t at = report.find('\n', report.find(" in std::__replacement_assert"));
  if (at == report.npos) return std::nullopt;
  const std::string_view caller = between(report, at + 1, "\n");
  for (const std::string_view function :
       {"operator[]", "front", "back", "top", "pop", "pop_front", "pop_back"}) {
    if (contains(caller, formatted("::{}(", function)))
      return formatted("the library's check failed in {}", function);
  }
  return "a check of the library failed";
}

// What the complaint is, and the report from there on. The program's own lines come before it.
std::optional<std::pair<std::string, std::string_view>> complaint_in(std::string_view report) {
  constexpr std::string_view kUndefined = ": runtime error: ";
  constexpr std::string_view kAddress = "ERROR: AddressSanitizer: ";
  constexpr std::string_view kSummary = "SUMMARY: AddressSanitizer: ";
  constexpr std::string_view kLibrary = "Assertion '";  // the C library's own assert opens with `
  if (const std::size_t at = report.rfind(kAddress); at != report.npos) {
    // The first line may be a sentence; the summary has one word for it.
    const std::size_t summary = report.find(kSummary, at);
    const std::string_view kind = between(
        report, summary == report.npos ? at + kAddress.size() : summary + kSummary.size(), " :\n");
    const std::size_t check = report.rfind(kLibrary, at);
    const bool by_library = kind == "ABRT" && check != report.npos;
    const std::string words(by_library ? between(report, check, "\n") : kind);
    return {{check_on_stack(report.substr(at)).value_or(words), report.substr(at)}};
  }
  const std::size_t at = report.rfind(kUndefined);
  if (at == report.npos) return std::nullopt;
  // An address would make the report differ from run to run.
  const std::string_view words = between(report, at + kUndefined.size(), "\n");
  const std::size_t address = words.find(" 0x");
  return {{std::string(contains(words, "insufficient space") ? "insufficient space for an object"
                                                             : words.substr(0, address)),
           report.substr(report.rfind('\n', at) + 1)}};
}

// The innermost frame that is in the user's file comes first.
std::optional<std::size_t> first_line_of(std::string_view file_name, std::string_view report) {
  const std::string mark = std::string(file_name) + ':';
  for (std::size_t at = report.find(mark); at != report.npos; at = report.find(mark, at + 1)) {
    if (at > 0 && std::string_view("/\\ \n").find(report[at - 1]) == std::string_view::npos)
      continue;
    const std::size_t line = parse_start<std::size_t>(report.substr(at + mark.size())).value_or(0);
    if (line > 0) return line;
  }
  return std::nullopt;
}

}  // namespace

std::optional<SanitizerFinding> read_sanitizer_report(std::string_view report,
                                                      const ProgramFacts& program) {
  const auto complaint = complaint_in(report);
  if (!complaint) return std::nullopt;
  const std::string_view what = complaint->first;
  SanitizerFinding finding{std::string(what), {}, {}, what != "ABRT"};
  const auto* const known =
      first_where(kMeanings, [&](const Meaning& meaning) { return contains(what, meaning.words); });
  if (known != nullptr) finding.meaning = known->plain;
  const std::string file_name = program.file.substr(program.file.find_last_of("/\\") + 1);
  if (const auto line = first_line_of(file_name, complaint->second))
    finding.where = source_line(program.source, *line);
  // Without a place in her file, a crash may be the sanitizers' own.
  if (!finding.where && (what == "SEGV" || what == "ABRT" || what.starts_with("failed")))
    return std::nullopt;
  return finding;
}

}  // namespace cirno
