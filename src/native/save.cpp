#include "native/save.h"

#include <array>

#include "base/fingerprint.h"
#include "base/ranges.h"
#include "platform/folders.h"
#include "platform/system.h"

namespace cirno {
namespace {

namespace fs = platform::fs;

// The last file of a set lists a fingerprint of each file, itself included, to know them by.
constexpr std::string_view kSignature = "# Written by Cirno, format 1:";
constexpr std::size_t kLargestFile = std::size_t{128} << 20;

// Only some failures have an original input, or anything on standard error.
enum File : std::uint8_t { kInput, kExpected, kActual, kErrors, kOriginal, kReplay, kFileCount };
using Paths = std::array<fs::path, kFileCount>;

std::string mark_of(std::string_view bytes) { return formatted(" {:016x}", fingerprint(bytes)); }

Paths paths_in(const fs::path& folder, int number) {
  const std::string suffix = number == 1 ? "" : formatted("-{}", number);
  return {folder / ("input" + suffix + ".in"),    folder / ("expected" + suffix + ".out"),
          folder / ("actual" + suffix + ".out"),  folder / ("stderr" + suffix + ".txt"),
          folder / ("original" + suffix + ".in"), folder / ("replay" + suffix + ".txt")};
}

bool may_replace(const Paths& paths) {
  std::array<std::optional<std::string>, kFileCount> old;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(paths[i], error);
    if (!fs::exists(status)) continue;
    if (!fs::is_regular_file(status)) return false;
    old[i] = platform::start_if_readable(paths[i], kLargestFile);
    if (!old[i]) return false;
  }
  std::string marks;
  if (std::optional<std::string>& replay = old.back()) {
    const std::size_t at = replay->rfind(kSignature);
    if (at == std::string::npos || replay->find('\n', at) + 1 != replay->size()) return false;
    marks = replay->substr(at);
    replay->resize(at);
  }
  return all_of(
      old, [&](const auto& bytes) { return !bytes || marks.find(mark_of(*bytes)) != marks.npos; });
}

std::string replay_command(const ReplayWords& words, const std::string& input,
                           const std::string& expected) {
  return formatted(
      "{} stress {} --input {}{} --tests 1{}", words.cirno,
      platform::shell_word(words.program.starts_with('-') ? "./" + words.program : words.program),
      platform::shell_word(input),
      words.names_answer ? " --expected " + platform::shell_word(expected) : "", words.options);
}

// A replay fails on the same input again, and must not cost that input its original.
std::optional<std::string> original_of(const Fault& fault, const Paths& paths) {
  const auto saved = [&](File file) { return platform::start_of_file(paths[file], kLargestFile); };
  std::error_code error;
  const bool is_kept = !fault.account.original_input && fs::exists(paths[kOriginal], error) &&
                       fs::exists(paths[kInput], error) &&
                       saved(kInput) == fault.failure.test.input;
  return is_kept ? saved(kOriginal) : fault.account.original_input;
}

SavedFiles save(const Fault& fault, const fs::path& folder, const ReplayWords& words,
                const fs::path& base) {
  platform::create_folders(folder);
  int number = 1;
  while (!may_replace(paths_in(folder, number))) ++number;
  const Paths paths = paths_in(folder, number);
  // With '/', which every system and shell takes.
  const auto name = [&](File file) {
    const fs::path path = base.empty() ? paths[file] : paths[file].lexically_relative(base);
    return platform::generic_name(path);
  };
  const Failure& failure = fault.failure;
  const RunResult& run = failure.trial.run;
  const std::optional<std::string> original = original_of(fault, paths);
  SavedFiles saved{name(kInput),
                   name(kExpected),
                   name(kActual),
                   replay_command(words, name(kInput), name(kExpected)),
                   "",
                   original ? name(kOriginal) : "",
                   run.errors.empty() ? "" : name(kErrors)};

  std::vector<std::pair<File, std::string>> files = {
      {kInput, failure.test.input}, {kExpected, failure.test.expected}, {kActual, run.output}};
  if (!run.errors.empty()) files.emplace_back(kErrors, run.errors);
  if (original) files.emplace_back(kOriginal, *original);
  files.emplace_back(kReplay, saved.replay + '\n');
  std::string marks(kSignature);
  for (const auto& [file, bytes] : files) marks += mark_of(bytes);
  files.back().second += marks + '\n';

  // All are written before any takes the place of an old one.
  const platform::TemporaryFolder draft(folder);
  for (const auto& [file, bytes] : files)
    platform::create_file(draft.path() / paths[file].filename(), bytes);
  if (run.errors.empty()) platform::remove_tree(paths[kErrors]);
  if (!original) platform::remove_tree(paths[kOriginal]);
  for (const auto& [file, bytes] : files) {
    const std::error_code error =
        platform::move(draft.path() / paths[file].filename(), paths[file]);
    if (error) throw platform::cannot_write(paths[file], error);
  }
  return saved;
}

fs::path folder_of_fault(const fs::path& folder, std::size_t number) {
  return number == 1 ? folder : folder / formatted("fault-{}", number);
}

}  // namespace

void save_faults(Report& report, const fs::path& folder, ReplayWords words, const fs::path& base) {
  // The limits may come from a config, which the replay does not read.
  const JudgeLimits& limits = report.plan.limits;
  if (limits.cpu_time != JudgeLimits().cpu_time)
    words.options +=
        formatted(" --time-limit {}", std::chrono::duration<double>(limits.cpu_time).count());
  if (limits.memory_mib != JudgeLimits().memory_mib)
    words.options += formatted(" --memory-limit {}", limits.memory_mib);
  std::vector<Fault>& faults = report.faults;
  for (std::size_t i = 0; i < faults.size(); ++i) {
    SavedFiles& saved =
        faults[i].saved.emplace(save(faults[i], folder_of_fault(folder, i + 1), words, base));
    if (const std::string& options = faults[i].account.explain_options; !options.empty())
      saved.explain =
          formatted("{} explain {} {}", words.cirno, platform::shell_word(saved.input), options);
  }
}

void remove_faults_after(std::size_t number, const fs::path& folder) {
  std::error_code error;
  for (fs::path old;
       fs::is_directory(fs::symlink_status(old = folder_of_fault(folder, ++number), error));) {
    const Paths paths = paths_in(old, 1);
    if (!may_replace(paths)) continue;
    for (const fs::path& path : paths) fs::remove(path, error);
    fs::remove(old, error);  // only if that has emptied it
  }
}

}  // namespace cirno
