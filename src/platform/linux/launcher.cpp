#include "platform/linux/launcher.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>

#include "platform/linux/keeper.h"

namespace cirno::platform {
namespace {

constexpr int kFirstFreeDescriptor = STDERR_FILENO + 1;

// If Cirno was started with a standard stream closed, no socket may take its number.
void fill_standard_descriptors() {
  int filler = 0;
  do {
    filler = checked(open("/dev/null", O_RDONLY), "/dev/null");
  } while (filler < kFirstFreeDescriptor);
  close(filler);
}

// Leaves the terminal, the signals and the descriptors of Cirno behind, all but `socket`.
OwnedDescriptor detach(int socket) {
  setsid();
  // Killing Cirno by name then spares the processes that clean up after it.
  prctl(PR_SET_NAME, "program-keeper");

  sigset_t all_signals;
  sigfillset(&all_signals);
  sigprocmask(SIG_SETMASK, &all_signals, nullptr);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);

  checked(dup2(socket, STDIN_FILENO), "dup2");
  closefrom(STDOUT_FILENO);
  fill_standard_descriptors();
  return OwnedDescriptor(STDIN_FILENO);
}

// Forks a keeper for each socket that it is sent. Never returns to Cirno's code, even by throwing.
[[noreturn]] void launch_keepers(int inherited_socket) noexcept {
  const OwnedDescriptor socket = detach(inherited_socket);
  std::signal(SIGCHLD, SIG_IGN);  // leaves no zombies, and makes wait() wait for every child
  while (true) {
    std::byte knock{};
    OwnedDescriptor keeper;
    if (!receive_message(socket, bytes_of(knock), {&keeper, 1})) break;
    if (fork() == 0) {
      dup2(STDOUT_FILENO, socket.get());  // /dev/null in place of the launcher's socket
      keep(keeper);
      _exit(EXIT_SUCCESS);
    }
  }
  wait(nullptr);
  _exit(EXIT_SUCCESS);
}

}  // namespace

Launcher::Launcher() {
  fill_standard_descriptors();
  auto [ours, theirs] = socket_pair();
  process_ = checked(fork(), "fork");
  if (process_ == 0) launch_keepers(theirs.get());
  socket_ = std::move(ours);
}

Launcher::~Launcher() {
  free_keepers_.clear();
  socket_ = OwnedDescriptor();
  TEMP_FAILURE_RETRY(waitpid(process_, nullptr, 0));
}

OwnedDescriptor Launcher::take_keeper() {
  const std::lock_guard lock(mutex_);
  if (!free_keepers_.empty()) {
    OwnedDescriptor keeper = std::move(free_keepers_.back());
    free_keepers_.pop_back();
    return keeper;
  }
  auto [ours, theirs] = socket_pair();
  std::byte knock{};
  if (!send_message(socket_, bytes_of(knock), {&theirs, 1})) {
    throw std::system_error(errno, std::generic_category(), "sendmsg");
  }
  return std::move(ours);
}

std::vector<std::string_view> Launcher::environment() const {
  std::vector<std::string_view> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
  return entries;
}

void Launcher::give_back(OwnedDescriptor keeper) {
  const std::lock_guard lock(mutex_);
  free_keepers_.push_back(std::move(keeper));
}

}  // namespace cirno::platform
