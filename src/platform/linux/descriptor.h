// File descriptors: owning them, files in memory, and passing them to another process.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace cirno::process {

template <typename Integer>
Integer checked(Integer result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  int get() const { return number_; }

 private:
  int number_;
};

// A regular file that has no name and lives in memory, positioned at its start.
Descriptor memory_file(std::string_view content = {});
std::size_t file_size(const Descriptor& file);
std::string read_file(const Descriptor& file, std::size_t most_bytes = std::string::npos);
void write_all(const Descriptor& file, std::string_view bytes);

// Two connected sockets that keep message boundaries.
std::pair<Descriptor, Descriptor> socket_pair();

// Both return false when the other end has gone.
bool send_message(const Descriptor& socket, std::span<const std::byte> message,
                  std::span<const Descriptor> attached = {});
bool receive_message(const Descriptor& socket, std::span<std::byte> message,
                     std::span<Descriptor> attached = {});

template <typename Message>
auto bytes_of(Message& message) {
  static_assert(std::is_trivially_copyable_v<Message>);
  return std::as_writable_bytes(std::span(&message, 1));
}

}  // namespace cirno::process
