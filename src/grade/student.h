// A student is one row of a class: what she handed in, her marks, and her faults in a word each.
#pragma once

#include "judge/marks.h"
#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

struct FaultLabel {
  std::string label;  // an id where there is one; alike for students with the same mistake
  Message meaning;    // it may tell of this student's program alone
  Verdict verdict;
  bool is_misreading = false;
  std::vector<std::size_t> source_lines{};
  std::string input{};  // where its case is saved, if it is
};

struct Obstacle {
  std::string_view id;  // public: JSON carries it
  Message what;
};

struct Student {
  std::string name;
  std::vector<std::string> sources{};  // she is graded only if there is exactly one
  std::optional<Obstacle> obstacle{};  // to grading her, or to telling her faults
  std::optional<Marks> marks{};
  std::vector<FaultLabel> faults{};
  std::vector<Message> notes{};
  std::string report{};  // where it is saved, if it is
};

struct GradedClass {
  Exam exam;
  std::string data{};  // the coach's folder; empty for the suite
  std::uint64_t seed = 0;
  bool had_sandbox = true;
  std::vector<Student> students{};
  Message opening{};  // it says which problem this is, unless it is P7506
};

// Fills in her marks, and then her faults and notes. The report is that of `stress`, without a
// score.
Report grade_student(Student& student, const Problem& problem, Compiler& compiler, const Exam& exam,
                     StressOptions options);

}  // namespace cirno
