#pragma once

#include "cli/remembered_exam.h"
#include "homework/hand_back.h"

namespace cirno::cli {

// This is the folder of --out or --update, while a run writes it.
struct Reports {
  Reports(std::optional<EarlierRun> run, ClassRecord fresh, platform::fs::path path)
      : earlier(std::move(run)),
        record(std::move(fresh)),
        folder(std::move(path), earlier.has_value()) {}

  std::optional<EarlierRun> earlier;  // for an update
  ClassRecord record;                 // of this run
  platform::NewFolder folder;
  std::optional<HandBack> hand_back{};
};

// Joins the students just graded to the earlier ones, writes the files, and prints the class.
// `reports` is null if there is no such folder.
ExitCode deliver(GradedClass graded, Reports* reports, const Arguments& arguments);

}  // namespace cirno::cli
