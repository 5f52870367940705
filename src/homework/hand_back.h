#pragma once

#include <atomic>
#include <map>

#include "base/terminal_text.h"
#include "grade/student.h"
#include "native/save.h"
#include "platform/folders.h"

namespace cirno {

// Takes back what `save` noted, for files that will not appear.
void forget_files(Student& student);

// This writes the folder of reports: one for each student, with her report and her small cases, and
// the files of the whole class beside them.
class HandBack {
 public:
  // A student who has a folder already keeps its name, which is taken from her until she is saved.
  // Each student's own file takes the place of the program in `replay`.
  HandBack(const platform::NewFolder& folder, std::vector<Student>& students, ReplayWords replay,
           TextStyle style);

  // Notes in `student` where the files will be, or why they could not be written. Safe for
  // different students at once.
  void save(std::size_t number, Student& student, const Report* report);

  // An update replaces her folder. If the coach has changed that, this keeps a copy and says so.
  std::optional<Message> keep_if_changed(const Student& earlier) const;

  // The files are the class's, by name. Throws Error, and changes nothing, if that cannot be done.
  void publish(const std::map<std::string, std::string>& files) const;
  // Throws Error if anybody's files are missing.
  void check_that_all_are_saved() const;

 private:
  void write_files(std::size_t number, Student& student, const Report* report) const;

  const platform::NewFolder& folder_;
  std::vector<platform::fs::path> names_;
  ReplayWords replay_;
  TextStyle style_;
  std::atomic<std::size_t> failures_ = 0;
};

}  // namespace cirno
