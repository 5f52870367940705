// The registry says what each misreading is called, how to mend it, and which forms it takes.
#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "p7506/diagnose/rule_variant.h"

namespace cirno {

// This is one exact way of making a mistake.
struct MisreadingForm {
  std::function<void(RuleVariant&)> bend;
  Message as_if;  // completes "the program behaves as if ..."
  bool by_place = false;
  // A form that holds only in some phases, as "under DOUBLE", has this one for all of them.
  std::shared_ptr<const MisreadingForm> broader{};
};

struct Misreading {
  std::string_view id;
  Clause clause;
  Message advice;
  std::vector<MisreadingForm> forms;  // the likeliest first
  Message python_advice{};            // if `advice` would not do there
};

const std::vector<Misreading>& misreadings();

// Two entries need more than their listed forms: `format` bends no hook, and the floor of
// `low-p-ignored` can be any number.
const Misreading& format_misreading();
const Misreading& floor_misreading();
std::vector<MisreadingForm> floor_forms(Score floor);

}  // namespace cirno
