// This code writes a zip archive. The records are spelled out here, since a seed must always give
// the same bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/stream.h"

namespace cirno {

// A zip writer takes fewer than 65,536 entries and less than 4 GiB. The same entries give the same
// bytes.
class ZipWriter {
 public:
  explicit ZipWriter(ByteSink sink) : sink_(std::move(sink)) {}

  // A name that ends in '/' is a folder.
  void add(std::string_view name, std::string_view bytes);
  void finish();

 private:
  ByteSink sink_;
  std::string directory_;
  std::size_t entries_ = 0;
  std::size_t written_ = 0;
};

}  // namespace cirno
