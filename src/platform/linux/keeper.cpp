#include "platform/linux/keeper.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "platform/linux/tree.h"

namespace cirno::platform {
namespace {

using Clock = std::chrono::steady_clock;

// Keeps the end of standard error in a file, as a ring: a keeper's own memory would count toward
// the peak of each program that it starts.
class ErrorPipe {
 public:
  ErrorPipe(const OwnedDescriptor& kept, std::size_t room) : kept_(kept), room_(room) {
    int ends[2];
    checked(pipe2(ends, O_CLOEXEC), "pipe2");
    reader_ = OwnedDescriptor(ends[0]);
    writer_ = OwnedDescriptor(ends[1]);
    checked(fcntl(reader_.get(), F_SETFL, O_NONBLOCK), "fcntl");
  }

  int reader() const { return reader_.get(); }
  int writer() const { return writer_.get(); }
  std::uint64_t total() const { return total_; }

  // Returns whether there was anything to read.
  bool drain() {
    static char buffer[1 << 16];
    const ssize_t count = read(reader_.get(), buffer, sizeof buffer);
    if (count <= 0) return false;
    for (std::string_view bytes(buffer, count); !bytes.empty();) {
      const std::size_t at = total_ % room_;
      const auto written = checked(
          pwrite(kept_.get(), bytes.data(), std::min(bytes.size(), room_ - at), at), "pwrite");
      bytes.remove_prefix(written);
      total_ += written;
    }
    return true;
  }

