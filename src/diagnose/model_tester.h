#pragma once

#include "diagnose/rule_variant.h"
#include "judge/tester.h"

namespace cirno {

// Stands in for a program that plays by this variant, and costs no process.
class ModelTester final : public Tester {
 public:
  explicit ModelTester(const RuleVariant& variant) : variant_(variant) {}

  std::vector<Trial> test(std::span<const Game> games, const StopAt& stop) override;

 private:
  RuleVariant variant_;
};

}  // namespace cirno
