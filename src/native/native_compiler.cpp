#include "native/native_compiler.h"

#include <algorithm>

#include "native/tools.h"
#include "platform/system.h"
#include "platform/toolchain.h"
#include "text/card_names.h"
#include "text/printable.h"

namespace cirno {
namespace {

namespace fs = platform::fs;

constexpr std::size_t kLongestSource = std::size_t{16} << 20;

struct Built {
  std::optional<platform::Command> program;
  std::string errors{};
  std::optional<platform::Command> compile{};
  std::optional<std::string> standard_needed{};
};

platform::Command with_arguments(platform::Command command, const std::vector<std::string>& more) {
  command.arguments.insert(command.arguments.end(), more.begin(), more.end());
  return command;
}

RunResult compile_to(const platform::Command& compile, const fs::path& output) {
  return run_tool(with_arguments(compile, {"-o", platform::to_utf8(output)}), output.parent_path());
}

std::string errors_of(const RunResult& result) {
  return result.ending == RunEnding::Exited ? result.errors + result.output : result.errors;
}

bool rejects_flag(const RunResult& result, const std::string& flag) {
  const std::string first_line = result.errors.substr(0, result.errors.find('\n'));
  return first_line.find(flag) != first_line.npos;
}

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
  for (std::size_t at = 0; (at = text.find(old, at)) != text.npos; at += fresh.size()) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

class Compilation {
 public:
  Compilation(const std::string& file, std::string_view text, SourceKind kind,
              const std::vector<std::string>& flags, std::size_t stack_bytes,
              const fs::path& scratch)
      : compiler_(find_compiler(kind)), kind_(kind), file_(file), output_(scratch / "program.exe") {
    // To a compiler, '-' starts an option and '@' a file of options.
    std::string source = file.starts_with('-') || file.starts_with('@') ? "./" + file : file;
    arguments_ = platform::link_flags(stack_bytes);
    if (const fs::path path = platform::to_path(source); !platform::suits_compilers(path)) {
      source = copy_ = platform::to_utf8(scratch / "source");
      platform::create_file(platform::to_path(copy_), text);
      const std::string own_headers =
          path.has_parent_path() ? platform::to_utf8(path.parent_path()) : ".";
      arguments_.insert(arguments_.end(), {"-iquote", own_headers});
    }
    arguments_.insert(arguments_.end(),
                      {"-O2", "-DONLINE_JUDGE", "-x", kind == SourceKind::C ? "c" : "c++", source,
                       "-x", "none", "-lm"});
    const std::vector<std::string> from_environment = split_words(
        platform::environment(kind == SourceKind::C ? "CFLAGS" : "CXXFLAGS").value_or(""));
    arguments_.insert(arguments_.end(), from_environment.begin(), from_environment.end());
    arguments_.insert(arguments_.end(), flags.begin(), flags.end());
  }

  // C++14 first, as on the judge; an old compiler knows it by another name or not at all. A source
  // that fails may be meant for a newer standard, which the judge offers too.
  Built run() {
    const platform::Command plain = with_arguments(compiler_, arguments_);
    const auto sets_standard = [](const std::string& word) { return word.starts_with("-std="); };
    if (kind_ == SourceKind::C ||
        std::any_of(plain.arguments.begin(), plain.arguments.end(), sets_standard)) {
      return attempt({""}).first;
    }
    Built build = attempt({"14", "1y", "11", "0x", ""}).first;
    if (build.program || gave_up_) return build;
    auto [newer, standard] = attempt({"20", "17"});
    if (!newer.program) return build;
    newer.standard_needed = "c++" + standard;
    return newer;
  }

 private:
  // With the first standard that the compiler knows.
  std::pair<Built, std::string> attempt(const std::vector<std::string>& standards) {
    for (const std::string& standard : standards) {
      const std::string flag = formatted("-std={}{}", platform::toolchain().dialect, standard);
      const platform::Command compile = with_arguments(
          standard.empty() ? compiler_ : with_arguments(compiler_, {flag}), arguments_);
      const RunResult result = compile_to(compile, output_);
      if (result.succeeded())
        return {{platform::Command{output_, {}, compiler_.environment, {}}, "", compile}, standard};
      gave_up_ = result.ending != RunEnding::Exited;
      if (standard.empty() || !rejects_flag(result, flag)) {
        const std::string errors = errors_of(result);
        return {{{}, copy_.empty() ? errors : replaced(errors, copy_, file_)}, standard};
      }
    }
    return {};
  }

