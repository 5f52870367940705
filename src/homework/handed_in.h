#pragma once

#include <span>

#include "grade/student.h"
#include "homework/source_name.h"
#include "platform/files.h"

namespace cirno {

// An item is a file or a folder that came with a class. A zip is a folder like any other.
struct Item {
  std::string name;           // in UTF-8
  std::string shown;          // its path, as the coach would write it
  platform::fs::path path{};  // empty within a zip
  bool is_folder = false;
  bool is_zip = false;
  bool is_link = false;
  std::optional<SourceName> source{};
  std::string bytes{};                   // of a source
  std::optional<Obstacle> left_alone{};  // Cirno did not look into it
  std::optional<Obstacle> unreadable{};
  std::vector<Item> inside{};  // by name, with 2 before 10
};

// Reads each path with all that lies under it, but for the paths that `others` names. Throws Error
// if one is missing, or if together they are past a limit.
std::vector<Item> read_handed_in(std::span<const std::string> paths,
                                 std::span<const std::string> others);

}  // namespace cirno
