// A graded class, for the coach and for each student.
#pragma once

#include "base/terminal_text.h"
#include "grade/student.h"

namespace cirno {

inline constexpr Phrase kStudentTitle = {"student", "学生"};
inline constexpr Phrase kScoreTitle = {"score", "得分"};
inline constexpr Phrase kVerdictTitle = {"verdict", "结果"};
inline constexpr Phrase kFaultsTitle = {"faults", "错误"};

struct CommonMistake {
  const FaultLabel* example;  // the first student's
  std::vector<const Student*> students{};
  bool differs_by_student = false;  // its meaning does
};

// The most frequent first.
std::vector<CommonMistake> common_mistakes(const std::vector<Student>& students);

std::string fault_labels(const Student& student);
// Her obstacle and her notes.
Message remarks_on(const Student& student);

std::string class_text(const GradedClass& graded, Language language);

// What is handed back. It says nothing of the others. `report` is null if there is none.
std::string student_text(const Student& student, const Report* report, const TextStyle& style);

}  // namespace cirno
