#include "native/executable.h"

#include "base/printable.h"
#include "base/strings.h"
#include "native/tools.h"
#include "platform/system.h"
#include "source/source_text.h"

namespace cirno {
namespace {

// The names of what a program calls lie near its start.
constexpr std::size_t kBytesLookedAt = 8 << 20;

Error no_program(const std::string& file) {
  const std::string name = printable(file);
  const std::string ending = platform::to_utf8(platform::to_path(file).extension());
  if (ending == ".pas" || ending == ".pp" || ending == ".dpr") {
    return Error(
        tr("Cirno does not compile Pascal. Compile '{}' with fpc -O2, and pass the executable",
           "Cirno 不能编译 Pascal。请先用 fpc -O2 编译 '{}'，再传入生成的可执行文件", name));
  }
  if (ending == ".java" || ending == ".class" || ending == ".jar") {
    return Error(
        tr("Cirno does not compile or start Java. Compile '{}' with javac, and pass an executable "
           "that starts it: on Linux, a script of the two lines '#!/bin/sh' and 'exec java -cp "
           "/its/folder Main', after chmod +x",
           "Cirno 不能编译或启动 Java。请先用 javac 编译 '{}'，再传入一个能启动它的可执行文件：在 "
           "Linux 上，可以写一个只有 '#!/bin/sh' 和 'exec java -cp /所在文件夹 Main' "
           "两行的脚本，并执行 chmod +x",
           name));
  }
  return Error(tr("'{}' is not executable, and does not end in .cpp, .cc, .cxx, .c or .py",
                  "'{}' 不是可执行文件，扩展名也不是 .cpp、.cc、.cxx、.c 或 .py", name));
}

// The system would only say "no such file", as if of the script itself.
void check_interpreter(const std::string& file, std::string_view first_line) {
  if (first_line.ends_with('\r')) {
    throw Error(
        tr("cannot start '{}': its first line ends in a CR (a Windows line end), which the system "
           "takes for a part of the command; save it with LF line ends",
           "无法启动 '{}'：第一行以 CR（Windows 的换行）结尾，系统会把它当作命令的一部分；请改用 "
           "LF 换行保存",
           printable(file)));
  }
  const std::vector<std::string> words = split_words(first_line.substr(2));
  if (words.empty() || platform::find_program(words.front())) return;
  throw Error(tr("cannot start '{}': its first line names '{}', and there is no such program",
                 "无法启动 '{}'：第一行指定的解释器 '{}' 不存在", printable(file),
                 printable(words.front())));
}

}  // namespace

void allow_for_sanitizers(NativeProgram& program) {
  program.has_sanitizers = true;
  // The judge does not mind a leak.
  if (!platform::environment("ASAN_OPTIONS"))
    program.command.environment.emplace_back("ASAN_OPTIONS=detect_leaks=0");
}

NativeProgram look_at_executable(const std::string& file, ProgramFacts& facts) {
  const platform::fs::path path = platform::to_path(file);
  const auto program = platform::find_program(platform::to_utf8(platform::fs::absolute(path)));
  if (!program) {
    platform::start_of_file(path.has_parent_path() ? path : "." / path, 1);  // for its error
    throw no_program(file);
  }
  // A program may be allowed to run, and not to be read.
  const std::string bytes = platform::start_if_readable(*program, kBytesLookedAt).value_or("");
  const bool is_script = bytes.starts_with("#!");
  if (is_script) check_interpreter(file, std::string_view(bytes).substr(0, bytes.find('\n')));
  // Every file on a disk that is shared with Windows has the right to be run.
  if (!is_script && !bytes.empty() && !contains(bytes, std::string_view("\0", 1)))
    throw no_program(file);
  facts.may_read_clock = is_script || names_the_clock(bytes);
  NativeProgram found{{*program, {}, environment_for_executables()}};
  if (contains_any(bytes, {"__asan_init", "__tsan_init", "__msan_init"}))
    allow_for_sanitizers(found);
  return found;
}

}  // namespace cirno
