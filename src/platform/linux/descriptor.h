// These functions make files in memory, and pass file descriptors to another process.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "platform/system.h"

namespace cirno::platform {

template <typename Integer>
Integer checked(Integer result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

// Returns a regular file that has no name and lives in memory where it can, positioned at its
// start.
OwnedDescriptor memory_file(std::string_view content = {});
std::size_t file_size(const OwnedDescriptor& file);
std::string read_file(const OwnedDescriptor& file, std::size_t most_bytes = std::string::npos);

// Returns two connected sockets that keep message boundaries.
std::pair<OwnedDescriptor, OwnedDescriptor> socket_pair();

// Both return false when the other end has gone.
bool send_message(const OwnedDescriptor& socket, std::span<const std::byte> message,
                  std::span<const OwnedDescriptor> attached = {});
bool receive_message(const OwnedDescriptor& socket, std::span<std::byte> message,
                     std::span<OwnedDescriptor> attached = {});

template <typename Message>
auto bytes_of(Message& message) {
  static_assert(std::is_trivially_copyable_v<Message>);
  return std::as_writable_bytes(std::span(&message, 1));
}

}  // namespace cirno::platform
