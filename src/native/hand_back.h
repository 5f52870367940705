// A folder for each student, with her report and her small cases.
#pragma once

#include <atomic>

#include "base/terminal_text.h"
#include "grade/student.h"
#include "native/save.h"
#include "platform/folders.h"

namespace cirno {

// Takes back what `save` noted, for files that will not appear.
void forget_files(Student& student);

class HandBack {
 public:
  // Each student's own file takes the place of the program in `replay`.
  HandBack(const platform::NewFolder& folder, const std::vector<Student>& students,
           ReplayWords replay, TextStyle style);

  // Notes in `student` where the files will be, or why they could not be written. Safe for
  // different students at once.
  void save(std::size_t number, Student& student, const Report* report);

  // Throws Error if anybody's files are missing, once those of the others are in place.
  void publish(std::vector<Student>& students) const;

 private:
  void write_files(std::size_t number, Student& student, const Report* report) const;

  const platform::NewFolder& folder_;
  std::vector<platform::fs::path> names_;
  ReplayWords replay_;
  TextStyle style_;
  std::atomic<std::size_t> failures_ = 0;
};

}  // namespace cirno