 private:
  const OwnedDescriptor& kept_;
  std::size_t room_;
  std::uint64_t total_ = 0;
  OwnedDescriptor reader_, writer_;
};

bool set_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  return setrlimit(resource, &limit) == 0;
}

// Past the memory limit, so that a stack that outgrows it is judged like any other memory. Not
// unlimited, and within the machine's memory, because each thread reserves this much too.
rlim_t stack_limit(const RunLimits& limits) {
  const rlim_t machine = static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  return 2 * std::clamp<rlim_t>(limits.memory_bytes, 4 << 20, machine / 4);
}

// Calls `exec` in a child, and throws its errno if it returns. posix_spawn cannot set limits, and
// vfork is safe here: a keeper has one thread and no signal handlers.
pid_t spawn(const auto& exec) {
  volatile int error = 0;
  const pid_t child = vfork();
  if (child == 0) {
    exec();
    error = errno;
    _exit(EXIT_FAILURE);
  }
  checked(child, "vfork");
  if (error == 0) return child;
  waitpid(child, nullptr, 0);
  throw std::system_error(error, std::generic_category());
}

pid_t start(const KeeperRequest& request, std::string& words, const RequestFiles& files, int errors,
            const CallFilter& filter) {
  const char* const directory = words.c_str();
  std::vector<char*> arguments, environment;
  for (std::size_t at = words.find('\0') + 1; at < words.size(); at = words.find('\0', at) + 1) {
    (arguments.size() < request.argument_count ? arguments : environment).push_back(&words[at]);
  }
  arguments.push_back(nullptr);
  environment.push_back(nullptr);

  const rlim_t stack_bytes = stack_limit(request.limits);
  // Standard output is a file too. One byte more lets a program be seen to pass the limit.
  const rlim_t file_bytes = std::min<rlim_t>(
      std::max(request.limits.file_bytes, request.limits.output_bytes), PTRDIFF_MAX - 1);
  // Where cores go to a crash reporter, the kernel ignores every limit but this one.
  constexpr rlim_t kNoCore = 1;
  sigset_t no_signals;
  sigemptyset(&no_signals);
  static CallFilter confinement;
  if (request.is_confined && confinement.empty()) confinement = filter_for_edited_copies();

  return spawn([&] {
    if (setsid() >= 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && chdir(directory) == 0 &&
        dup2(files[kInputFile].get(), STDIN_FILENO) >= 0 &&
        dup2(files[kOutputFile].get(), STDOUT_FILENO) >= 0 && dup2(errors, STDERR_FILENO) >= 0 &&
        set_limit(RLIMIT_STACK, stack_bytes) && set_limit(RLIMIT_FSIZE, file_bytes + 1) &&
        set_limit(RLIMIT_CORE, kNoCore) && sigprocmask(SIG_SETMASK, &no_signals, nullptr) == 0 &&
        impose(filter) && (!request.is_confined || impose(confinement))) {
      execve(arguments[0], arguments.data(), environment.data());
    }
  });
}

KeeperReply supervise(const KeeperRequest& request, const RequestFiles& files,
                      const OwnedDescriptor& socket, const OwnedDescriptor& child_signals,
                      const CallFilter& filter) {
  ErrorPipe errors(files[kErrorsFile], request.limits.error_bytes);
  std::string words = read_file(files[kWordsFile]);
  Tree tree(start(request, words, files, errors.writer(), filter), request.limits);
  const auto usage = [&] {
    Usage total = tree.usage();
    total.output_bytes = file_size(files[kOutputFile]);
    // The kernel counts only writes that go to a disk, and so none on tmpfs.
    if (request.owns_directory)
      total.file_bytes = std::max(total.file_bytes, bytes_in(words.c_str()));
    return total;
  };

  KeeperReply reply;
  const std::chrono::nanoseconds interval = request.limits.tick;
  for (auto tick = Clock::now() + interval; !reply.stopped_by && !tree.program_has_ended();) {
    // Waking for each small write would cost the writer more than the write, so after one the
    // pipe is left to fill for a moment.
    const bool let_fill = errors.drain();
    if (Clock::now() >= tick) {
      tree.measure();
      reply.stopped_by = passed_limit(usage(), request.limits);
      tick = Clock::now() + interval;
      continue;
    }
    pollfd events[] = {{socket.get(), POLLIN, 0},
                       {child_signals.get(), POLLIN, 0},
                       {let_fill ? -1 : errors.reader(), POLLIN, 0}};
    const timespec patience{0, let_fill ? 200'000 : interval.count()};
    ppoll(events, std::size(events), &patience, nullptr);
    if (events[0].revents != 0) reply.stopped_by = RunEnding::Cancelled;
    if (signalfd_siginfo signal; events[1].revents != 0) {
      checked(read(child_signals.get(), &signal, sizeof signal), "read");
    }
  }
  tree.end();
  while (errors.drain()) continue;

  reply.usage = usage();
  reply.error_bytes = errors.total();
  if (!reply.stopped_by) reply.stopped_by = passed_limit(reply.usage, request.limits);
  reply.wait_status = tree.wait_status();
  reply.stack_bytes = tree.stack_bytes();
  return reply;
}

}  // namespace

void keep(const OwnedDescriptor& socket, const CallFilter& filter) {
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "prctl");
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  const OwnedDescriptor child_signals(checked(signalfd(-1, &child_ended, SFD_CLOEXEC), "signalfd"));

  while (true) {
    KeeperRequest request;
    RequestFiles files;
    if (!receive_message(socket, bytes_of(request), files)) return;
    KeeperReply reply;
    try {
      reply = supervise(request, files, socket, child_signals, filter);
    } catch (const std::system_error& failure) {
      reply.error = failure.code().value();
    }
    send_message(socket, bytes_of(reply));
  }
}

// As the first process of its namespace, it cannot be killed from within, and its end is the end
// of all in there.
void keep_sandbox_if_asked(std::span<char* const> arguments) {
  if (arguments.size() != 2 || (arguments[1] != kKeepPrograms && arguments[1] != kKeepTools) ||
      getpid() != 1)
    return;
  sigset_t all_signals;
  sigfillset(&all_signals);
  sigprocmask(SIG_SETMASK, &all_signals, nullptr);
  closefrom(STDERR_FILENO + 1);
  // Its memory, its descriptors and its executable, which knows the answers, are then closed to
  // them.
  checked(prctl(PR_SET_DUMPABLE, 0), "prctl");
  const CallFilter filter = arguments[1] == kKeepPrograms ? filter_for_programs() : CallFilter{};
  const OwnedDescriptor socket(STDIN_FILENO);
  std::byte ready{};
  send_message(socket, bytes_of(ready));
  keep(socket, filter);
  _exit(EXIT_SUCCESS);
}

}  // namespace cirno::platform
