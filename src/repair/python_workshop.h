#pragma once

#include "repair/workshop.h"

namespace cirno {

// This workshop has the scripts in python/ list and play the edits, in her own interpreter. A site
// is a line.
class PythonWorkshop final : public Workshop {
 public:
  PythonWorkshop(std::string_view bytes, const ProgramFacts& facts, Compiler& compiler)
      : Workshop(bytes, compiler), file_io_(facts.file_io) {}

  // It is called once, before all else. Says why if the source cannot be edited.
  std::optional<Shortfall> list_edits(const Vocabulary& vocabulary);

  std::vector<Offer> offers(const Symptom& symptom,
                            std::span<const CompilerWarning> warnings) const override;
  Edit::Kind kind_of(std::size_t edit) const override { return edits_[edit].kind; }
  Patch patch_of(std::size_t edit) const override { return edits_[edit].patch; }
  std::vector<Spot> spots_of(std::size_t edit) const override;
  bool can_switch(std::size_t /*edit*/) const override { return true; }
  std::size_t line_of_site(std::size_t site) const override { return site; }

 private:
  struct Listed {
    Edit::Kind kind;
    Cost cost;
    std::vector<std::size_t> sites{};
    Patch patch{};
  };

  Board board_with(std::span<const std::size_t> edits) override;
  void read_edits(std::string_view listing, const Vocabulary& vocabulary);

  std::string file_io_;
  std::vector<Listed> edits_;
  std::vector<std::size_t> restart_lines_;  // that print the restart word
};

}  // namespace cirno
