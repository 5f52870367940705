// Sources and sinks carry bytes in and out. Whoever supplies these knows about files; this room
// does not.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace cirno {

// This is enough to make the cost of a system call vanish, and still fits a cache.
inline constexpr std::size_t kTransferBytes = 1 << 16;

// Fills some of the buffer and returns how much; 0 at the end. Throws when it cannot read.
using ByteSource = std::function<std::size_t(std::span<char>)>;

// Takes all of the bytes, or throws.
using ByteSink = std::function<void(std::string_view)>;

inline ByteSource source_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t size = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(size);
    return size;
  };
}

inline ByteSink sink_into(std::string& text) {
  return [&text](std::string_view bytes) { text += bytes; };
}

// Hands `pending` over once it is worth a write.
inline void flush_if_full(std::string& pending, const ByteSink& sink) {
  if (pending.size() < kTransferBytes) return;
  sink(pending);
  pending.clear();
}

// Stops after limit + 1 bytes, so that the caller can tell a source that is too long.
std::string read_up_to(const ByteSource& source, std::size_t limit);

}  // namespace cirno
