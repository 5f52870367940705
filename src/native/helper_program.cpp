#include "native/helper_program.h"

#include "base/encoding.h"
#include "base/printable.h"
#include "base/strings.h"
#include "judge/complaint.h"
#include "native/build_cache.h"
#include "native/compilation.h"
#include "native/executable.h"
#include "native/generator_relay.h"
#include "native/native_compiler.h"
#include "native/own_files.h"
#include "native/python.h"
#include "native/tools.h"
#include "platform/system.h"
#include "source/source_text.h"
#include "source/tape_macros.h"

namespace cirno {

// The build puts the text of tape.h and tape.py behind these.
std::string_view tape_header();
std::string_view tape_script();

namespace {

std::string bytes_of_helper(const std::string& file) {
  return read_up_to(platform::open_input(file), kLongestSource);
}

// The key holds all that a build depends on, but for the system's own headers and libraries.
std::string key_of_build(const NativeOptions& options, ProgramKind kind, std::string_view recipe) {
  const platform::Command compiler = find_compiler(kind);
  std::error_code error;
  std::vector<std::string> parts = {
      std::string(recipe),
      options.file,
      options.file_io,
      std::to_string(options.stack_bytes),
      platform::to_utf8(platform::fs::canonical(compiler.program, error)),
      std::to_string(
          platform::fs::last_write_time(compiler.program, error).time_since_epoch().count()),
      joined(compiler.arguments, "\n"),
      joined(options.compiler_flags, "\n")};
  for (const char* variable : {"CXXFLAGS", "CFLAGS", "CPATH", "CPLUS_INCLUDE_PATH"})
    parts.push_back(platform::environment(variable).value_or(""));
  for (const platform::fs::path& place : places_of_own_files(options)) {
    if (platform::fs::is_regular_file(place, error))
      parts.push_back(platform::start_of_file(place, kLongestSource));
  }
  return joined(parts, std::string_view("\0", 1));
}

Error does_not_compile(const ProgramFacts& facts) {
  const std::string name = printable(facts.file);
  if (contains_any(facts.compiler_output,
                   {"testlib.h: No such file", "'testlib.h' file not found"}))
    return Error(tr("{} needs testlib.h; put that file beside it",
                    "{} 需要 testlib.h；请把这个文件放在它旁边", name));
  const Message why =
      facts.kind == ProgramKind::Python
          ? tr("{}", "{}", excerpt(replaced(facts.compiler_output, "\n", " "), 3 * kScreenWidth))
          : first_complaint_in(facts.compiler_output);
  return Error(tr("{} does not compile: {}", "{} 编译失败：{}", name, why));
}

}  // namespace

HelperProgram::HelperProgram(NativeOptions options, Role role)
    : options_(std::move(options)),
      role_(role),
      facts_{.file = options_.file, .kind = kind_of_program(options_.file)} {
  if (facts_.kind != ProgramKind::Executable) {
    facts_.bytes = bytes_of_helper(options_.file);
    facts_.source = platform::from_local_text(without_bom(facts_.bytes));
    facts_.live_code = code_only(facts_.source, facts_.kind);
  }
  // A trusted program may use the contest's files as hers does, or else the standard streams.
  const bool opens_files =
      facts_.kind == ProgramKind::Executable
          ? role <= Role::SanitizedTrusted && !options_.file_io.empty() &&
                contains(bytes_of_helper(options_.file), options_.file_io + ".in")
          : has_word(facts_.live_code, {"freopen", "fopen", "ifstream", "fstream", "open"});
  if (role > Role::SanitizedTrusted || !opens_files) options_.file_io.clear();
  options_.builds_ahead = false;
  options_.output_may_be_a_file = role == Role::Generator;
  executor_ = std::async(
      role == Role::SanitizedTrusted ? std::launch::deferred : std::launch::async,
      [this]() -> std::unique_ptr<Executor> {
        auto program = std::make_unique<NativeExecutor>(built(), options_, scratch_.path());
        if (role_ != Role::Generator || facts_.kind != ProgramKind::Python) return program;
        return std::make_unique<GeneratorRelay>(std::move(program), options_.jobs);
      });
}

Executor::BatchResult HelperProgram::run(const Batch& batch) {
  // Each thread needs a copy of the future to wait on.
  return std::shared_future(executor_).get()->run(batch);
}

NativeProgram HelperProgram::built() {
  if (facts_.kind == ProgramKind::C || facts_.kind == ProgramKind::Cpp) return compiled();
  ProgramFacts facts = facts_;
  if (facts_.kind == ProgramKind::Executable) {
    NativeProgram program = look_at_executable(options_.file, facts);
    if (!options_.sandbox) return program;
    platform::fs::copy_file(program.command.program, scratch_.path() / "helper.exe");
    program.command.program = scratch_.path() / "helper.exe";
    return program;
  }
  NativeOptions options = options_;
  if (options.sandbox) options.edited = facts_.bytes;
  std::optional<NativeProgram> program = check_python(options, scratch_.path(), facts);
  if (!program) throw does_not_compile(facts);
  if (role_ == Role::Generator) {
    std::vector<std::string>& arguments = program->command.arguments;
    arguments.insert(arguments.end() - 1, saved_as(scratch_.path() / "tape.py", tape_script()));
    // The order of a set of strings would otherwise differ from run to run.
    program->command.environment.emplace_back("PYTHONHASHSEED=0");
  }
  return std::move(*program);
}

// testlib has random numbers of its own, and forbids the library's.
std::vector<std::string> HelperProgram::tape_flags() const {
  if (role_ != Role::Generator || contains(facts_.source, "testlib.h")) return {};
  std::vector<std::string> flags = tape_macros(facts_.live_code);
  flags.insert(flags.end(), {"-include", saved_as(scratch_.path() / "tape.h", tape_header())});
  return flags;
}

NativeProgram HelperProgram::compiled() {
  if (is_utf16(facts_.bytes))
    throw Error(tr("{} is saved as UTF-16, which compilers do not read; save it as UTF-8",
                   "{} 是用 UTF-16 保存的，编译器无法读取；请另存为 UTF-8",
                   printable(facts_.file)));
  const bool is_sanitized = role_ == Role::SanitizedTrusted;
  const std::string key =
      key_of_build(options_, facts_.kind, formatted("{} {}", index(role_), tape_header()));
  if (const platform::fs::path path = scratch_.path() / "helper.exe"; fetch_build(key, path)) {
    const platform::Command compiler = find_compiler(facts_.kind);
    NativeProgram program{.command = {path, {}, compiler.environment}, .tool = compiler.program};
    if (is_sanitized ||
        has_flag(with_arguments(compiler, own_flags(options_, facts_.kind)), "-fsanitize="))
      allow_for_sanitizers(program);
    return program;
  }

  // Loading libraries would be half of each run. Both that flag and the tape are given up if the
  // source does not compile with them.
  std::vector<std::string> linking =
      is_sanitized ? sanitizer_flags() : std::vector<std::string>{"-static"};
  std::vector<std::string> tape = tape_flags();
  for (int attempt = 0;; ++attempt) {
    NativeOptions options = options_;
    options.sandbox.reset();
    for (const auto* flags : {&linking, &tape})
      options.compiler_flags.insert(options.compiler_flags.end(), flags->begin(), flags->end());
    const platform::fs::path folder = scratch_.path() / std::to_string(attempt);
    platform::fs::create_directory(folder);
    ProgramFacts facts = facts_;
    if (std::optional<NativeProgram> program =
            Compilation(options, facts_.kind, facts_.bytes, folder).build(facts)) {
      keep_build(key, program->command.program);
      return std::move(*program);
    }
    if (!is_sanitized && !linking.empty() &&
        contains_any(facts.compiler_output, {"cannot find -l", "-static"})) {
      linking.clear();
    } else if (std::exchange(tape, {}).empty()) {
      throw does_not_compile(facts);
    }
  }
}

}  // namespace cirno
