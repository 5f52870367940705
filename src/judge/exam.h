// An exam lists the cases that a program is scored on, and what each is worth.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "judge/compiler.h"
#include "judge/trial.h"

namespace cirno {

inline constexpr int kFullScore = 100;

// Points may have a fraction. They are cut to hundredths, as on Hydro, and only to be shown.
double as_shown(double points);
// Whole points have no decimal point.
std::string points_text(double points);

struct ExamCase {
  std::string input;     // the file's name, within the data
  std::string output{};  // empty if no config names it
  double points = 0;     // in a subtask that is scored by the sum or the maximum
  JudgeLimits limits{};
  CaseSource load{};
};

// A subtask's points go for all of its cases, for each, for the best, or in proportion and rounded
// down.
enum class ScoredBy : std::uint8_t { Min, Sum, Max, Share };

struct ExamSubtask {
  int id = 1;
  double points = 0;  // the most that it can give
  ScoredBy rule = ScoredBy::Min;
  std::vector<ExamCase> cases{};
  std::vector<int> needs{};  // subtasks without which it gives nothing
  bool can_block = true;     // whether failing it counts against those that need it
  bool is_promised = true;   // false if the user has said that she leaves it out
};

// This says what the limits are multiplied by, for one language.
struct Rates {
  double time = 1;
  double memory = 1;

  JudgeLimits applied_to(JudgeLimits limits) const;
};

struct Exam {
  std::vector<ExamSubtask> subtasks{};
  std::string file_io{};  // NAME, if its config asks for NAME.in and NAME.out
  std::string checker{};  // the file that its config names as a testlib checker
  std::array<Rates, index(ProgramKind::Executable) + 1> rates{};  // by ProgramKind

  std::size_t cases() const;
  double points() const;
  // Returns the most generous of any case.
  JudgeLimits widest_limits() const;
};

// Returns one subtask, in which each case counts the same. Its cases cannot be loaded yet.
Exam exam_of_files(const std::vector<std::string>& inputs);

}  // namespace cirno
