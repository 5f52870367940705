#pragma once

#include "repair/sites.h"
#include "repair/workshop.h"

namespace cirno {

// This is the workshop for C and C++.
class CppWorkshop final : public Workshop {
 public:
  CppWorkshop(Outline outline, const ProgramFacts& facts, Compiler& compiler,
              const Vocabulary& vocabulary);

  std::vector<Offer> offers(const Symptom& symptom,
                            std::span<const CompilerWarning> warnings) const override;
  Edit::Kind kind_of(std::size_t edit) const override { return edits_[edit].kind; }
  Patch patch_of(std::size_t edit) const override;
  std::vector<Spot> spots_of(std::size_t edit) const override;
  bool can_switch(std::size_t edit) const override;
  std::size_t line_of_site(std::size_t site) const override;
  std::optional<Shortfall> shortfall() const override;

 private:
  Board board_with(std::span<const std::size_t> edits) override;

  bool uses_files_;  // for its input and output, so that one run cannot play many edits
  Outline outline_;
  const Vocabulary& vocabulary_;
  Sites sites_;
  std::vector<Edit> edits_;
};

}  // namespace cirno
