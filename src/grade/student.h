// A student is one row of a class: what she handed in, her marks, and her faults in a word each.
#pragma once

#include <map>

#include "base/term.h"
#include "judge/marks.h"
#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

// An example is a case that shows a fault, if it is small enough for a blackboard.
struct Example {
  std::string input{};
  std::string answer{};
  std::size_t wrong_line = 0;  // 0 if she printed none
  std::string printed{};       // in that line
};

struct FaultLabel {
  std::string label;  // an id where there is one; alike for students with the same mistake
  Message meaning;    // it may tell of this student's program alone
  Verdict verdict = Verdict::WA;
  bool is_misreading = false;
  std::vector<std::size_t> source_lines{};
  std::string input{};  // where its case is saved within her folder, if it is
  Example example{};
  std::string code{};  // the line at fault, without its comment, if the evidence is strong
};

struct Obstacle {
  std::string id;  // public: JSON carries it
  Message what;
};

// A submission is the one source of hers that is graded.
struct Submission {
  std::string file_name{};  // its ending tells the language
  std::string bytes{};      // they are remembered only until she is graded
  std::uint64_t fingerprint = 0;
  std::vector<std::uint64_t> replaced{};  // those of her earlier sources
};

struct Student {
  std::string name;
  std::vector<std::string> sources{};  // as the coach knows them; she is graded if there is one
  std::optional<Obstacle> obstacle{};  // to grading her, or to telling her faults
  Submission submission{};
  std::optional<Marks> marks{};
  std::vector<FaultLabel> faults{};
  std::vector<Message> notes{};
  bool fails_further_case = false;  // though she passes the whole exam
  std::string version_of{};         // the plainest name that is probably the same student's
  std::string folder{};             // of her files, within the class's, if they are saved
  std::uint64_t folder_fingerprint = 0;
};

// This is a file that came with the class and was not graded.
struct SkippedFile {
  std::string file;
  Obstacle reason;
};

struct GradedClass {
  Exam exam;
  std::string data{};  // the coach's folder; empty for the suite
  std::uint64_t seed = 0;
  bool had_sandbox = true;
  std::vector<Student> students{};
  std::vector<SkippedFile> skipped{};
  std::string folder{};  // of the reports, if there is one
  Message opening{};     // it says which problem this is, unless it is P7506
  std::vector<Term> terms{};
  // These say what is known of the strength of the coach's data.
  Sheet on_data{};
  std::map<std::string, std::vector<std::string>> data_gaps{};
};

// Fills in her marks, and then her faults and notes. The report is that of `stress`, without a
// score. The cases of `options.given` are no part of the exam, and are tried whatever her marks.
Report grade_student(Student& student, const Problem& problem, Compiler& compiler, const Exam& exam,
                     StressOptions options);

}  // namespace cirno
