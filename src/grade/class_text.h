// These functions tell the coach of a graded class, in words and in a table.
#pragma once

#include "base/terminal_text.h"
#include "grade/student.h"

namespace cirno {

inline constexpr Phrase kStudentTitle = {"student", "学生"};
inline constexpr Phrase kScoreTitle = {"score", "得分"};
inline constexpr Phrase kVerdictTitle = {"verdict", "结果"};
inline constexpr Phrase kFaultsTitle = {"faults", "错误"};

using Cells = std::vector<std::string>;

Message heading_of(const GradedClass& graded);

// Returns the titles, and then a row for each student. The last cell has a line for each fault.
std::vector<Cells> table_of(const GradedClass& graded, Language language);

// Returns her obstacle and her notes.
Message remarks_on(const Student& student);

// Says which files were not graded, and why. Each reason names at most so many.
Sheet skipped_files(const GradedClass& graded, std::size_t most_named);

std::string class_text(const GradedClass& graded, Language language);

}  // namespace cirno
