// Bubblewrap, with a keeper inside, so that a run there is measured as any other.
#include "platform/sandbox.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>

#include "base/printable.h"
#include "base/strings.h"
#include "platform/linux/keeper.h"
#include "platform/linux/keepers.h"
#include "platform/linux/sandbox_view.h"

namespace cirno::platform {
namespace {

// Cirno's executable is handed over open, so that it has no name in there.
constexpr int kExecutableDescriptor = 3;

pid_t spawn_detached(std::vector<std::string> words, const OwnedDescriptor& input,
                     const OwnedDescriptor& errors) {
  const OwnedDescriptor self(checked(open("/proc/self/exe", O_PATH | O_CLOEXEC), "/proc/self/exe"));
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, errors.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, errors.get(), STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&files, self.get(), kExecutableDescriptor);
  posix_spawn_file_actions_addclosefrom_np(&files, kExecutableDescriptor + 1);
  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &all_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  pid_t process = 0;
  const int error =
      posix_spawn(&process, arguments[0], &files, &attributes, arguments.data(), &arguments.back());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), words[0]);
  return process;
}

// Which step AppArmor stops first depends on the versions, so its refusal has several wordings.
Message refusal_of_bubblewrap(std::string_view words) {
  Message refusal = tr("bubblewrap cannot make a sandbox here ({})",
                       "bubblewrap 无法在这里建立沙箱（{}）", excerpt(words, 300));
  if (!contains_any(words, {"map: Permission denied", "loopback: Failed RTM_NEW",
                            "namespace failed: Permission denied"}))
    return refusal;
  constexpr std::string_view kCommands =
      "  sudo apt install apparmor-profiles\n"
      "  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/\n"
      "  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict\n";
  return tr(
      "{}.\nOn Ubuntu 24.04, AppArmor has this effect. To keep the sandbox there, run\n{}"
      "and then try again",
      "{}。\n在 Ubuntu 24.04 上，AppArmor 会导致这个错误。要继续使用沙箱，请运行\n{}然后重试",
      refusal, kCommands);
}

class Bubblewrap final : public Sandbox, private Keepers {
 public:
  Bubblewrap(const std::filesystem::path& program, const SandboxRules& rules)
      : words_{program, "--unshare-all", "--unshare-user", "--as-pid-1", "--cap-drop", "ALL",
               "--uid", "65534",         "--gid",          "65534",      "--hostname", "cirno"},
        environment_{"PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8", "CCACHE_DISABLE=1",
                     "HOME=" + rules.writable.native()} {
    for (std::string& word : mounts_for(rules)) words_.push_back(std::move(word));
    words_.insert(words_.end(),
                  {"--", formatted("/proc/self/fd/{}", kExecutableDescriptor),
                   std::string(rules.may_start_processes ? kKeepTools : kKeepPrograms)});
    keeper_ = start_keeper();
  }
  ~Bubblewrap() override { end(); }

  RunResult run(const Command& command, std::string_view input, const RunLimits& limits,
                const std::atomic<bool>& cancelled) override {
    return run_with(*this, command, input, limits, cancelled);
  }

 private:
  OwnedDescriptor take_keeper() override {
    return keeper_.get() >= 0 ? std::move(keeper_) : start_keeper();
  }
  void give_back(OwnedDescriptor keeper) override { keeper_ = std::move(keeper); }
  std::vector<std::string_view> environment() const override {
    return {environment_.begin(), environment_.end()};
  }

  OwnedDescriptor start_keeper() {
    end();
    auto [ours, theirs] = socket_pair();
    const OwnedDescriptor errors = memory_file();
    process_ = spawn_detached(words_, theirs, errors);
    theirs.close();
    if (std::byte ready{}; receive_message(ours, bytes_of(ready))) return std::move(ours);
    end();
    const std::string words = read_file(errors);
    throw Error(refusal_of_bubblewrap(words.substr(0, words.find('\n'))));
  }

  void end() {
    keeper_.close();
    if (const pid_t process = std::exchange(process_, 0); process != 0)
      TEMP_FAILURE_RETRY(waitpid(process, nullptr, 0));
  }

  std::vector<std::string> words_;
  std::vector<std::string> environment_;
  pid_t process_ = 0;
  OwnedDescriptor keeper_;
};

}  // namespace

std::unique_ptr<Sandbox> make_sandbox(const SandboxRules& rules) {
  const std::optional<std::filesystem::path> program = find_program("bwrap");
  if (!program) {
    throw Error(tr("the sandbox needs bubblewrap, which is not installed (apt install bubblewrap)",
                   "沙箱需要 bubblewrap，但它还没有安装（apt install bubblewrap）"));
  }
  return std::make_unique<Bubblewrap>(*program, rules);
}

}  // namespace cirno::platform
