#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grade/exam_config.h"

namespace cirno {

// Returns the file, or each .in file under the folder.
std::vector<std::string> input_files(const std::string& path);

// Returns the .out and .ans files that lie beside an input.
std::vector<std::string> answers_to(const std::string& input);

// A loader reads a case from its input file and from those of its answer files that are there. It
// throws Error if they are not fit to judge by.
using CaseLoader =
    std::function<CaseSource(const std::string& input, const std::vector<std::string>& answers)>;

// Reads a folder of .in and .out files, as it is or as Luogu, Hydro or LemonLime has it.
Exam load_exam(const std::string& folder, const std::optional<std::string>& task,
               const CaseLoader& load, const WarningSink& warn);

}  // namespace cirno
