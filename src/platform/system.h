// The few calls that differ between operating systems. All text is UTF-8.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "base/message.h"

namespace cirno::platform {

using Descriptor = int;
inline constexpr Descriptor kInput = 0;
inline constexpr Descriptor kOutput = 1;
inline constexpr Descriptor kErrors = 2;

// Readies the standard streams and Ctrl-C, and returns the arguments after the program's name.
std::vector<std::string> start(int argc, char** argv);

// This flag is set by Ctrl-C or a request to terminate. Work stops at its next look, and unwinds.
const std::atomic<bool>& interrupted();

// Clears the flag after the work has stopped, so that what it found can still be written.
void clear_interrupt();

// Ends as a program does on this system when nobody reads its output any more.
int exit_for_closed_pipe();

// An unset variable and an empty one are the same.
std::optional<std::string> environment(const char* name);

inline std::optional<std::string> locale_name() {
  for (const char* const variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (auto locale = environment(variable)) return locale;
  }
  return std::nullopt;
}

inline bool colour_is_unwanted() {
  return environment("NO_COLOR") || environment("TERM") == "dumb";
}

Language user_language();
bool is_terminal(Descriptor descriptor);
bool shows_colour(Descriptor descriptor);

// Says whether the terminal was opened for Cirno alone, and will vanish with it.
bool has_own_window();

// Sentences for a person, in the encoding that the reader of this stream expects.
std::string encoded_for(Descriptor descriptor, std::string_view text);

// Turns the lines of another program's text that are in an older encoding, such as GBK, into UTF-8.
std::string from_local_text(std::string_view bytes);
// Decodes GBK, or on Windows the system's code page. The result is empty if the bytes are neither.
std::optional<std::string> from_legacy_encoding(std::string_view bytes);

// The cores that this process may use.
unsigned core_count();

// Quotes the word, where need be, for the user to paste into this system's shell.
std::string shell_word(std::string_view word);

// Returns what the user types to start Cirno.
std::string own_command();

// Says whether the name stands for a device, though the file system may not know it.
bool names_device(const std::filesystem::path& path);

std::error_code create_private_folder(const std::filesystem::path& path);

// Returns how long a file may resist being moved or removed because it has just been run, or a
// virus scanner is reading it.
std::chrono::milliseconds longest_passing_lock();

enum class Access { Read, CreateNew, WriteExisting };

// Each returns -1 and sets errno when it fails.
Descriptor open_file(const std::filesystem::path& path, Access access);
std::ptrdiff_t read_some(Descriptor descriptor, std::span<char> buffer);
std::ptrdiff_t write_some(Descriptor descriptor, std::string_view bytes);
int close_file(Descriptor descriptor);

class OwnedDescriptor {
 public:
  explicit OwnedDescriptor(Descriptor number = -1) : number_(number) {}
  OwnedDescriptor(OwnedDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  OwnedDescriptor& operator=(OwnedDescriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~OwnedDescriptor() { close(); }

  Descriptor get() const { return number_; }
  // Returns false if the last of the writes failed.
  bool close() { return number_ < 0 || close_file(std::exchange(number_, -1)) == 0; }

 private:
  Descriptor number_;
};

}  // namespace cirno::platform
