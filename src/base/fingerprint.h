#pragma once

#include <cstdint>
#include <string_view>

namespace cirno {

// This is the FNV-1a hash, which tells whether a file has changed. It is no defence against
// forgery.
constexpr std::uint64_t fingerprint(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

}  // namespace cirno
