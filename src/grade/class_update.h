// These functions bring late and corrected work into a class that has been graded.
#pragma once

#include <span>
#include <vector>

#include "grade/student.h"

namespace cirno {

inline constexpr std::string_view kInterruptedId = "interrupted";

// Says whether Ctrl-C has left her marks or her faults unfinished.
inline bool is_cut_short(const Student& student) {
  return student.obstacle && student.obstacle->id == kInterruptedId;
}

// Returns who has to be graded: the arrivals that are new or have changed, those whose source is
// among the `insisted`, and whom an earlier run left unfinished. Each keeps her name and her
// folder.
std::vector<Student> students_due(const std::vector<Student>& earlier,
                                  std::vector<Student> arrivals,
                                  std::span<const std::string> insisted);

// Says whether her new row is to stand in the class. Marks are never given up for none.
bool takes_a_row(const Student& fresh, const std::vector<Student>& earlier);

// Adds or replaces each of `graded`, and says what it did.
Sheet merge_into(std::vector<Student>& all, std::vector<Student> graded);

}  // namespace cirno
