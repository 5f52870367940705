#include "page_compiler.h"

#include "javascript.h"
#include "page_executor.h"
#include "source/source_text.h"
#include "source/tape_macros.h"

namespace cirno::web {
namespace {

std::unique_ptr<Executor> executor_of(const val& built) {
  const val program = built["program"];
  return program.isUndefined() ? nullptr : std::make_unique<PageExecutor>(program);
}

}  // namespace

Build PageCompiler::build_as_generator() {
  val macros = val::array();
  for (const std::string& flag : tape_macros(code_only(source_, ProgramKind::Cpp)))
    macros.call<void>("push", flag);
  return build_with("buildGenerator", macros);
}

Build PageCompiler::build_with(const char* method, const val& argument) {
  const bool may_catch = has_word(code_only(source_, ProgramKind::Cpp), {"catch"});
  compilation_ = clang_.call<val>("compilation", file_, source_, may_catch);
  const val built = compilation_.call<val>(method, argument);
  const auto standard = built["standard"].as<std::string>();
  ProgramFacts facts{.file = file_,
                     .kind = standard == "c99" ? ProgramKind::C : ProgramKind::Cpp,
                     .bytes = source_,
                     .source = source_,
                     .compiler_output = built["messages"].as<std::string>(),
                     .is_emulated = true};
  facts.live_code = code_only(source_, facts.kind);
  facts.may_read_clock = names_the_clock(facts.live_code);
  std::unique_ptr<Executor> program = executor_of(built);
  if (!program) return {nullptr, std::move(facts)};
  if (facts.kind == ProgramKind::Cpp && standard != "c++14") facts.standard_needed = standard;
  if (is_worth_preprocessing(facts.live_code))
    facts.live_code =
        code_only(own_lines_in(compilation_.call<std::string>("preprocessed")), facts.kind);
  return {std::move(program), std::move(facts)};
}

std::unique_ptr<Executor> PageCompiler::build_with_sanitizers() {
  return executor_of(compilation_.call<val>("buildWithSanitizers"));
}

std::unique_ptr<Executor> PageCompiler::build_forgiving() {
  return executor_of(compilation_.call<val>("buildForgiving"));
}

DraftBuild PageCompiler::build_draft(std::string_view source, std::string_view helper) {
  const val built = compilation_.call<val>("buildDraft", std::string(source), std::string(helper));
  return {executor_of(built), built["messages"].as<std::string>()};
}

std::unique_ptr<Compiler> PageCompiler::for_source(std::string bytes,
                                                   bool /*needs_sanitizers*/) const {
  return std::make_unique<PageCompiler>(clang_, file_, std::move(bytes));
}

}  // namespace cirno::web
