#include "native/compilation.h"

#include <algorithm>
#include <array>
#include <future>

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/complaint.h"
#include "native/executable.h"
#include "native/tools.h"
#include "platform/toolchain.h"
#include "source/compiler_messages.h"
#include "source/source_text.h"

namespace cirno {

struct Compilation::Standard {
  std::string_view name;
  // An old compiler knows it by its draft's name, or has only an older one. "" passes no flag.
  std::vector<std::string_view> years;
};

struct Compilation::Attempt {
  std::string_view standard;
  platform::Command command{};
  platform::fs::path output{};
  std::optional<RunResult> result{};  // empty if the compiler does not know the standard

  bool succeeded() const { return result && result->succeeded(); }
  std::size_t errors() const { return result ? lines_with_errors(result->errors, "").size() : 0; }
};

namespace {

// Compilers know this from GCC 12 and Clang 16 on.
constexpr std::string_view kZeroUnset = "-ftrivial-auto-var-init=zero";

// Cirno reads the compiler's messages, so it needs them all, and in their usual form.
bool changes_messages(const std::string& flag) {
  return starts_with_any(flag, {"-fdiagnostics-", "-fcolor-diagnostics", "-fmessage-length",
                                "-fmax-errors", "-ferror-limit", "-Wfatal-errors"});
}

}  // namespace

// GCC defines shifting a negative number left, and students double a number that way.
std::vector<std::string> sanitizer_flags() {
  return {"-O0",
          "-g1",
          "-w",
          "-fsanitize=address,undefined",
          "-fno-sanitize=shift-base",
          "-fno-sanitize-recover=all",
          "-D_GLIBCXX_ASSERTIONS"};
}

Compilation::Compilation(const NativeOptions& options, ProgramKind kind, std::string_view bytes,
                         platform::fs::path scratch)
    : options_(options),
      kind_(kind),
      scratch_(std::move(scratch)),
      compiler_(find_compiler(kind)),
      // To a compiler, '-' starts an option and '@' a file of options.
      source_(starts_with_any(options.file, {"-", "@"}) ? "./" + options.file : options.file),
      arguments_(platform::link_flags(options.stack_bytes)) {
  if (const platform::fs::path path = platform::to_path(source_);
      options.edited || !platform::suits_compilers(path)) {
    // The sanitizers' reports are searched for her file's name.
    const platform::fs::path name = path.filename();
    source_ =
        saved_as(scratch_ / "copy" / (platform::suits_compilers(name) ? name : "source"), bytes);
    arguments_.insert(
        arguments_.end(),
        {"-iquote", path.has_parent_path() ? platform::to_utf8(path.parent_path()) : "."});
  }
  const bool is_c = kind == ProgramKind::C;
  // A contest with files does not define it, and programs open theirs under #ifndef.
  if (options.file_io.empty()) arguments_.emplace_back("-DONLINE_JUDGE");
  arguments_.insert(arguments_.end(), {"-O2", "-x", is_c ? "c" : "c++", source_, "-x", "none"});
  if (!options.confinement.empty())
    arguments_.push_back(saved_as(scratch_ / "confinement.o", options.confinement));
  arguments_.emplace_back("-lm");
  const std::vector<std::string> own = own_flags(options, kind);
  // Only -Wextra asks every compiler, however old, for a missing break.
  if (!has_flag(with_arguments(compiler_, own), "-Werror"))
    arguments_.insert(arguments_.end(), {"-Wall", "-Wextra"});
  arguments_.insert(arguments_.end(), own.begin(), own.end());
  std::erase_if(arguments_, changes_messages);
  std::erase_if(compiler_.arguments, changes_messages);
}

RunResult Compilation::compile_to(const platform::Command& compile,
                                  const platform::fs::path& output) const {
  return run_tool(with_arguments(compile, {"-o", platform::to_utf8(output)}), scratch_, options_);
}

NativeProgram Compilation::program_at(const platform::fs::path& path) const {
  NativeProgram program{.command = {path, {}, compiler_.environment}, .tool = compiler_.program};
  if (has_flag(succeeded_, "-fsanitize=")) allow_for_sanitizers(program);
  return program;
}

platform::Command Compilation::command_for(std::string_view year) const {
  const platform::Toolchain& toolchain = platform::toolchain();
  const std::string flag = formatted(
      "-std={}{}", kind_ == ProgramKind::C ? toolchain.c_dialect : toolchain.cpp_dialect, year);
  return with_arguments(year.empty() ? compiler_ : with_arguments(compiler_, {flag}), arguments_);
}

Compilation::Attempt Compilation::attempt(const Standard& standard) const {
  Attempt tried{.standard = standard.name,
                .output = scratch_ / formatted("program-{}.exe", standard.years.front())};
  for (const std::string_view year : standard.years) {
    tried.command = command_for(year);
    RunResult result = compile_to(tried.command, tried.output);
    if (!result.succeeded() && !year.empty() &&
        contains(result.errors.substr(0, result.errors.find('\n')),
                 tried.command.arguments[compiler_.arguments.size()]))
      continue;
    if (result.ending == RunEnding::Exited) result.errors += result.output;
    tried.result = std::move(result);
    break;
  }
  return tried;
}

// Up to the first that succeeds, as many at a time as there are jobs.
std::vector<Compilation::Attempt> Compilation::attempt_others() const {
  const std::array<Standard, 5> standards = {{{"c++17", {"17", "1z"}},
                                              {"c++20", {"20", "2a"}},
                                              {"c++11", {"11", "0x"}},
                                              {"c++23", {"23", "2b"}},
                                              {"c++98", {"98"}}}};
  std::vector<Attempt> attempts;
  for (std::size_t first = 0; first < standards.size(); first += options_.jobs) {
    std::vector<std::future<Attempt>> running;
    for (std::size_t i = first; i < std::min<std::size_t>(first + options_.jobs, standards.size());
         ++i)
      running.push_back(std::async(std::launch::async, [&, i] { return attempt(standards[i]); }));
    for (std::future<Attempt>& next : running) {
      if (attempts.emplace_back(next.get()).succeeded()) return attempts;
    }
  }
  return attempts;
}

std::optional<NativeProgram> Compilation::build(ProgramFacts& facts) {
  const bool is_chosen = has_flag(command_for(""), "-std=");
  const Standard usual = is_chosen                 ? Standard{"", {""}}
                         : kind_ == ProgramKind::C ? Standard{"", {"99", ""}}
                                                   : Standard{"", {"14", "1y", "11", "0x", ""}};
  if (options_.builds_ahead && options_.jobs > 1) {
    sanitized_ahead_from_ = command_for(usual.years.front());
    sanitized_ahead_ = std::async(std::launch::async, [this] {
      return sanitized(sanitized_ahead_from_, "sanitized-ahead.exe");
    });
  }
  Attempt best = attempt(usual);
  // No standard mends a linker's error or a missing file.
  if (!best.succeeded() && !is_chosen && kind_ == ProgramKind::Cpp &&
      best.result->ending == RunEnding::Exited && best.errors() > 0 &&
      !contains(best.result->errors, ": fatal error: ")) {
    for (Attempt& other : attempt_others()) {
      if (other.succeeded() || (other.result && other.errors() < best.errors()))
        best = std::move(other);
    }
  }
  facts.compiler_output = replaced(best.result->errors, source_, options_.file);
  if (!best.succeeded()) return std::nullopt;
  if (!best.standard.empty()) facts.standard_needed = best.standard;
  succeeded_ = best.command;
  return program_at(best.output);
}

std::optional<NativeProgram> Compilation::build_with_sanitizers() {
  const bool is_built =
      sanitized_ahead_.valid() && sanitized_ahead_from_.arguments == succeeded_.arguments;
  return is_built ? sanitized_ahead_.get() : sanitized(succeeded_, "sanitized.exe");
}

std::optional<NativeProgram> Compilation::sanitized(const platform::Command& plain,
                                                    std::string_view name) const {
  const platform::fs::path output = scratch_ / name;
  if (!platform::toolchain().has_sanitizers ||
      !compile_to(with_arguments(plain, sanitizer_flags()), output).succeeded())
    return std::nullopt;
  const std::vector<std::string> environment = {
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never",
      "UBSAN_OPTIONS=print_stacktrace=1:color=never"};
  return NativeProgram{{output, {}, environment}, true, compiler_.program};
}

std::optional<NativeProgram> Compilation::build_forgiving() const {
  constexpr std::string_view kUnbuffered = R"(#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
static const bool unit_buffered = (std::cout << std::unitbuf, true);
#endif
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
)";
  const std::string helper = saved_as(
      scratch_ / (kind_ == ProgramKind::C ? "unbuffered.c" : "unbuffered.cpp"), kUnbuffered);
  const platform::fs::path output = scratch_ / "forgiving.exe";
  const platform::Command plain = with_arguments(succeeded_, {"-O0", "-w", helper});
  // From version 13 on, GCC traps a missing return unless told not to; older ones refuse the flag.
  if (!compile_to(with_arguments(plain, {"-fno-unreachable-traps"}), output).succeeded() &&
      !compile_to(plain, output).succeeded())
    return std::nullopt;
  return program_at(output);
}

