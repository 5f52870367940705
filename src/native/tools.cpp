#include "stress/compiler.h"

#include <chrono>
#include <utility>

#include "os/platform.h"
#include "os/toolchain.h"
#include "text/printable.h"

namespace cirno::stress {
namespace {

// The variable holds a path, which may have spaces, or a command with arguments.
process::Command compiler_named_by(const char* variable, const std::string& value) {
  if (const auto whole = process::find_program(value)) return {*whole, {}, {}, {}};
  const std::vector<std::string> words = split_words(value);
  if (const auto first = words.empty() ? std::nullopt : process::find_program(words.front())) {
    return {*first, {words.begin() + 1, words.end()}, {}, {}};
  }
  throw Error(tr("{} is '{}', but there is no such compiler",
                 "环境变量 {} 是 '{}'，但找不到这个编译器", variable, printable(value)));
}

std::optional<process::Command> look_for_compiler(SourceKind kind) {
  const bool is_c = kind == SourceKind::C;
  if (const auto value = is_c ? os::environment("CC") : std::nullopt)
    return compiler_named_by("CC", *value);
  if (const auto value = os::environment("CXX")) return compiler_named_by("CXX", *value);
  std::vector<std::string> names = {is_c ? "gcc" : "g++", is_c ? "clang" : "clang++",
                                    is_c ? "cc" : "c++"};
  for (const os::fs::path& folder : os::compiler_folders())
    names.push_back(os::to_utf8(folder / names[0]));
  for (const std::string& name : names) {
    if (const auto found = process::find_program(name)) return process::Command{*found, {}, {}, {}};
  }
  return std::nullopt;
}

}  // namespace

process::Command find_compiler(SourceKind kind) {
  std::optional<process::Command> compiler = look_for_compiler(kind);
  if (!compiler) {
    throw Error(tr("no compiler was found; {}", "找不到编译器；{}", os::toolchain().how_to_get));
  }
  compiler->environment = os::library_environment(compiler->program);
  return *compiler;
}

std::vector<std::string> environment_for_executables() {
  try {
    return find_compiler(SourceKind::Cpp).environment;
  } catch (const Error&) {
    return {};
  }
}

std::vector<std::string> split_words(std::string_view text) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (const char c : text) {
    if (quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else {
      words.back() += c;
    }
  }
  return words;
}

process::Result run_program(const process::Command& command, std::string_view input,
                            const process::Limits& limits, const std::atomic<bool>& cancelled) {
  try {
    process::Result result = process::run(command, input, limits, cancelled);
    os::throw_if_interrupted();
    if (result.crash == process::Crash::MissingLibrary) {
      throw Error(
          tr("cannot start '{}': a DLL that it needs is missing or does not fit ({}); add its "
             "compiler's bin folder to PATH",
             "无法启动 '{}'：缺少它需要的 DLL，或者 DLL 不匹配（{}）；请把编译器的 bin 文件夹加入 "
             "PATH",
             printable(os::to_utf8(command.program)), result.crash_code));
    }
    result.errors = os::from_local_text(result.errors);
    return result;
  } catch (const std::system_error& error) {
    os::throw_if_interrupted();
    throw Error(tr("cannot start '{}': {}", "无法启动 '{}'：{}",
                   printable(os::to_utf8(command.program)), os::describe(error.code())));
  }
}

process::Result run_tool(process::Command command, const os::fs::path& scratch) {
  using std::chrono::seconds;
  constexpr process::Limits kLimits{.cpu_time = seconds(60),
                                    .wall_time = seconds(120),
                                    .memory_bytes = std::size_t{2} << 30,
                                    .file_bytes = std::size_t{1} << 30};
  for (const char* variable : {"TMPDIR=", "TMP=", "TEMP="})
    command.environment.push_back(variable + os::to_utf8(scratch));
  command.directory = os::fs::current_path();
  return run_program(command, "", kLimits, os::interrupted());
}

}  // namespace cirno::stress
