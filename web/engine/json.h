#pragma once

#include <nlohmann/json.hpp>

#include "base/message.h"

namespace cirno {

inline void to_json(nlohmann::json& json, const Message& message) {
  json = {{"en", message.en}, {"zh", message.zh}};
}

namespace web {
using Json = nlohmann::json;
}

}  // namespace cirno
