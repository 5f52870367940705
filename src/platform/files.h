// These functions read and write files and the standard streams. A failure is an Error that names
// the file and the cause.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "base/message.h"
#include "base/stream.h"
#include "judge/executor.h"

namespace cirno::platform {

namespace fs = std::filesystem;

// It is thrown, like Interrupted, so that temporary files are removed on the way out.
struct ClosedPipe {};

void throw_if_interrupted();

// While one lives, Ctrl-C does not stop this thread, so that finished work gets written. It still
// ends a wait for a pipe that nobody reads.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

fs::path to_path(std::string_view utf8);
std::string to_utf8(const fs::path& path);
// The name has '/' between its parts on every system.
std::string generic_name(const fs::path& path);
// The name is safe to put in a message.
std::string printable_name(const fs::path& path);

Message describe(std::error_code error);
Error cannot_read(std::string_view name, std::error_code error);
Error cannot_write(const fs::path& path, std::error_code error);
Error file_size_is_limited();

// "-" is standard input.
ByteSource open_input(std::string_view file);
std::string input_name(std::string_view file);

// Both read as read_up_to does. The second returns nothing where the first throws Error.
std::string start_of_file(const fs::path& path, std::size_t limit);
std::optional<std::string> start_if_readable(const fs::path& path, std::size_t limit);

// Reads all of a file as editors save them: with a BOM, or as UTF-16. `limit` is a whole number of
// MiB, and a longer text is an Error.
std::string read_text(std::string_view file, std::size_t limit);

// Prints sentences for a person. An input, an answer or JSON goes through print_data, byte for
// byte.
void print(std::string_view text);
void print_data(std::string_view bytes);
// Prints to standard error, where a failure has nobody left to be told to.
void print_notice(std::string_view text);

// Gives `produce` a sink for the file, which changes only if `produce` returns. "-" is standard
// output.
void write_output(std::string_view file, const std::function<void(const ByteSink&)>& produce);
void write_output(std::string_view file, std::string_view bytes);

// Throws what write_output would, where that can be seen without changing the file.
void check_can_write(const fs::path& path);

// Returns the file that write_output would replace or make, at the end of any links. A device, a
// pipe or an open stream is written to, and has none.
std::optional<fs::path> file_replaced_by(const fs::path& path);

// Says whether writing `output` would destroy `input`.
bool is_same_file(std::string_view input, std::string_view output);

// Writes a file that must be new, in a folder of Cirno's own.
void create_file(const fs::path& path, std::string_view bytes);

// This is a new, empty folder, removed with all that it still holds.
class TemporaryFolder {
 public:
  // It is private to the user, in the system's place for temporary files.
  TemporaryFolder();
  explicit TemporaryFolder(const fs::path& parent);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// Says whether the name is of the kind that Cirno gives its temporary files and folders.
bool is_temporary(const fs::path& path);

// Renames, in place of any file that is there.
std::error_code move(const fs::path& from, const fs::path& to);

// Removes it even where a program took away the permissions to do so.
void remove_tree(const fs::path& path);

}  // namespace cirno::platform
