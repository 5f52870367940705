// Leads weighs all the evidence on a fault, and picks the three lines that it points to most.
#pragma once

#include <map>

#include "repair/lead.h"
#include "repair/ranking.h"
#include "repair/workshop.h"

namespace cirno {

// These counts say how many of the traced cases ran each line of the unedited program.
struct LineCounts {
  struct Count {
    std::size_t failing = 0;
    std::size_t passing = 0;
  };

  Count cases;
  std::map<std::size_t, Count> lines;  // those that the fault's own case runs
};

class Leads {
 public:
  // An obscure fault may be only a symptom of another, and an edit for it may cover that up. For an
  // unnamed fault that is alone, an edit that leaves some cases wrong is weak evidence.
  explicit Leads(const ProgramFacts& facts, bool is_obscure = false, bool is_alone = false)
      : facts_(facts), is_obscure_(is_obscure), is_alone_(is_alone) {}

  void add_edit(const RatedEdit& rated, std::span<const Workshop::Spot> spots);
  // These lines are those of a chain of edits that mends every case, or of a mere step.
  void add_chain(std::span<const std::size_t> lines, bool mends_all);
  void add_counts(const LineCounts& counts);
  void add_messages(const Symptom& symptom, std::span<const CompilerWarning> warnings,
                    bool is_only_fault);

  std::vector<Lead> best() &&;

 private:
  enum class Strength : std::uint8_t { Proved, Beside, Step, Partly, Reported, Telling, Weak };

  void add(std::size_t line, Evidence evidence, Strength strength);

  const ProgramFacts& facts_;
  bool is_obscure_;
  bool is_alone_;
  std::vector<std::pair<Strength, Lead>> all_;
};

}  // namespace cirno
