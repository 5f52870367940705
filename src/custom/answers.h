#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "custom/helper.h"
#include "judge/trial.h"

namespace cirno {

// An answer turns an input into a case, or says why there is none.
struct Answer {
  Case test{};
  std::optional<Message> failure{};
  std::string last_words{};
};

using Answerer = std::function<std::vector<Answer>(std::vector<std::string> inputs)>;

// A brute force is slow, so it gets several times the limit of the program under test.
Answerer answers_of(const Helper& trusted, const JudgeLimits& limits);

// Inputs that the validator refuses get no answer. Without a validator, this changes nothing.
Answerer validated_by(const Helper& validator, Answerer answerer);

}  // namespace cirno