bool Compilation::is_also_cpp() const {
  platform::Command check = with_arguments(succeeded_, {"-fsyntax-only", "-fpermissive", "-w"});
  std::replace(check.arguments.begin(), check.arguments.end(), std::string("c"),
               std::string("c++"));
  try {
    return run_tool(check, scratch_, options_).succeeded();
  } catch (const Error&) {
    return false;  // only a C compiler is installed
  }
}

platform::Command Compilation::draft_command(std::string_view source,
                                             std::string_view confinement) const {
  const platform::fs::path folder = platform::to_path(options_.file).parent_path();
  platform::Command command = with_arguments(
      succeeded_,
      {"-O0", "-w", "-pipe", "-iquote", folder.empty() ? "." : platform::to_utf8(folder)});
  std::vector<std::string>& words = command.arguments;
  if (options_.confinement.empty())
    words.push_back(saved_as(scratch_ / "confinement.o", confinement));
  // A variable that is never set would hold other rubbish with each edit.
  words.emplace_back(kZeroUnset);
  // In C, the entries of a global table could not be chosen as the program starts.
  if (kind_ == ProgramKind::C && !is_also_cpp()) return command;
  *(std::find(words.begin(), words.end(), source_) - 1) = "c++";
  words.insert(words.end(), {"-fpermissive", "-Wno-narrowing", "-fno-threadsafe-statics"});
  if (!has_word(source, {"try", "throw"})) words.emplace_back("-fno-exceptions");
  // Loading the library would be half of each run.
  if (kind_ == ProgramKind::Cpp) words.insert(words.end(), {"-static-libstdc++", "-static-libgcc"});
  return command;
}

