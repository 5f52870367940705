// The cases that a class is judged on, and what each is worth.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "judge/trial.h"

namespace cirno {

inline constexpr int kFullScore = 100;

struct ExamCase {
  std::string input;     // the file's name, within the data
  std::string output{};  // empty if no config names it
  int weight = 1;        // its share of a subtask that is scored by the sum
  JudgeLimits limits{};
  std::shared_ptr<const Game> game{};  // several subtasks may have it
};

// A subtask's points go for all of its cases, for each, or for any.
enum class ScoredBy : std::uint8_t { Min, Sum, Max };

struct ExamSubtask {
  int id = 1;
  int points = 0;
  ScoredBy rule = ScoredBy::Min;
  std::vector<ExamCase> cases{};
  std::vector<int> needs{};  // earlier subtasks, without which it gives nothing
};

struct Exam {
  std::vector<ExamSubtask> subtasks;
  std::string file_io{};  // NAME, if its config asks for NAME.in and NAME.out

  std::size_t cases() const;
  int points() const;
  // The most generous of any case.
  JudgeLimits widest_limits() const;
};

Exam exam_of_suite(std::uint64_t seed);

// One subtask, in which each case counts the same. It has no games yet.
Exam exam_of_files(const std::vector<std::string>& inputs);

}  // namespace cirno
