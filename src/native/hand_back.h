// A folder for each student, with her report and her small games.
#pragma once

#include "grade/student.h"
#include "platform/files.h"
#include "report/terminal_text.h"

namespace cirno {

class HandBack {
 public:
  // Files are written into `draft`, which is to become `folder`. `options` are those that a replay
  // needs, each after a space.
  HandBack(platform::fs::path draft, platform::fs::path folder,
           const std::vector<Student>& students, std::string options, TextStyle style);

  // Notes in `student` where the files will be. Safe for different students at once.
  void save(std::size_t number, Student& student, const Report* report) const;

 private:
  platform::fs::path draft_;
  platform::fs::path folder_;
  std::vector<platform::fs::path> names_;
  std::string options_;
  TextStyle style_;
};

}  // namespace cirno
