#include "source/compiler_messages.h"

#include <array>
#include <charconv>

#include "base/lines.h"
#include "base/ranges.h"
#include "base/strings.h"

namespace cirno {
namespace {

enum class Severity : std::uint8_t { Error, Warning, Note };

// "file:line:column: severity: text"
struct Diagnostic {
  std::string_view file;
  std::size_t line = 0;
  Severity severity = Severity::Error;
  std::string_view text;
};

std::optional<std::size_t> take_last_number(std::string_view& place) {
  const std::size_t colon = place.rfind(':');
  std::size_t number = 0;
  const char* const end = place.data() + place.size();
  if (colon == place.npos || colon + 1 == place.size() ||
      std::from_chars(&place[colon + 1], end, number).ptr != end)
    return std::nullopt;
  place = place.substr(0, colon);
  return number;
}

std::optional<Diagnostic> parse_diagnostic(std::string_view line) {
  constexpr std::array<std::pair<std::string_view, Severity>, 4> kMarks = {
      {{": warning: ", Severity::Warning},
       {": note: ", Severity::Note},
       {": fatal error: ", Severity::Error},
       {": error: ", Severity::Error}}};
  if (line.starts_with(' ')) return std::nullopt;
  for (const auto& [mark, severity] : kMarks) {
    const std::size_t at = line.find(mark);
    if (at == line.npos) continue;
    Diagnostic found{line.substr(0, at), 0, severity, line.substr(at + mark.size())};
    while (const auto number = take_last_number(found.file)) found.line = *number;
    return found;
  }
  return std::nullopt;
}

// Such a line says where the next diagnostic arises.
bool is_context(std::string_view line) {
  return line.starts_with("In ") || without_indent(line).starts_with("from ") ||
         without_indent(line).starts_with("inlined from") ||
         contains_any(line, {": In ", ": in function", ": At global scope", ": At top level",
                             ":   required ", ":   recursively "});
}

struct Slip {
  std::string_view flag;
  std::string_view words;  // that the text must have
  Phrase meaning;
  bool is_guess = false;
};

constexpr Phrase kAssignsInTest = {"this condition assigns with =; did you mean ==?",
                                   "条件里写的是赋值 =；是不是想写 ==？"};
constexpr Phrase kMaybeUnset = {"this may read a variable that has no value yet",
                                "这里可能读取了还没有赋值的变量"};
constexpr Phrase kWrongFormat = {"the format does not fit the arguments", "格式串与参数不匹配"};
constexpr std::array<Slip, 10> kSlips = {{
    {"-Wreturn-type",
     "",
     {"the function can end without returning a value; with -O2 the program may then do anything",
      "函数可能没有 return 就结束了；开启 O2 后，结果不可预料"}},
    {"-Wparentheses", "assignment", kAssignsInTest},
    {"-Wuninitialized",
     "",
     {"this reads a variable that has no value yet", "这里读取了还没有赋值的变量"}},
    {"-Wmaybe-uninitialized", "", kMaybeUnset, true},
    {"-Wsometimes-uninitialized", "", kMaybeUnset, true},
    {"-Wconditional-uninitialized", "", kMaybeUnset, true},
    {"-Wunsequenced",
     "",
     {"this changes a variable and uses it again, in an order that differs between compilers",
      "这里既修改又使用了同一个变量，不同编译器的计算顺序不一样"}},
    {"-Wformat", "format", kWrongFormat},
    {"-Wformat-insufficient-args", "", kWrongFormat},
    {"-Wimplicit-fallthrough",
     "",
     {"this case runs on into the next; is a break missing?",
      "这个 case 会继续执行下一个 case；是不是少了 break？"}},
}};

// `if (t = find(x))` is meant as it is written.
bool assigns_a_call(std::string_view code) {
  for (std::size_t at = code.find('=', code.find('(')); at != code.npos;
       at = code.find('=', at + 1)) {
    if (contains("=!<>", code.substr(at - 1, 1)) || code.substr(at + 1).starts_with('=')) continue;
    const std::string_view value = without_indent(code.substr(at + 1));
    const std::size_t end = value.find_first_of("()&|;,");
    return end != value.npos && end > 0 && value[end] == '(';
  }
  return false;
}

const Slip* slip_in(std::string_view text) {
  const std::size_t open = text.rfind(" [");
  // Old MinGW does not know %lld, which the judge does.
  if (open == text.npos || contains(text, "unknown conversion type character")) return nullptr;
  std::string_view flag = text.substr(open + 2);
  flag = flag.substr(0, flag.find_first_of("=]"));
  return first_where(kSlips, [&](const Slip& slip) {
    return slip.flag == flag && contains(text.substr(0, open), slip.words);
  });
}

// Of a missing break, GCC names the statement that lacks it, and Clang the label after that.
std::size_t line_to_blame(const Diagnostic& warning, const ProgramFacts& program) {
  const auto code_of = [&](std::size_t number) {
    return source_line(program.live_code, number).code;
  };
  std::size_t number = warning.line;
  if (!contains(warning.text, "unannotated fall-through") ||
      !starts_with_any(code_of(number), {"case", "default"}))
    return number;
  while (number > 1 && code_of(--number).empty()) continue;
  return number;
}

}  // namespace

std::vector<std::size_t> lines_with_errors(std::string_view compiler_output,
                                           std::string_view file) {
  std::vector<std::size_t> numbers;
  LineReader lines(compiler_output);
  while (const auto line = lines.next()) {
    const std::optional<Diagnostic> found = parse_diagnostic(*line);
    if (found && found->severity == Severity::Error && found->line != 0 &&
        found->file.ends_with(file))
      numbers.push_back(found->line);
  }
  return numbers;
}

std::string blocking_errors(std::string_view compiler_output) {
  std::string kept;
  std::string context;
  bool in_warning = false;
  LineReader lines(compiler_output);
  while (const auto line = lines.next()) {
    const std::optional<Diagnostic> found = parse_diagnostic(*line);
    if (!found && is_context(*line)) {
      context.append(*line).append("\n");
      continue;
    }
    if (found && found->severity != Severity::Note)
      in_warning = found->severity == Severity::Warning;
    // Clang's quotes are not indented, so only what looks like a linker's line ends a warning.
    if (!found && contains_any(*line, {"undefined reference", "relocation", "ld: ", "ld.exe: "}))
      in_warning = false;
    if (!in_warning) kept.append(context).append(*line).append("\n");
    context.clear();
  }
  return kept;
}

std::vector<CompilerWarning> warnings_of_slips(const ProgramFacts& program) {
  constexpr std::size_t kMostWarnings = 100;
  std::vector<CompilerWarning> warnings;
  LineReader lines(program.compiler_output);
  while (const auto line = lines.next()) {
    const std::optional<Diagnostic> found = parse_diagnostic(*line);
    if (!found || found->severity != Severity::Warning || !found->file.ends_with(program.file))
      continue;
    const Slip* const slip = slip_in(found->text);
    const std::size_t number = line_to_blame(*found, program);
    const auto is_the_same = [&](const CompilerWarning& known) {
      return known.where.number == number && known.flag == slip->flag;
    };
    if (slip == nullptr || any_of(warnings, is_the_same)) continue;
    SourceLine where = source_line(program.source, number);
    if (slip->flag == "-Wparentheses" && assigns_a_call(where.code)) continue;
    warnings.push_back({std::move(where), slip->flag, slip->meaning, slip->is_guess});
    if (warnings.size() == kMostWarnings) break;
  }
  stable_sort_by(warnings, [](const CompilerWarning& one) {
    return std::pair(one.is_guess, one.where.number);
  });
  return warnings;
}

}  // namespace cirno
