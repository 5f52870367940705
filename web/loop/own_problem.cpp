#include "own_problem.h"

#include <algorithm>

#include "base/printable.h"
#include "javascript.h"
#include "judge/complaint.h"
#include "page_compiler.h"

namespace cirno::web {
namespace {

void add_tests(CustomSetup& setup, const val& tests) {
  std::vector<Case> cases;
  std::vector<std::string> names;
  for (const val& test : emscripten::vecFromJSArray<val>(tests)) {
    names.push_back(test["name"].as<std::string>());
    cases.push_back({test["input"].as<std::string>(), test["answer"].as<std::string>(),
                     Origin::Exam, names.back()});
  }
  if (cases.empty()) return;
  setup.data = "tests";
  setup.exam = exam_of_files(names);
  std::multimap<std::size_t, CaseSource> by_size;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const auto test = std::make_shared<const Case>(std::move(cases[i]));
    by_size.emplace(
        test->input.size(), setup.exam.subtasks.front().cases[i].load = [test] { return *test; });
  }
  for (const auto& [size, source] : by_size) setup.tests.push_back(source);
}

}  // namespace

OwnProblem::OwnProblem(const val& clang, const val& given) {
  const auto helper = [&](const val& source, bool is_generator) -> Helper {
    const auto file = source["file"].as<std::string>();
    PageCompiler compiler(clang, file, source["source"].as<std::string>());
    Build build = is_generator ? compiler.build_as_generator() : compiler.build();
    if (!build.program)
      throw Error(tr("{} does not compile: {}", "{} 编译失败：{}", printable(file),
                     first_complaint_in(build.facts.compiler_output)));
    return {file, helpers_.emplace_back(std::move(build.program)).get()};
  };
  CustomSetup setup;
  if (!given["eps"].isUndefined()) setup.eps = given["eps"].as<double>();
  if (const val helpers = given["helpers"]; !helpers.isUndefined()) {
    setup.generator = {helper(helpers["generator"], true)};
    setup.trusted = helper(helpers["trusted"], false);
  }
  add_tests(setup, given["tests"]);
  tests_ = setup.tests.size();
  problem_.emplace(std::move(setup), JudgeLimits());
}

}  // namespace cirno::web
