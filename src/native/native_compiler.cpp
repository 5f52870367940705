#include "native/native_compiler.h"

#include "base/encoding.h"
#include "base/printable.h"
#include "native/confinement.h"
#include "native/executable.h"
#include "native/python.h"
#include "native/tools.h"
#include "platform/folders.h"
#include "platform/system.h"
#include "platform/toolchain.h"
#include "source/source_text.h"

namespace cirno {

ProgramKind kind_of_program(const std::string& file) {
  const platform::fs::path path = platform::to_path(file);
  // To a compiler, only a small .c is C.
  if (path.extension() == ".c") return ProgramKind::C;
  const std::string ending = platform::ending_of(path);
  if (ending == ".py") return ProgramKind::Python;
  const bool is_cpp =
      ending == ".cpp" || ending == ".cc" || ending == ".cxx" || ending == ".c++" || ending == ".c";
  return is_cpp ? ProgramKind::Cpp : ProgramKind::Executable;
}

std::unique_ptr<Executor> NativeCompiler::executor_for(std::optional<NativeProgram> program) const {
  if (!program) return nullptr;
  return std::make_unique<NativeExecutor>(std::move(*program), options_, scratch_.path());
}

Build NativeCompiler::build() {
  ProgramFacts facts{
      .file = options_.file, .kind = kind_of_program(options_.file), .file_io = options_.file_io};
  const bool is_executable = facts.kind == ProgramKind::Executable;
  if (const auto cap = platform::stack_cap(is_executable); cap && *cap < options_.stack_bytes)
    facts.stack_cap = cap;
  std::optional<NativeProgram> program =
      is_executable ? look_at_executable(options_.file, facts) : build_source(facts);
  return {executor_for(std::move(program)), std::move(facts)};
}

std::optional<NativeProgram> NativeCompiler::build_source(ProgramFacts& facts) {
  facts.bytes = options_.edited ? *options_.edited
                                : read_up_to(platform::open_input(options_.file), kLongestSource);
  const std::string& bytes = facts.bytes;
  if (bytes.size() > kLongestSource) {
    throw Error(tr("'{}' is past Cirno's limit of {} MiB for a source",
                   "'{}' 超过了 Cirno 对源文件的上限 {} MiB", printable(options_.file),
                   kLongestSource >> 20));
  }
  facts.encoding = is_utf16(bytes)  ? SourceEncoding::Utf16
                   : is_utf8(bytes) ? SourceEncoding::Utf8
                                    : SourceEncoding::Other;
  if (facts.encoding == SourceEncoding::Utf16) return std::nullopt;
  facts.source = platform::from_local_text(without_bom(bytes));
  facts.live_code = code_only(facts.source, facts.kind);
  facts.may_read_clock = names_the_clock(facts.live_code);
  if (facts.kind == ProgramKind::Python) {
    std::optional<NativeProgram> program = check_python(options_, scratch_.path(), facts);
    if (program) interpreter_ = program->tool;
    return program;
  }

  if (!platform::allows_programs(scratch_.path())) {
    throw Error(
        tr("the folder for temporary files, '{}', is mounted noexec, so a program built there "
           "cannot run; set TMPDIR to another folder",
           "临时文件夹 '{}' 是以 noexec 方式挂载的，编译出的程序无法运行；请把环境变量 TMPDIR "
           "设为别的文件夹",
           platform::printable_name(scratch_.path().parent_path())));
  }
  std::optional<NativeProgram> program =
      compilation_.emplace(options_, facts.kind, bytes, scratch_.path()).build(facts);
  if (!program) return std::nullopt;
  if (is_worth_preprocessing(facts.live_code))
    facts.live_code = code_only(compilation_->preprocessed().value_or(""), facts.kind);
  return program;
}

std::unique_ptr<Executor> NativeCompiler::build_forgiving() {
  return compilation_ ? executor_for(compilation_->build_forgiving()) : nullptr;
}

const std::string& NativeCompiler::confinement() const {
  const std::lock_guard lock(confinement_mutex_);
  if (confinement_.empty())
    confinement_ = tested_confinement(options_, kind_of_program(options_.file));
  return confinement_;
}

std::unique_ptr<Executor> NativeCompiler::python_draft(std::string_view source,
                                                       std::string_view helper) {
  const platform::fs::path folder = scratch_.path() / formatted("draft-{}", ++python_drafts_);
  saved_as(folder / "helper", helper);
  NativeProgram program = confined_python(interpreter_, options_, confinement(), folder / "helper");
  program.command.arguments.push_back(saved_as(folder / "source", source));
  NativeOptions on_streams = options_;
  on_streams.file_io.clear();
  // Each has a folder of its own, since its runs leave files there.
  return std::make_unique<NativeExecutor>(std::move(program), std::move(on_streams), folder);
}

DraftBuild NativeCompiler::build_draft(std::string_view source, std::string_view helper) {
  if (!interpreter_.empty()) return {python_draft(source, helper), ""};
  auto [program, result] = compilation_->build_draft(source, helper, confinement());
  return {executor_for(std::move(program)), std::move(result.errors),
          result.ending != RunEnding::Exited};
}

NativeOptions NativeCompiler::options_for_copy(std::string bytes, bool needs_sanitizers) const {
  NativeOptions options = options_;
  options.edited = std::move(bytes);
  options.confinement = confinement();
  options.builds_ahead = needs_sanitizers;
  return options;
}

std::unique_ptr<Compiler> NativeCompiler::for_source(std::string bytes,
                                                     bool needs_sanitizers) const {
  return std::make_unique<NativeCompiler>(options_for_copy(std::move(bytes), needs_sanitizers));
}

std::unique_ptr<Compiler> NativeCompiler::sanitizing(const std::string& bytes) const {
  NativeOptions options = options_for_copy(bytes, false);
  for (std::string& flag : sanitizer_flags()) options.compiler_flags.push_back(std::move(flag));
  return std::make_unique<NativeCompiler>(std::move(options));
}

std::unique_ptr<Executor> NativeCompiler::build_with_sanitizers() {
  return compilation_ ? executor_for(compilation_->build_with_sanitizers()) : nullptr;
}

}  // namespace cirno
