// Games that the user keeps in files.
#pragma once

#include "grade/exam_config.h"

namespace cirno {

// Of a file, or of each .in file under a folder. A right program may fail on a game that breaks a
// promise, so such a game is an Error.
std::vector<Game> load_valid_games(const std::string& path, const WarningSink& warn);

// A folder of .in and .out files, as it is or as Luogu, Hydro or LemonLime has it. Throws Error
// unless each input is valid and each output that is there is right.
Exam load_exam(const std::string& folder, const std::optional<std::string>& task,
               const WarningSink& warn);

}  // namespace cirno
