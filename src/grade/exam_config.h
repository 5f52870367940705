// These read an exam from a judge's config. Its cases cannot be loaded yet.
#pragma once

#include <functional>
#include <optional>

#include "base/message.h"
#include "judge/exam.h"

namespace cirno {

using WarningSink = std::function<void(const Message&)>;

struct ConfigFile {
  std::string name;
  std::string text;
};

// This knows the files by their names within the data's folder.
struct DataFiles {
  std::vector<std::string> inputs;  // those that end in .in
  std::vector<std::string> all;
};

// Each throws Error, with the file and the entry at fault, and warns where the judge's marks may
// differ from Cirno's or from what the coach meant.

// Reads Luogu's config.yml or Hydro's config.yaml, told apart by their keys.
Exam exam_of_yaml(const ConfigFile& config, const DataFiles& data, const WarningSink& warn);

// Reads LemonLime's .cdf. `task` is the name of its sources, which a contest of several tasks
// needs.
Exam exam_of_lemon(const ConfigFile& config, const std::optional<std::string>& task,
                   const WarningSink& warn);

}  // namespace cirno
