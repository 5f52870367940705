// The locator finds the line of a fault, by trying small edits on many cases.
#pragma once

#include <functional>

#include "judge/compiler.h"
#include "judge/tester.h"
#include "repair/lead.h"
#include "repair/patch.h"
#include "repair/symptom.h"
#include "repair/vocabulary.h"
#include "source/compiler_messages.h"
#include "source/shortfall.h"

namespace cirno {

// An allowance limits the search for one fault.
struct EditAllowance {
  std::size_t edits;   // that are switched in while one build runs
  std::size_t builds;  // of one edit each, for those that cannot be
  Executor::Duration backstop;
  // Rare edits are then tried only if no fault has a usual one: the others are easier without it.
  bool one_mend_is_enough = false;
  // Where no one edit mends the only fault, so many edited copies are searched for a further edit.
  std::size_t links = 0;
  // Compiling the usual edits takes about as long as the standard headers do. Where those cost
  // nothing, a smaller first board is quicker, and the other usual edits get a second one.
  static constexpr std::size_t kUsualEdits = 2'000;
  std::size_t first_board = kUsualEdits;
};

struct Mend {
  Edit::Kind kind;
  Patch patch;
  bool mends_all = false;  // the cases that it was tried on
};

struct Location {
  std::vector<Lead> leads{};  // at most three, the best first
  // Each mends the fault's case and makes no other worse; the best first.
  std::vector<Mend> mends{};
  // The best edit also mends the cases of these later faults, so they are other signs of this one.
  std::vector<std::size_t> same_as{};
  std::size_t edits_tried = 0;
  std::size_t links_tried = 0;
  // This line opens a block that several signs point into, where no edit mends them.
  std::optional<SourceLine> block{};
  // The search has ended. It is false while it goes on, and where none was asked for.
  bool is_final = false;
  std::optional<Shortfall> shortfall{};

  bool never_ran() const {
    return shortfall && edits_tried == 0 && shortfall->id != Shortfall::kInterrupted;
  }
};

struct LocatorSetting {
  Compiler& compiler;
  Executor* program;  // as the judge builds it; null for an edited copy
  const ProgramFacts& facts;
  std::span<const CompilerWarning> warnings;
  const Comparer& comparer;
  const Vocabulary& vocabulary;
  std::vector<Case> cases;  // varied, and none large
  JudgeLimits limits;
  EditAllowance allowance;
  std::function<void(std::size_t symptom, std::size_t edits_tried)> progress;
};

using LocationSink = std::function<void(std::size_t symptom, Location)>;

// Gives `found` the location of each symptom as soon as it is known, and again if it gets better.
// One without a name is passed over if it is the same as an earlier one.
void locate(std::span<const Symptom> symptoms, const LocatorSetting& setting,
            const LocationSink& found);

// Proposes a larger size for each array that the sanitizers blame. These edits are not run.
std::vector<Mend> likely_mends(const ProgramFacts& facts, const Symptom& symptom,
                               std::span<const CompilerWarning> warnings,
                               const Vocabulary& vocabulary);

}  // namespace cirno
