// Values on their way to JavaScript.
#pragma once

#include <emscripten/val.h>

#include <new>
#include <string_view>

#include "json.h"

namespace cirno::web {

using emscripten::val;

inline val to_js(const Json& json) {
  return val::global("JSON").call<val>("parse",
                                       json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

// A copy, which outlives the engine's memory.
inline val bytes_to_js(std::string_view bytes) {
  return val::global("Uint8Array").new_(emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

// A C++ exception reaches JavaScript as a bare number, so an error is returned as a value.
template <class Job>
val or_error(Job job) {
  try {
    return job();
  } catch (const Error& error) {
    return to_js({{"error", error.message()}});
  } catch (const std::bad_alloc&) {
    return to_js({{"error", tr("this is too large for the browser's memory",
                               "内容太大，浏览器的内存不够")}});
  }
}

}  // namespace cirno::web
