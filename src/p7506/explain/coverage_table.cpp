#include "p7506/explain/coverage_table.h"

#include "base/printable.h"

namespace cirno {

Message coverage_in_all(const Coverage& coverage, const Subtask& subtask) {
  const CoverageCount total = count_covered(coverage, subtask);
  return tr("They reach {0} of the {1} situations that a solution can get wrong:",
            "在 {1} 种容易写错的情形中，覆盖了 {0} 种：", total.reached, total.possible);
}

std::string coverage_table(const Coverage& coverage, const Subtask& subtask, Language language) {
  std::string table = wrapped(coverage_in_all(coverage, subtask).in(language));
  for (std::size_t topic = 0; topic < kTopicNames.size(); ++topic) {
    const auto [reached, possible] = count_covered(coverage, subtask, static_cast<Topic>(topic));
    if (possible == 0) continue;
    table += formatted("  {}{:>3} / {}\n", padded(kTopicNames[topic].in(language), 28), reached,
                       possible);
  }
  return table;
}

}  // namespace cirno
