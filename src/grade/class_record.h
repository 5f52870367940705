#pragma once

#include <map>

#include "grade/student.h"

namespace cirno {

inline constexpr std::string_view kRecordName = "class.json";
inline constexpr std::string_view kClassPageName = "index.html";

// A record is what a folder of reports remembers, so that more students can join its class.
struct ClassRecord {
  std::map<std::string, std::vector<std::string>> options{};  // their paths are absolute
  std::string folder{};                         // where the reports were, when it was written
  std::map<std::string, std::uint64_t> exam{};  // a fingerprint of each part
  std::string csv{};                            // the last table that was written
  Language language = Language::English;
  bool had_sandbox = true;
  std::vector<Student> students{};
  std::vector<SkippedFile> skipped{};
};

std::string record_text(const ClassRecord& record);

// Throws Error, which names the file, if the text is damaged or is of a later format.
ClassRecord record_in(std::string_view text, std::string_view file);

}  // namespace cirno