  platform::Command compiler_;
  SourceKind kind_;
  std::string file_;
  std::string copy_;  // compiled in its place, if the compiler might not open it
  fs::path output_;
  std::vector<std::string> arguments_;
  bool gave_up_ = false;  // ran out of time or memory
};

// The check prints the interpreter's real path: what PATH finds is often a slow wrapper.
Built check_python(const fs::path& script, const fs::path& scratch) {
  constexpr const char* kCheck =
      "import sys, traceback\n"
      "sys.stdout.buffer.write(sys.executable.encode('utf-8'))\n"
      "try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
      "except Exception as error: sys.exit(''.join(traceback.format_exception_only(type(error), "
      "error)))\n";
  for (const char* name : {"python3", "python", "py"}) {
    const std::optional<fs::path> python = platform::find_program(name);
    if (!python) continue;
    const RunResult result =
        run_tool({*python, {"-I", "-c", kCheck, platform::to_utf8(script)}, {}, {}}, scratch);
    if (result.output.empty()) continue;
    if (!result.succeeded()) return {{}, result.errors};
    return {platform::Command{
        platform::to_path(result.output), {"-B", platform::to_utf8(script)}, {}, {}}};
  }
  throw Error(tr("Python 3 was not found on PATH", "在 PATH 中找不到 Python 3"));
}

}  // namespace

std::unique_ptr<Executor> NativeCompiler::executor_for(NativeProgram program) const {
  return std::make_unique<NativeExecutor>(std::move(program), options_.jobs, scratch_.path());
}

Build NativeCompiler::build() {
  const std::string& file = options_.file;
  const fs::path path = platform::to_path(file);
  std::string ending = platform::to_utf8(path.extension());
  const bool is_c = ending == ".c";
  std::transform(ending.begin(), ending.end(), ending.begin(), to_upper);
  const bool is_cpp =
      ending == ".CPP" || ending == ".CC" || ending == ".CXX" || ending == ".C++" || ending == ".C";
  if (!is_cpp && ending != ".PY") {
    if (const auto program = platform::find_program(platform::to_utf8(fs::absolute(path))))
      return {executor_for({{*program, {}, environment_for_executables(), {}}}),
              {.file = file, .has_small_stack = platform::toolchain().links_small_stack}};
    read_up_to(platform::open_input(platform::to_utf8(path.has_parent_path() ? path : "." / path)),
               0);  // for its error
    throw Error(tr("'{}' is not executable, and does not end in .cpp, .cc, .cxx, .c or .py",
                   "'{}' 不是可执行文件，扩展名也不是 .cpp、.cc、.cxx、.c 或 .py",
                   printable(file)));
  }
  std::string source = read_up_to(platform::open_input(file), kLongestSource);
  Built built = is_cpp ? Compilation(file, source, is_c ? SourceKind::C : SourceKind::Cpp,
                                     options_.compiler_flags, options_.stack_bytes, scratch_.path())
                             .run()
                       : check_python(fs::absolute(path), scratch_.path());
  compile_ = std::move(built.compile);
  return {built.program ? executor_for({*built.program}) : nullptr,
          {file, std::move(source), std::move(built.errors), std::move(built.standard_needed)}};
}

std::unique_ptr<Executor> NativeCompiler::build_with_sanitizers() {
  if (!compile_ || !platform::toolchain().has_sanitizers) return nullptr;
  const fs::path output = scratch_.path() / "sanitized.exe";
  const platform::Command compile =
      with_arguments(*compile_, {"-O0", "-g", "-fsanitize=address,undefined",
                                 "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
  if (!compile_to(compile, output).succeeded()) return nullptr;
  return executor_for({{output,
                        {},
                        {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never",
                         "UBSAN_OPTIONS=print_stacktrace=1:color=never"},
                        {}},
                       true});
}

}  // namespace cirno
