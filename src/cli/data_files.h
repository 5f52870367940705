#pragma once

#include <memory>
#include <string>
#include <vector>

#include "native/test_data.h"

namespace cirno::cli {

// This holds the tests of --data. They are listed before they are loaded, since their inputs decide
// which problem they belong to.
class DataFolder {
 public:
  DataFolder(const std::string& folder, const std::optional<std::string>& task,
             const WarningSink& warn);

  bool has_a_game() const;
  std::vector<std::string> inputs() const;
  // Makes the exam's cases ready, and returns them with the smallest first.
  std::vector<CaseSource> load(const CaseLoader& loader);

  Exam exam;

 private:
  struct Test {
    std::string input;
    std::vector<std::string> answers;
    std::shared_ptr<CaseSource> source;
  };
  std::vector<Test> tests_;
};

// Reads an input or an answer as editors save them: with a BOM or CRLF, or as UTF-16.
std::string read_test_file(const std::string& file);

}  // namespace cirno::cli
