#include "p7506/explain/coverage_table.h"

namespace cirno {

part::Tally coverage_table(const Coverage& coverage, const Subtask& subtask) {
  const CoverageCount total = count_covered(coverage, subtask);
  part::Tally tally{tr("They reach {0} of the {1} situations that a solution can get wrong:",
                       "在 {1} 种容易写错的情形中，覆盖了 {0} 种：", total.reached, total.possible),
                    {}};
  for (std::size_t topic = 0; topic < kTopicNames.size(); ++topic) {
    const auto [reached, possible] = count_covered(coverage, subtask, static_cast<Topic>(topic));
    if (possible > 0) tally.rows.push_back({kTopicNames[topic], reached, possible});
  }
  return tally;
}

}  // namespace cirno
