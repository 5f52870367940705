#include "native/tools.h"

#include <chrono>
#include <utility>

#include "base/lines.h"
#include "base/printable.h"
#include "base/ranges.h"
#include "base/strings.h"
#include "platform/folders.h"
#include "platform/system.h"
#include "platform/toolchain.h"

namespace cirno {
namespace {

// The variable holds a path, which may have spaces, or a command with arguments.
platform::Command compiler_named_by(const char* variable, const std::string& value) {
  if (const auto whole = platform::find_program(value)) return {*whole};
  const std::vector<std::string> words = split_words(value);
  if (const auto first = words.empty() ? std::nullopt : platform::find_program(words.front())) {
    return {*first, {words.begin() + 1, words.end()}};
  }
  throw Error(tr("{} is '{}', but there is no such compiler",
                 "环境变量 {} 是 '{}'，但找不到这个编译器", variable, printable(value)));
}

std::optional<platform::Command> look_for_compiler(ProgramKind kind) {
  const bool is_c = kind == ProgramKind::C;
  if (const auto value = is_c ? platform::environment("CC") : std::nullopt)
    return compiler_named_by("CC", *value);
  if (const auto value = platform::environment("CXX")) return compiler_named_by("CXX", *value);
  std::vector<std::string> names = {is_c ? "gcc" : "g++", is_c ? "clang" : "clang++",
                                    is_c ? "cc" : "c++"};
  for (const platform::fs::path& folder : platform::compiler_folders())
    names.push_back(platform::to_utf8(folder / names[0]));
  for (const std::string& name : names) {
    if (const auto found = platform::find_program(name)) return platform::Command{*found};
  }
  return std::nullopt;
}

// A wrapper around the compiler may colour its messages, whatever the flags say.
std::string without_colours(std::string_view messages) {
  std::string plain;
  for (std::size_t at = messages.find("\x1B["); at != messages.npos; at = messages.find("\x1B[")) {
    plain += messages.substr(0, at);
    messages.remove_prefix(std::min(messages.find_first_of("mK", at), messages.size() - 1) + 1);
  }
  return plain += messages;
}

// Such a failure says nothing of the source. Lines that quote the source are indented.
void reject_if_machine_failed(std::string_view errors, const platform::fs::path& scratch) {
  LineReader lines(errors);
  while (const auto line = lines.next()) {
    if (line->starts_with(' ') || contains_any(*line, {"#error", "#warning", "static assertion"}))
      continue;
    if (contains_any(*line, {"No space left on device", "Disk quota exceeded"})) {
      throw Error(
          tr("no space is left for temporary files in '{}'; free some, or set TMPDIR (on Windows, "
             "TMP) to another folder",
             "临时文件夹 '{}' 所在的磁盘已满；请腾出空间，或者把环境变量 TMPDIR（Windows 上是 "
             "TMP）设为别的文件夹",
             platform::printable_name(scratch.parent_path())));
    }
    if (contains_any(*line, {"File size limit exceeded", "File too large"}))
      throw platform::file_size_is_limited();
    if (contains_any(*line, {"virtual memory exhausted", "out of memory allocating",
                             "Cannot allocate memory", "cannot execute", "error trying to exec",
                             "Killed signal terminated", "CPU time limit exceeded",
                             "Resource temporarily unavailable", "Too many open files",
                             "error while loading shared libraries"})) {
      throw Error(tr("the compiler cannot work on this machine as it is set up: {}",
                     "编译器在这台机器上无法正常工作：{}", excerpt(*line, 200)));
    }
  }
}

}  // namespace

platform::Command find_compiler(ProgramKind kind) {
  std::optional<platform::Command> compiler = look_for_compiler(kind);
  if (!compiler) {
    throw Error(
        tr("no compiler was found; {}", "找不到编译器；{}", platform::toolchain().how_to_get));
  }
  compiler->environment = platform::library_environment(compiler->program);
  return *compiler;
}

std::vector<std::string> environment_for_executables() {
  try {
    return find_compiler(ProgramKind::Cpp).environment;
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

std::vector<std::string> own_flags(const NativeOptions& options, ProgramKind kind) {
  std::vector<std::string> flags = split_words(
      platform::environment(kind == ProgramKind::C ? "CFLAGS" : "CXXFLAGS").value_or(""));
  flags.insert(flags.end(), options.compiler_flags.begin(), options.compiler_flags.end());
  return flags;
}

bool has_flag(const platform::Command& command, std::string_view start) {
  return any_of(command.arguments,
                [&](const std::string& word) { return word.starts_with(start); });
}

std::string saved_as(const platform::fs::path& path, std::string_view bytes) {
  platform::create_folders(path.parent_path());
  platform::create_file(path, bytes);
  return platform::to_utf8(path);
}

RunResult run_program(const platform::Command& command, std::string_view input,
                      const RunLimits& limits, const std::atomic<bool>& cancelled,
                      platform::Sandbox* sandbox) {
  try {
    RunResult result = sandbox != nullptr
                           ? sandbox->run(command, input, limits, cancelled)
                           : platform::run_process(command, input, limits, cancelled);
    platform::throw_if_interrupted();
    if (result.crash == Crash::MissingLibrary) {
      throw Error(
          tr("cannot start '{}': a DLL that it needs is missing or does not fit ({}); add its "
             "compiler's bin folder to PATH",
             "无法启动 '{}'：缺少它需要的 DLL，或者 DLL 不匹配（{}）；请把编译器的 bin 文件夹加入 "
             "PATH",
             platform::printable_name(command.program), result.crash_code));
    }
    return result;
  } catch (const std::system_error& error) {
    platform::throw_if_interrupted();
    if (error.code() == std::errc::file_too_large) throw platform::file_size_is_limited();
    throw Error(tr("cannot start '{}': {}", "无法启动 '{}'：{}",
                   platform::printable_name(command.program), platform::describe(error.code())));
  }
}

RunResult run_tool(platform::Command command, const platform::fs::path& scratch,
                   const NativeOptions& options) {
  using std::chrono::seconds;
  constexpr std::size_t kLongestToolOutput = 32 << 20;
  constexpr RunLimits kLimits{.cpu_time = seconds(60),
                              .wall_time = seconds(120),
                              .memory_bytes = std::size_t{2} << 30,
                              .output_bytes = kLongestToolOutput,
                              .error_bytes = kLongestToolOutput,
                              .file_bytes = std::size_t{1} << 30,
                              .tick = std::chrono::milliseconds(50)};
  for (const char* variable : {"TMPDIR=", "TMP=", "TEMP="})
    command.environment.push_back(variable + platform::to_utf8(scratch));
  std::unique_ptr<platform::Sandbox> sandbox;
  if (std::optional<platform::SandboxRules> rules = options.sandbox) {
    rules->writable = scratch;
    rules->tools = {command.program};
    rules->may_start_processes = true;
    sandbox = platform::make_sandbox(*rules);
  }
  command.directory = sandbox ? scratch : platform::fs::current_path();
  command.environment.emplace_back("LANGUAGE=en");  // its messages are read here
  RunResult result = run_program(command, "", kLimits, platform::interrupted(), sandbox.get());
  result.errors = platform::from_local_text(without_colours(result.errors));
  if (!result.succeeded()) reject_if_machine_failed(result.errors, scratch);
  return result;
}

}  // namespace cirno
