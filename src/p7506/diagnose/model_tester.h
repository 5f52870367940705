#pragma once

#include "p7506/diagnose/game_tester.h"
#include "p7506/diagnose/rule_variant.h"

namespace cirno {

// Stands in for a program that plays by this variant, and costs no process.
class ModelTester final : public GameTester {
 public:
  explicit ModelTester(const RuleVariant& variant) : variant_(variant) {}

  std::vector<Trial> test(std::span<const Game> games, const StopAt& stop) override;

 private:
  RuleVariant variant_;
};

}  // namespace cirno
