// An exam as a judge's config describes it, without its games.
#pragma once

#include <optional>

#include "grade/exam.h"
#include "text/message.h"

namespace cirno {

struct ConfigFile {
  std::string name;
  std::string text;
};

// Each throws Error, with the file and the entry at fault.

// Luogu's config.yml or Hydro's config.yaml, told apart by their keys. `inputs` are the .in files
// beside it.
Exam exam_of_yaml(const ConfigFile& config, const std::vector<std::string>& inputs);

// LemonLime's .cdf. `task` is the name of its sources, which a contest of several tasks needs.
Exam exam_of_lemon(const ConfigFile& config, const std::optional<std::string>& task);

}  // namespace cirno
