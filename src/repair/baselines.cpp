#include "repair/baselines.h"

#include <algorithm>

#include "repair/steps.h"

namespace cirno {

std::vector<Case> cases_for(const Symptom& symptom, std::span<const Symptom> all,
                            std::span<const Case> varied) {
  std::vector<Case> cases{symptom.failure.test};
  cases.insert(cases.end(), symptom.more_cases.begin(), symptom.more_cases.end());
  for (const Symptom& other : all) {
    if (&other != &symptom && !other.failure.test.is_large()) cases.push_back(other.failure.test);
  }
  std::copy_if(varied.begin(), varied.end(), std::back_inserter(cases),
               [&](const Case& test) { return test.input != symptom.failure.test.input; });
  return cases;
}

std::vector<Baseline> baselines_of(const Symptom& symptom, std::span<const Symptom> all,
                                   std::span<const Case> cases, std::span<const Trial> trials,
                                   const Ranking& ranking) {
  const auto is_alike = [&](std::size_t i) {
    return all.size() == 1 || i <= symptom.more_cases.size() ||
           (symptom.more_cases.empty() && symptom.clues.shows &&
            symptom.clues.shows(cases[i], trials[i]));
  };
  std::vector<Baseline> baselines;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    Baseline& baseline =
        baselines.emplace_back(Baseline{cases[i], ranking.reach_of(cases[i], trials[i])});
    baseline.distance = distance_of(cases[i], trials[i]);
    baseline.shows_fault = baseline.reach != Baseline::kPassed && is_alike(i);
    for (const Symptom& other : all) {
      if (&other != &symptom && other.failure.test.input == cases[i].input)
        baseline.other_fault = &other - all.data();
    }
  }
  return baselines;
}

void interleave(std::vector<Baseline>& baselines) {
  // A longer case puts more edits out, up to where it takes longer than starting the program.
  constexpr std::size_t kBestLength = 150;
  const auto rank = [&](const Baseline& baseline) {
    const std::size_t length = std::min(baseline.reach, baseline.test.lines());
    return length > kBestLength ? length : kBestLength - length;
  };
  const auto others = std::stable_partition(baselines.begin() + 1, baselines.end(),
                                            [](const Baseline& one) { return one.shows_fault; });
  std::stable_sort(others, baselines.end(),
                   [&](const Baseline& a, const Baseline& b) { return rank(a) < rank(b); });
  std::vector<Baseline> mixed;
  for (auto failing = baselines.begin(), other = others;
       failing != others || other != baselines.end();) {
    if (failing != others) mixed.push_back(std::move(*failing++));
    if (other != baselines.end()) mixed.push_back(std::move(*other++));
  }
  baselines = std::move(mixed);
}

}  // namespace cirno
