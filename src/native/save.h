#pragma once

#include <string>

#include "platform/files.h"
#include "stress/report.h"

namespace cirno {

// This holds what the commands in a report are made of.
struct ReplayWords {
  std::string cirno;
  std::string program;
  std::string options;  // quoted, each after a space
  bool needs_checker = false;
  bool names_answer = false;  // nothing but the saved file knows it
};

// The first goes into the folder itself, and the others into fault-2 and so on. Replaces only files
// that Cirno wrote and nobody has changed since; otherwise the names get a number. With a `base`,
// the paths that the faults get are relative to it.
void save_faults(Report& report, const platform::fs::path& folder, ReplayWords words,
                 const platform::fs::path& base = {});

// Removes the faults of an earlier run, which would pass for this one's. Files that were changed
// stay.
void remove_faults_after(std::size_t number, const platform::fs::path& folder);

}  // namespace cirno
