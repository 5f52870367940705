#include "p7506/rules/engine.h"

namespace cirno {

GameOutcome outcome_of(const Deal& deal) {
  return for_each_move(deal, [](const Move& /*move*/, std::size_t /*line*/) { return true; });
}

}  // namespace cirno
