#include "source/source_hints.h"

#include "base/encoding.h"
#include "base/printable.h"
#include "base/strings.h"

namespace cirno {
namespace {

// The first character that an input method or a web page puts in place of an ASCII one.
std::string_view first_look_alike(std::string_view code) {
  for (CodePoint c; !code.empty(); code.remove_prefix(std::max<std::size_t>(c.bytes, 1))) {
    c = first_code_point(code);
    const char32_t value = c.value;
    if (value == 0xA0 || (value >= 0x2000 && value <= 0x2026) ||
        (value >= 0x3000 && value <= 0x3011) || (value >= U'！' && value <= U'～'))
      return code.substr(0, c.bytes);
  }
  return {};
}

std::optional<Hint> chinese_punctuation(const ProgramFacts& program) {
  const std::string code = code_only(program.source, program.kind);
  const std::string_view mark = first_look_alike(code);
  const auto line = find_line(code, [&](std::string_view text) { return contains(text, mark); });
  if (mark.empty() || !contains_any(program.compiler_output,
                                    {formatted(":{}:", *line), formatted("line {}\n", *line),
                                     formatted("line {}\r", *line)}))
    return std::nullopt;
  return Hint{"chinese-punctuation",
              tr("Line {0} has '{1}', which is Chinese (full-width) punctuation or a special "
                 "space. Type it again with the input method set to English.",
                 "第 {0} 行有中文（全角）标点或特殊空格「{1}」。请切换到英文输入法，重新输入。",
                 *line, printable(mark)),
              source_line(program.source, *line)};
}

// GCC quotes the name as `f(int)', and the page's compiler as 'f(int)'.
std::optional<Hint> undefined_name(const ProgramFacts& program) {
  constexpr std::string_view kWords = "undefined reference to ";
  const std::size_t at = program.compiler_output.find(kWords);
  if (at == std::string::npos) return std::nullopt;
  std::string_view name = std::string_view(program.compiler_output).substr(at + kWords.size() + 1);
  name = name.substr(0, name.find_first_of("('\n"));
  name.remove_prefix(name.rfind(':') + 1);
  if (name == "main" || name.starts_with("WinMain"))
    return Hint{"undefined-name", tr("The program has no function main. Check its spelling.",
                                     "程序里没有 main 函数，请检查拼写。")};
  const auto line =
      name.empty() ? std::nullopt : find_line(program.live_code, [&](std::string_view code) {
        return has_word(code, {name});
      });
  if (!line) return std::nullopt;
  return Hint{
      "undefined-name",
      tr("'{}' is used, but never defined. Check that its definition has the same name and "
         "parameters.",
         "用到了 '{}'，却没有它的定义。请检查定义的名字和参数是否与这里一致。", printable(name)),
      source_line(program.source, *line)};
}

bool sets_optimisation(std::string_view line) {
  if (!has_word(line, {"optimize", "__optimize__"})) return false;
  return (has_word(line, {"pragma"}) && has_word(line, {"GCC"})) ||
         has_word(line, {"__attribute__", "__attribute", "gnu"});
}

}  // namespace

std::optional<Hint> cause_of_compile_error(const ProgramFacts& program, const Message& bounds) {
  const std::string_view output = program.compiler_output;
  if (program.encoding == SourceEncoding::Utf16) {
    return Hint{"source-encoding",
                tr("The source is saved as UTF-16 (\"Unicode\" in Notepad), which cannot be "
                   "compiled. Save it as UTF-8.",
                   "源文件是 UTF-16 编码（记事本里的「Unicode」），无法编译。请另存为 UTF-8。")};
  }
  if (program.kind == ProgramKind::Python && program.encoding == SourceEncoding::Other &&
      contains_any(output, {"utf-8", "encoding"})) {
    return Hint{"source-encoding",
                tr("The source is not UTF-8, and Python reads no other encoding unless told. A "
                   "Chinese Windows saves GBK; save the file as UTF-8.",
                   "源文件不是 UTF-8 编码（中文 Windows 默认保存为 GBK），Python "
                   "无法读取。请另存为 UTF-8。")};
  }
  if (contains_any(output, {"bits/stdc++.h: No such file", "'bits/stdc++.h' file not found"}) &&
      program.kind == ProgramKind::Cpp) {
    return Hint{"missing-header",
                tr("This compiler has no <bits/stdc++.h>: only g++ does, and Luogu uses g++. Set "
                   "CXX to g++, or include the standard headers one by one.",
                   "这个编译器没有 <bits/stdc++.h>：只有 g++ 才有（洛谷用的就是 "
                   "g++）。请把环境变量 CXX 设为 g++，或者逐个包含标准头文件。")};
  }
  if (contains(output, "stdc++.h: No such file")) {
    return Hint{
        "missing-header",
        tr("The header is <bits/stdc++.h>, spelled exactly so, and it is for C++ only: the file "
           "must end in .cpp.",
           "万能头文件应当写作 <bits/stdc++.h>，而且只能用于 C++：文件的扩展名应当是 .cpp。")};
  }
  for (const std::string header : {"windows.h", "Windows.h", "conio.h"}) {
    if (!contains_any(output, {header + ": No such file", header + "' file not found"})) continue;
    return Hint{
        "missing-header",
        tr("Only Windows has <{}>, and Luogu runs Linux. Remove it; system() is in "
           "<stdlib.h>.",
           "只有 Windows 才有 <{}>，而洛谷用的是 Linux。请删掉它；system() 在 <stdlib.h> 里。",
           header)};
  }
  if (contains_any(output,
                   {"relocation truncated to fit", "failed to convert GOTPCREL",
                    "relocation overflow", "exceeds maximum object size", "array is too large"}) ||
      (contains(output, "error: size of ") && contains(output, "is too large"))) {
    return Hint{"array-too-large",
                tr("An array is too large to link: the global arrays take more than 2 GiB.",
                   "数组太大，无法链接：全局数组总共超过了 2 GiB。") += bounds};
  }
  const std::optional<Hint> undefined = undefined_name(program);
  return undefined ? undefined : chinese_punctuation(program);
}

std::optional<Hint> refusal_by_luogu(const ProgramFacts& program) {
  if (program.kind == ProgramKind::Python) return std::nullopt;
  const auto uses_assembly = [](std::string_view line) { return has_word(line, {"asm"}); };
  const auto optimises = find_line(program.live_code, sets_optimisation);
  const auto line = optimises ? optimises : find_line(program.live_code, uses_assembly);
  if (!line) return std::nullopt;
  return Hint{"luogu-rejects",
              optimises ? tr("Luogu refuses #pragma GCC optimize and the optimize attribute, and "
                             "gives CE. Remove it from line {}, and tick O2 when you submit.",
                             "洛谷不允许 #pragma GCC optimize 和 optimize 属性，提交会得到 "
                             "CE。请从第 {} 行删掉它，提交时勾选 O2 即可。",
                             *line)
                        : tr("Luogu refuses the keyword asm, and gives CE. Remove it from line {}.",
                             "洛谷不允许 asm 关键字，提交会得到 CE。请从第 {} 行删掉它。", *line),
              source_line(program.source, *line), Hint::Bearing::JudgeRefuses};
}

}  // namespace cirno
