#include "stress/build.h"

#include <algorithm>

#include "os/platform.h"
#include "os/toolchain.h"
#include "text/card_names.h"
#include "text/printable.h"

namespace cirno::stress {
namespace {

namespace fs = os::fs;

constexpr std::size_t kLongestSource = std::size_t{16} << 20;

process::Command with_arguments(process::Command command, const std::vector<std::string>& more) {
  command.arguments.insert(command.arguments.end(), more.begin(), more.end());
  return command;
}

process::Result compile_to(const process::Command& compile, const fs::path& output) {
  return run_tool(with_arguments(compile, {"-o", os::to_utf8(output)}), output.parent_path());
}

std::string errors_of(const process::Result& result) {
  return result.ending == process::Ending::Exited ? result.errors + result.output : result.errors;
}

bool rejects_flag(const process::Result& result, const std::string& flag) {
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
    arguments_ = os::link_flags(stack_bytes);
    if (const fs::path path = os::to_path(source); !os::suits_compilers(path)) {
      source = copy_ = os::to_utf8(scratch / "source");
      os::create_file(os::to_path(copy_), text);
      const std::string own_headers =
          path.has_parent_path() ? os::to_utf8(path.parent_path()) : ".";
      arguments_.insert(arguments_.end(), {"-iquote", own_headers});
    }
    arguments_.insert(arguments_.end(),
                      {"-O2", "-DONLINE_JUDGE", "-x", kind == SourceKind::C ? "c" : "c++", source,
                       "-x", "none", "-lm"});
    const std::vector<std::string> from_environment =
        split_words(os::environment(kind == SourceKind::C ? "CFLAGS" : "CXXFLAGS").value_or(""));
    arguments_.insert(arguments_.end(), from_environment.begin(), from_environment.end());
    arguments_.insert(arguments_.end(), flags.begin(), flags.end());
  }

  // C++14 first, as on the judge; an old compiler knows it by another name or not at all. A source
  // that fails may be meant for a newer standard, which the judge offers too.
  Build run() {
    const process::Command plain = with_arguments(compiler_, arguments_);
    const auto sets_standard = [](const std::string& word) { return word.starts_with("-std="); };
    if (kind_ == SourceKind::C ||
        std::any_of(plain.arguments.begin(), plain.arguments.end(), sets_standard)) {
      return attempt({""}).first;
    }
    Build build = attempt({"14", "1y", "11", "0x", ""}).first;
    if (build.program || gave_up_) return build;
    auto [newer, standard] = attempt({"20", "17"});
    if (!newer.program) return build;
    newer.program->newer_standard = "c++" + standard;
    return newer;
  }

 private:
  // With the first standard that the compiler knows.
  std::pair<Build, std::string> attempt(const std::vector<std::string>& standards) {
    for (const std::string& standard : standards) {
      const std::string flag = fmt::format("-std={}{}", os::toolchain().dialect, standard);
      const process::Command compile = with_arguments(
          standard.empty() ? compiler_ : with_arguments(compiler_, {flag}), arguments_);
      const process::Result result = compile_to(compile, output_);
      if (succeeded(result))
        return {{Program{{output_, {}, compiler_.environment, {}}, "", compile, {}}, ""}, standard};
      gave_up_ = result.ending != process::Ending::Exited;
      if (standard.empty() || !rejects_flag(result, flag)) {
        const std::string errors = errors_of(result);
        return {{{}, copy_.empty() ? errors : replaced(errors, copy_, file_)}, standard};
      }
    }
    return {};
  }

  process::Command compiler_;
  SourceKind kind_;
  std::string file_;
  std::string copy_;  // compiled in its place, if the compiler might not open it
  fs::path output_;
  std::vector<std::string> arguments_;
  bool gave_up_ = false;  // ran out of time or memory
};

// The check prints the interpreter's real path: what PATH finds is often a slow wrapper.
Build check_python(const fs::path& script, const fs::path& scratch) {
  constexpr const char* kCheck =
      "import sys, traceback\n"
      "sys.stdout.buffer.write(sys.executable.encode('utf-8'))\n"
      "try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
      "except Exception as error: sys.exit(''.join(traceback.format_exception_only(type(error), "
      "error)))\n";
  for (const char* name : {"python3", "python", "py"}) {
    const std::optional<fs::path> python = process::find_program(name);
    if (!python) continue;
    const process::Result result =
        run_tool({*python, {"-I", "-c", kCheck, os::to_utf8(script)}, {}, {}}, scratch);
    if (result.output.empty()) continue;
    if (!succeeded(result)) return {{}, result.errors};
    return {Program{{os::to_path(result.output), {"-B", os::to_utf8(script)}, {}, {}}, "", {}, {}},
            ""};
  }
  throw Error(tr("Python 3 was not found on PATH", "在 PATH 中找不到 Python 3"));
}

}  // namespace

Build build(const std::string& file, const std::vector<std::string>& flags, std::size_t stack_bytes,
            const fs::path& scratch) {
  const fs::path path = os::to_path(file);
  std::string ending = os::to_utf8(path.extension());
  const bool is_c = ending == ".c";
  std::transform(ending.begin(), ending.end(), ending.begin(), to_upper);
  const bool is_cpp =
      ending == ".CPP" || ending == ".CC" || ending == ".CXX" || ending == ".C++" || ending == ".C";
  if (!is_cpp && ending != ".PY") {
    if (const auto program = process::find_program(os::to_utf8(fs::absolute(path))))
      return {Program{{*program, {}, environment_for_executables(), {}}, "", {}, {}}, ""};
    read_up_to(os::open_input(os::to_utf8(path.has_parent_path() ? path : "." / path)),
               0);  // for its error
    throw Error(tr("'{}' is not executable, and does not end in .cpp, .cc, .cxx, .c or .py",
                   "'{}' 不是可执行文件，扩展名也不是 .cpp、.cc、.cxx、.c 或 .py",
                   printable(file)));
  }
  std::string source = read_up_to(os::open_input(file), kLongestSource);
  Build built = is_cpp ? Compilation(file, source, is_c ? SourceKind::C : SourceKind::Cpp, flags,
                                     stack_bytes, scratch)
                             .run()
                       : check_python(fs::absolute(path), scratch);
  if (built.program) built.program->source = std::move(source);
  return built;
}

std::optional<process::Command> rebuild(const Program& program,
                                        const std::vector<std::string>& flags,
                                        const fs::path& scratch) {
  const fs::path output = scratch / "rebuilt.exe";
  if (!program.compile || !succeeded(compile_to(with_arguments(*program.compile, flags), output)))
    return std::nullopt;
  return process::Command{output, {}, {}, {}};
}

}  // namespace cirno::stress
