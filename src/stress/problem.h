#pragma once

#include <memory>
#include <vector>

#include "judge/exam.h"
#include "repair/vocabulary.h"
#include "stress/fault.h"

namespace cirno {

struct Session;

struct ProblemFacts {
  std::string_view id{};           // public: JSON carries it
  Phrase unit = {"case", "数据"};  // reports call one input by this word
  Message opening{};               // it says where the cases and their answers come from
  bool has_fresh_cases = true;     // and not only a fixed set of tests
  bool has_own_tests = false;      // its exam is the user's, with limits of its own
  Message exam_name{};
  Message scope{};   // such as "subtask 2"; empty for the whole problem
  Message bounds{};  // it says how large the inputs get
  // Most faults show within so many cases of a series.
  std::size_t telling_cases = 100;
};

struct SeriesSummary {
  Sheet coverage{};  // of the cases that passed
  Sheet remarks{};   // these hold whether or not the program passes
  std::optional<std::size_t> different_inputs{};
  std::size_t skipped = 0;
};

// A series deals the cases of one run. They depend only on its seed.
class Series {
 public:
  enum class Purpose : std::uint8_t { Sanitizers, Edits };

  virtual ~Series() = default;

  // Returns at most `most` further cases, and none once the series has ended.
  virtual std::vector<CaseSource> next(std::size_t most) = 0;
  // Picks some dozens of varied cases.
  virtual std::vector<CaseSource> sample(Purpose purpose) = 0;
  // It may be called from any thread.
  virtual void note_pass(const Case& /*test*/) {}
  virtual SeriesSummary summary() const = 0;
};

// A problem is all that the loop knows of the task that a program solves. Several sessions may use
// one problem at the same time.
class Problem : public Comparer {
 public:
  virtual ProblemFacts facts() const = 0;
  virtual std::unique_ptr<Series> series(std::uint64_t seed) const = 0;
  // An exam without subtasks means that programs get no score.
  virtual Exam exam(std::uint64_t seed) const = 0;
  virtual Vocabulary vocabulary() const = 0;

  // Gives an account of a failure, and runs nothing.
  virtual Fault describe(Failure failure) const = 0;
  // The session's report holds one fault, as `describe` gave it. This shrinks it, names it, and
  // adds the others that it can tell apart. An interruption must leave the report whole.
  virtual void examine(Session& session) const = 0;
};

}  // namespace cirno
