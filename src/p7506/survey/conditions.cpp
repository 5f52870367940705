#include "p7506/survey/conditions.h"

#include <algorithm>
#include <cmath>

#include "base/ranges.h"

namespace cirno {
namespace {

constexpr int kMostFeatures = 3;
constexpr std::size_t kBeamWidth = 6;
// One more feature must make the evidence this much likelier, as a logarithm: among a hundred
// features, some fit a little by chance.
constexpr double kPriceOfFeature = 4;

struct Line {
  Features features;
  bool is_wrong;
};

double log_likelihood(double wrong, double lines) {
  const auto term = [&](double count) { return count <= 0 ? 0 : count * std::log(count / lines); };
  return term(wrong) + term(lines - wrong);
}

struct Rated {
  Condition condition;
  double rating;
};

}  // namespace

Condition best_condition(const std::deque<Record>& records, Aspect aspect) {
  std::vector<Line> lines;
  Condition all;
  for (const Record& record : records) {
    for (std::size_t line = 1; line <= record.lines_seen(); ++line) {
      const bool is_wrong = line > record.right_lines;
      if (is_wrong && record.deviation->aspect != aspect) continue;
      lines.push_back({record.played.features[line - 1], is_wrong});
      all.wrong += is_wrong ? 1 : 0;
    }
  }
  all.lines = lines.size();

  Rated best{all, log_likelihood(all.wrong, all.lines)};
  std::vector<Rated> beam = {best};
  for (int size = 1; size <= kMostFeatures; ++size) {
    std::vector<Rated> longer;
    for (const Rated& known : beam) {
      std::array<Condition, kFeatureBits> with{};
      for (const Line& line : lines) {
        if (!satisfies(line.features, known.condition.features)) continue;
        for (std::size_t feature = 0; feature < kFeatureBits; ++feature) {
          with[feature].lines += line.features[feature] ? 1 : 0;
          with[feature].wrong += line.features[feature] && line.is_wrong ? 1 : 0;
        }
      }
      for (std::size_t feature = 0; feature < kFeatureBits; ++feature) {
        Condition& next = with[feature];
        next.features = Features(known.condition.features).set(feature);
        const auto is_same = [&](const Rated& other) {
          return other.condition.features == next.features;
        };
        if (next.wrong * known.condition.lines <= known.condition.wrong * next.lines ||
            any_of(longer, is_same))
          continue;
        longer.push_back({next, log_likelihood(next.wrong, next.lines) +
                                    log_likelihood(all.wrong - next.wrong, all.lines - next.lines) -
                                    kPriceOfFeature * (size - 1)});
      }
    }
    std::stable_sort(longer.begin(), longer.end(),
                     [](const Rated& a, const Rated& b) { return a.rating > b.rating; });
    longer.resize(std::min(longer.size(), kBeamWidth));
    if (!longer.empty() && longer.front().rating > best.rating) best = longer.front();
    beam = std::move(longer);
  }
  return best.condition;
}

Features features_that_matter(const std::deque<Record>& records, Features condition) {
  constexpr std::size_t kFewestPasses = 3;
  constexpr std::size_t kTimesAsOftenWrong = 4;
  for (std::size_t feature = 0; feature < kFeatureBits; ++feature) {
    if (!condition[feature]) continue;
    condition.reset(feature);
    Condition with;
    Condition without;
    for (const Record& record : records) {
      for (std::size_t line = 1; line <= record.lines_seen(); ++line) {
        const Features& there = record.played.features[line - 1];
        if (!satisfies(there, condition)) continue;
        Condition& side = there[feature] ? with : without;
        ++side.lines;
        side.wrong += line > record.right_lines ? 1 : 0;
      }
    }
    condition[feature] =
        without.lines - without.wrong >= kFewestPasses &&
        kTimesAsOftenWrong * without.wrong * with.lines <= with.wrong * without.lines;
  }
  return condition;
}

Features shared_context(const std::vector<const Record*>& deviating) {
  constexpr double kNearlyAll = 0.95;
  Features shared;
  for (std::size_t feature = 0; feature < kFeatureBits; ++feature) {
    const auto has_it = [&](const Record* record) {
      return record->features_at_deviation()[feature];
    };
    shared[feature] = count_if(deviating, has_it) >= kNearlyAll * deviating.size();
  }
  return shared & context_features();
}

}  // namespace cirno