Compilation::Draft Compilation::build_draft(std::string_view source, std::string_view helper,
                                            std::string_view confinement) {
  if (drafts_++ == 0) draft_command_ = draft_command(source, confinement);
  const std::string name = formatted("draft-{}", drafts_);
  const std::array files = {saved_as(scratch_ / (name + "-source"), source),
                            saved_as(scratch_ / (name + "-helper"), helper)};
  const platform::fs::path output = scratch_ / (name + ".exe");
  std::vector<std::string>& words = draft_command_.arguments;
  while (true) {
    // The files take the place of hers, since libraries must come after them.
    platform::Command command = draft_command_;
    const auto place = std::find(command.arguments.begin(), command.arguments.end(), source_);
    command.arguments.insert(command.arguments.erase(place), files.begin(), files.end());
    RunResult result = compile_to(command, output);
    if (result.succeeded()) {
      NativeProgram program = program_at(output);
      program.command.is_confined = true;
      // Nobody reads the report on an edit that fails, and its lines are slow to find.
      if (program.has_sanitizers)
        program.command.environment.emplace_back("ASAN_OPTIONS=detect_leaks=0:symbolize=0");
      return {std::move(program), std::move(result)};
    }
    // Some failures are the fault of these flags, and not of the draft.
    const std::vector<std::string> before = words;
    const auto add_if_told = [&](std::string_view complaint, const char* flag) {
      if (contains(result.errors, complaint) && !has_item(words, flag)) words.emplace_back(flag);
    };
    if (contains(result.errors, "-ftrivial-auto-var-init")) std::erase(words, kZeroUnset);
    if (contains(result.errors, "cannot find -l"))
      std::erase_if(words, [](const std::string& flag) { return flag.starts_with("-static-"); });
    add_if_told("-ferror-limit=", "-ferror-limit=0");  // Clang has stopped early
    add_if_told("-fexceptions", "-fexceptions");       // her header throws
    add_if_told("undefined reference", "-O1");         // a static const member needs the optimiser
    if (words == before) return {std::nullopt, std::move(result)};
  }
}

std::string Compilation::build_confinement() const {
  platform::Command command = with_arguments(
      compiler_, {"-w", "-fPIC", "-c", "-x", "c",
                  saved_as(scratch_ / "confinement.c", platform::confinement_source())});
  // Of her flags, only those that choose the machine concern this file.
  std::copy_if(arguments_.begin(), arguments_.end(), std::back_inserter(command.arguments),
               [](const std::string& flag) { return flag.starts_with("-m"); });
  const platform::fs::path output = scratch_ / "built.o";
  if (const RunResult result = compile_to(command, output); !result.succeeded())
    throw Error(first_complaint_in(result.errors));
  constexpr std::size_t kLongestObject = 1 << 20;
  return platform::start_of_file(output, kLongestObject);
}

void Compilation::precompile(const platform::fs::path& folder) const {
  platform::Command command = command_for(has_flag(command_for(""), "-std=") ? "" : "14");
  std::replace(command.arguments.begin(), command.arguments.end(), std::string("c++"),
               std::string("c++-header"));
  command.arguments.emplace_back("-c");
  std::future<void> sanitized = std::async(std::launch::async, [&] {
    if (platform::toolchain().has_sanitizers)
      compile_to(with_arguments(command, sanitizer_flags()), folder / "sanitized");
  });
  compile_to(command, folder / "plain");
  sanitized.get();
}

std::optional<std::string> Compilation::preprocessed() const {
  const RunResult result = run_tool(with_arguments(succeeded_, {"-E", "-w"}), scratch_, options_);
  if (!result.succeeded()) return std::nullopt;
  return own_lines_in(result.output);
}

}  // namespace cirno
