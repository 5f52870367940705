#include "cli/watch.h"

#include <algorithm>
#include <map>
#include <thread>

#include "base/printable.h"
#include "native/own_files.h"
#include "platform/files.h"

namespace cirno::cli {
namespace {

// An editor may save by writing a new file and renaming it, which only looking again by name sees.
constexpr std::chrono::milliseconds kLookAtFileEvery{150};

// A stamp is the time when a file was written, and its size.
using Stamp = std::pair<platform::fs::file_time_type, std::uintmax_t>;
using Places = std::set<platform::fs::path>;
using Stamps = std::map<platform::fs::path, Stamp>;

// Of the files that are there.
Stamps stamps_at(const Places& places) {
  Stamps stamps;
  for (const platform::fs::path& path : places) {
    std::error_code missing;
    const std::uintmax_t size = platform::fs::file_size(path, missing);
    if (!missing) stamps[path] = {platform::fs::last_write_time(path, missing), size};
  }
  return stamps;
}

// Until a file is new or has changed, and then all have stayed as they are for one look.
void wait_for_save(const platform::fs::path& program, const Places& places, const Stamps& tested) {
  for (Stamps last = tested;;) {
    std::this_thread::sleep_for(kLookAtFileEvery);
    platform::throw_if_interrupted();
    Stamps now = stamps_at(places);
    if (now.contains(program) && now == last && !std::ranges::includes(tested, now)) return;
    last = std::move(now);
  }
}

}  // namespace

ExitCode at_each_save(const NativeOptions& program, Language language,
                      const std::function<ExitCode()>& test) {
  for (bool is_first = true;; is_first = false) {
    const Places places = places_of_own_files(program);
    const Stamps tested = stamps_at(places);
    try {
      if (test() == kInterrupted) return kInterrupted;
    } catch (const Error& error) {
      if (is_first) throw;
      platform::print_notice("cirno: " + error.message().in(language) + '\n');
    }
    platform::print_notice(
        tr("\n--- Waiting for {}{} to be saved; Ctrl-C ends. ---\n\n",
           "\n--- 保存 {} {}之后会重新对拍；按 Ctrl-C 退出。 ---\n\n", printable(program.file),
           tested.size() > 1 ? Phrase{" or a file that it uses", "或它用到的文件"} : Phrase{"", ""})
            .in(language));
    wait_for_save(platform::to_path(program.file), places, tested);
  }
}

}  // namespace cirno::cli
