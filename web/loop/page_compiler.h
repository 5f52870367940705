// Builds her source with the Clang that runs in the page.
#pragma once

#include <emscripten/val.h>

#include <utility>

#include "judge/compiler.h"

namespace cirno::web {

class PageCompiler final : public Compiler {
 public:
  // `clang` is a Clang of src/toolchain/clang.ts. The source is in UTF-8.
  PageCompiler(emscripten::val clang, std::string file, std::string source)
      : clang_(std::move(clang)), file_(std::move(file)), source_(std::move(source)) {}

  // A generator then draws its random numbers from a tape, unless it does not compile that way.
  Build build_as_generator();
  Build build() override { return build_with("build", emscripten::val::undefined()); }
  std::unique_ptr<Executor> build_with_sanitizers() override;
  std::unique_ptr<Executor> build_forgiving() override;
  DraftBuild build_draft(std::string_view source, std::string_view helper) override;
  std::unique_ptr<Compiler> for_source(std::string bytes, bool needs_sanitizers) const override;

 private:
  Build build_with(const char* method, const emscripten::val& argument);

  emscripten::val clang_;
  std::string file_;
  std::string source_;
  emscripten::val compilation_ = emscripten::val::undefined();
};

}  // namespace cirno::web
