#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "cli/command.h"
#include "cli/data_files.h"
#include "custom/custom_problem.h"
#include "native/helper_program.h"
#include "native/save.h"

namespace cirno::cli {

// The user's options choose the problem. This owns it, and the helpers that it runs.
class ChosenProblem {
 public:
  // A checker runs in the sandbox, if there is one.
  explicit ChosenProblem(const Arguments& arguments,
                         std::optional<platform::SandboxRules> sandbox = {});

  // Throws Error if the trusted program is wrong on a test, for which no student must be blamed.
  void check_trusted_on_tests() const;

  std::unique_ptr<Problem> problem;
  bool is_p7506 = false;
  Helper checker;
  std::optional<Exam> exam_of_data;
  std::vector<CaseSource> given;  // these are tried first
  JudgeLimits limits;
  ReplayWords replay;  // but for the command and the program

 private:
  Helper helper(const std::optional<std::string>& file, HelperProgram::Role role);
  Generator generator();
  void choose_games(std::optional<DataFolder>& data);
  void choose_custom(std::optional<DataFolder>& data);

  const Arguments& arguments_;
  std::optional<platform::SandboxRules> sandbox_;
  std::vector<std::unique_ptr<HelperProgram>> helpers_;
  Helper trusted_;
};

// Returns the name of --task, without any ending of a source.
std::optional<std::string> task_of(const Arguments& arguments);

}  // namespace cirno::cli
