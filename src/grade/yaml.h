// The part of YAML that judges' configs are written in: maps, lists, comments and scalars of one
// line. Debian has no YAML library for MinGW, and a config must mean the same on Windows.
#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

namespace cirno {

// Every scalar is a string. Throws InputError for what is not YAML, or not that part of it.
nlohmann::ordered_json read_yaml(std::string_view text, std::string_view file);

}  // namespace cirno
