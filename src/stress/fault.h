#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/sheet.h"
#include "judge/diagnosis.h"
#include "repair/locator.h"
#include "source/hint.h"

namespace cirno {

// An account is what a problem says of a failing case, in its own words.
struct Account {
  Message size{};  // such as "n = 2, m = 1"
  bool is_shrunk = true;
  std::optional<std::string> original_input{};  // as the generator first made it
  // After another verdict than WA, there is one only if the program printed a wrong line.
  std::optional<part::Difference> difference{};
  std::string_view rule{};           // the id of the rule that decides that line
  Sheet why{};                       // it explains the right line
  std::string_view limiting_size{};  // the id of a size that shrinking could not do without
  std::vector<Message> caveats{};
  std::string explain_options{};  // for `cirno explain`, if that can explain the case
};

// The files of a failure are saved under these paths.
struct SavedFiles {
  std::string input;
  std::string expected;
  std::string actual;
  std::string replay;      // the command that replays it
  std::string explain{};   // the command that explains it
  std::string original{};  // the input before it was shrunk
  std::string errors{};    // if the program wrote to standard error
};

// A fault is one thing that is wrong with a program, with a small case that shows it.
struct Fault {
  Failure failure{};
  Account account{};
  Checks checks{};
  Diagnosis diagnosis{};
  Completion shrinking = Completion::Complete;
  std::vector<Hint> hints{};
  Clues clues{};
  Location location{};
  std::optional<SavedFiles> saved{};  // by the caller, who has the files

  Verdict verdict() const { return failure.trial.verdict; }
  // An overrun shows or hides with any change of the code.
  bool may_be_overrun() const { return !account.limiting_size.empty() || checks.sanitizer; }
  bool is_understood() const {
    return diagnosis.confirmed() || may_be_overrun() || checks.lacks_return;
  }
};

}  // namespace cirno
