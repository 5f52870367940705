#include "native/program_files.h"

#include "platform/folders.h"
#include "platform/read_mark.h"

namespace cirno {
namespace {

constexpr std::size_t kTellingBytes = 64;

// A link could lead to a file of the user's, and opening a pipe would wait for ever.
std::optional<std::string> start_of_plain_file(const platform::fs::path& path, std::size_t bytes) {
  std::error_code error;
  if (!platform::fs::is_regular_file(platform::fs::symlink_status(path, error)))
    return std::nullopt;
  // The program may have taken away the right to read it.
  return platform::start_if_readable(path, bytes).value_or("");
}

// Empties the folder.
WrittenFile take_largest_file(const platform::fs::path& folder, std::size_t bytes = kTellingBytes) {
  std::error_code error;
  if (platform::fs::is_empty(folder, error)) return {};
  platform::fs::path largest;
  std::uintmax_t most = 0;
  for (platform::fs::directory_iterator file(folder, error), end; file != end;
       file.increment(error)) {
    if (file->is_symlink(error) || !file->is_regular_file(error) || file->file_size(error) < most)
      continue;
    most = file->file_size(error);
    largest = file->path();
  }
  WrittenFile written{platform::to_utf8(largest.filename()),
                      start_of_plain_file(largest, bytes).value_or("")};
  platform::empty_folder(folder);
  return written;
}

RunResult run_on_files(const platform::fs::path& folder, const std::string& name,
                       std::string_view input, const RunLimits& limits, const RunOnStreams& run) {
  const platform::fs::path in = folder / platform::to_path(name + ".in");
  const platform::fs::path out = folder / platform::to_path(name + ".out");
  platform::create_file(in, input);
  platform::mark_unread(in);
  // One blank on standard input shows whether the program looks there.
  RunResult result = run("\n", limits);
  result.read_input = !result.read_input;
  result.read_input_file = platform::was_read(in);
  const std::optional<std::string> written = start_of_plain_file(out, limits.output_bytes);
  const bool printed = !std::exchange(result.output, written.value_or("")).empty();
  if (result.output.size() > limits.output_bytes && result.ending != RunEnding::Cancelled)
    result.ending = RunEnding::OutputLimit;
  platform::remove_tree(in);
  platform::remove_tree(out);
  result.written_file = take_largest_file(folder);
  result.missed_output_file =
      result.output.empty() &&
      (printed || (!written && (result.succeeded() || !result.written_file.name.empty())));
  return result;
}

}  // namespace

RunResult run_in_folder(const platform::fs::path& folder, const NativeOptions& options,
                        std::string_view input, const RunLimits& limits, const RunOnStreams& run) {
  const std::string& file_io = options.file_io;
  if (file_io.empty()) {
    RunResult result = run(input, limits);
    result.written_file = take_largest_file(
        folder, options.output_may_be_a_file ? limits.output_bytes : kTellingBytes);
    // A generator that writes its input to a file may also print "done".
    const auto& [name, bytes] = result.written_file;
    if (options.output_may_be_a_file &&
        (result.output.empty() || (name.ends_with(".in") && bytes.size() > result.output.size())))
      result.output = bytes;
    if (result.output.size() > limits.output_bytes && result.succeeded())
      result.ending = RunEnding::OutputLimit;
    return result;
  }
  // A flood is to be stopped as soon as on standard output. Few programs need more room than this.
  RunLimits tight = limits;
  tight.file_bytes = input.size() + limits.output_bytes + kTransferBytes;
  RunResult result = run_on_files(folder, file_io, input, tight, run);
  if (result.ending != RunEnding::FileLimit || tight.file_bytes >= limits.file_bytes) return result;
  return run_on_files(folder, file_io, input, limits, run);
}

}  // namespace cirno
