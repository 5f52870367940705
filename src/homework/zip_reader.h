#pragma once

#include <functional>
#include <istream>
#include <string>
#include <vector>

namespace cirno {

struct ZipEntry {
  std::string name;  // its path, as the bytes that the archive holds

  bool name_is_utf8 = false;  // the archive says so
  bool is_link = false;
  std::string bytes{};  // if they were wanted
};

// Reads the list of a zip, and those files whose names are `wanted`, into memory. Nothing is
// written to the disk. It takes their sizes off `room`.
//
// Throws Error, with the cause alone, if the archive is damaged, has a password, or is past a
// limit.
std::vector<ZipEntry> read_zip(std::istream& archive,
                               const std::function<bool(const std::string&)>& wanted,
                               std::size_t& room);

}  // namespace cirno
