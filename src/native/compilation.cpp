#include "native/compilation.h"

#include <algorithm>
#include <array>
#include <future>

#include "diagnose/compiler_messages.h"
#include "diagnose/source_text.h"
#include "native/executable.h"
#include "native/tools.h"
#include "platform/folders.h"
#include "platform/system.h"
#include "platform/toolchain.h"
#include "text/strings.h"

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
  std::size_t errors() const { return result ? count_source_errors(result->errors) : 0; }
};

namespace {

bool has_flag(const platform::Command& command, std::string_view start) {
  return std::any_of(command.arguments.begin(), command.arguments.end(),
                     [&](const std::string& word) { return word.starts_with(start); });
}

// GCC defines shifting a negative number left, and `p << 1` is a usual way to write C2.
platform::Command with_sanitizers(const platform::Command& plain) {
  return with_arguments(
      plain, {"-O0", "-g1", "-w", "-fsanitize=address,undefined", "-fno-sanitize=shift-base",
              "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
}

}  // namespace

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
    const platform::fs::path copy =
        scratch_ / "copy" /
        (platform::suits_compilers(path.filename()) ? path.filename() : "source");
    source_ = platform::to_utf8(copy);
    platform::create_folders(copy.parent_path());
    platform::create_file(copy, bytes);
    arguments_.insert(
        arguments_.end(),
        {"-iquote", path.has_parent_path() ? platform::to_utf8(path.parent_path()) : "."});
  }
  const bool is_c = kind == ProgramKind::C;
  // A contest with files does not define it, and programs open theirs under #ifndef.
  if (options.file_io.empty()) arguments_.emplace_back("-DONLINE_JUDGE");
  arguments_.insert(arguments_.end(),
                    {"-O2", "-x", is_c ? "c" : "c++", source_, "-x", "none", "-lm"});
  std::vector<std::string> own =
      split_words(platform::environment(is_c ? "CFLAGS" : "CXXFLAGS").value_or(""));
  own.insert(own.end(), options.compiler_flags.begin(), options.compiler_flags.end());
  // Only -Wextra asks every compiler, however old, for a missing break.
  if (!has_flag(with_arguments(compiler_, own), "-Werror"))
    arguments_.insert(arguments_.end(), {"-Wall", "-Wextra"});
  arguments_.insert(arguments_.end(), own.begin(), own.end());
}

RunResult Compilation::compile_to(const platform::Command& compile,
                                  const platform::fs::path& output) const {
  return run_tool(with_arguments(compile, {"-o", platform::to_utf8(output)}), scratch_, options_);
}

NativeProgram Compilation::program_at(const platform::fs::path& path) const {
  NativeProgram program{.command = {path, {}, compiler_.environment, {}},
                        .tool = compiler_.program};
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
  const bool is_chosen = has_flag(with_arguments(compiler_, arguments_), "-std=");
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
      !compile_to(with_sanitizers(plain), output).succeeded())
    return std::nullopt;
  return NativeProgram{{output,
                        {},
                        {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never",
                         "UBSAN_OPTIONS=print_stacktrace=1:color=never"},
                        {}},
                       true,
                       compiler_.program};
}

std::optional<NativeProgram> Compilation::build_forgiving() const {
  constexpr std::string_view kUnbuffered = R"(#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
static const bool unit_buffered = (std::cout << std::unitbuf, true);
#endif
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
)";
  const platform::fs::path helper =
      scratch_ / (kind_ == ProgramKind::C ? "unbuffered.c" : "unbuffered.cpp");
  platform::create_file(helper, kUnbuffered);
  const platform::fs::path output = scratch_ / "forgiving.exe";
  const platform::Command plain =
      with_arguments(succeeded_, {"-O0", "-w", platform::to_utf8(helper)});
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

std::optional<NativeProgram> Compilation::build_draft(std::string_view source,
                                                      std::string_view helper,
                                                      std::string& errors) {
  if (drafts_++ == 0) {
    const platform::fs::path folder = platform::to_path(options_.file).parent_path();
    // In C, the entries of a global table could not be chosen as the program starts.
    const bool as_cpp = kind_ == ProgramKind::Cpp || is_also_cpp();
    draft_flags_ = {"-x",
                    as_cpp ? "c++" : "c",
                    "-O0",
                    "-w",
                    "-pipe",
                    "-iquote",
                    folder.empty() ? "." : platform::to_utf8(folder)};
    if (as_cpp)
      draft_flags_.insert(draft_flags_.end(),
                          {"-fpermissive", "-Wno-narrowing", "-fno-threadsafe-statics"});
    if (as_cpp && !has_word(source, {"try", "throw"})) draft_flags_.emplace_back("-fno-exceptions");
    // Loading the library would be half of each run.
    if (kind_ == ProgramKind::Cpp)
      draft_flags_.insert(draft_flags_.end(), {"-static-libstdc++", "-static-libgcc"});
  }
  const auto path = [&](std::string_view name) {
    return scratch_ / formatted("draft-{}{}", drafts_, name);
  };
  platform::create_file(path("-source"), source);
  platform::create_file(path("-helper"), helper);
  const auto compile = [&] {
    platform::Command command =
        with_arguments(with_arguments(succeeded_, draft_flags_),
                       {platform::to_utf8(path("-source")), platform::to_utf8(path("-helper"))});
    std::erase(command.arguments, source_);
    return compile_to(command, path(".exe"));
  };
  RunResult result = compile();
  const bool lacks_static_library = contains(result.errors, "cannot find -l");
  const bool stopped_early = contains(result.errors, "-ferror-limit=");  // Clang
  if (lacks_static_library)
    std::erase_if(draft_flags_,
                  [](const std::string& flag) { return flag.starts_with("-static-"); });
  if (stopped_early) draft_flags_.emplace_back("-ferror-limit=0");
  if (lacks_static_library || stopped_early) result = compile();
  errors = std::move(result.errors);
  if (!result.succeeded()) return std::nullopt;
  return program_at(path(".exe"));
}

void Compilation::precompile(const platform::fs::path& folder) const {
  platform::Command command =
      command_for(has_flag(with_arguments(compiler_, arguments_), "-std=") ? "" : "14");
  std::replace(command.arguments.begin(), command.arguments.end(), std::string("c++"),
               std::string("c++-header"));
  command.arguments.emplace_back("-c");
  std::future<void> sanitized = std::async(std::launch::async, [&] {
    if (platform::toolchain().has_sanitizers)
      compile_to(with_sanitizers(command), folder / "sanitized");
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
