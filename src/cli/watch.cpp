#include "cli/watch.h"

#include <thread>

#include "platform/files.h"
#include "text/printable.h"

namespace cirno::cli {
namespace {

// An editor may save by writing a new file and renaming it, which only looking again by name sees.
constexpr std::chrono::milliseconds kLookAtFileEvery{150};

struct Stamp {
  platform::fs::file_time_type written{};
  std::uintmax_t size = 0;
  bool exists = false;

  bool operator==(const Stamp&) const = default;
};

Stamp stamp_of(const platform::fs::path& path) {
  std::error_code missing;
  Stamp stamp{platform::fs::last_write_time(path, missing)};
  stamp.size = platform::fs::file_size(path, missing);
  stamp.exists = !missing;
  return stamp;
}

// Until it has changed, and then stayed as it is for one look.
void wait_for_save(const platform::fs::path& path, const Stamp& tested) {
  for (Stamp last = tested;;) {
    std::this_thread::sleep_for(kLookAtFileEvery);
    platform::throw_if_interrupted();
    const Stamp now = stamp_of(path);
    if (now.exists && now != tested && now == last) return;
    last = now;
  }
}

}  // namespace

ExitCode at_each_save(const std::string& file, Language language,
                      const std::function<ExitCode()>& test) {
  const platform::fs::path path = platform::to_path(file);
  for (bool is_first = true;; is_first = false) {
    const Stamp tested = stamp_of(path);
    try {
      if (test() == kInterrupted) return kInterrupted;
    } catch (const Error& error) {
      if (is_first) throw;
      platform::print_notice("cirno: " + error.message().in(language) + '\n');
    }
    platform::print_notice(tr("\n--- Waiting for {} to be saved; Ctrl-C ends. ---\n\n",
                              "\n--- 保存 {} 之后会重新对拍；按 Ctrl-C 退出。 ---\n\n",
                              printable(file))
                               .in(language));
    wait_for_save(path, tested);
  }
}

}  // namespace cirno::cli
