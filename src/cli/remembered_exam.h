// A folder of reports remembers its exam, so that `grade --update` can set the same one again.
#pragma once

#include "cli/problem_choice.h"
#include "grade/class_record.h"

namespace cirno::cli {

struct EarlierRun {
  ClassRecord record;
  std::string text;  // of its file
};

// Throws Error if the folder remembers no exam.
EarlierRun read_earlier_run(const std::string& folder);

// Adds the options of that run, but for those that the coach has given again.
Arguments with_remembered_options(Arguments typed, const ClassRecord& record,
                                  const std::string& folder);

// Returns what a folder is to remember of this run, but for the students.
ClassRecord record_of_exam(const Arguments& arguments, const ChosenProblem& chosen,
                           const GradedClass& graded);

// Throws Error, and names what differs, unless marks on the two can be compared.
void require_same_exam(const ClassRecord& earlier, const ClassRecord& now,
                       const GradedClass& graded);

// Returns where a file of that run is now, as the folder may have been moved with it.
std::string place_now(const std::string& path, const ClassRecord& record,
                      const std::string& folder);
std::string absolute_name(const std::string& path);

}  // namespace cirno::cli
