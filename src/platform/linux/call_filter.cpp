#include "platform/linux/call_filter.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/prctl.h>

#include <cstring>
#include <memory>

#include "platform/linux/descriptor.h"

namespace cirno::platform {
namespace {

// By name, since not every architecture has each.
constexpr const char* kRefusedCalls[] = {
    // A network that namespaces do not part, such as vsock.
    "socket", "socketpair",
    // Memory and disk that no measure of the process shows, or that outlive it.
    "memfd_create", "memfd_secret", "shmget", "semget", "msgget", "mq_open", "fallocate",
    // Anything in its folder but plain files, which Cirno reads and removes from outside.
    "mkdir", "mkdirat", "mknod", "mknodat", "symlink", "symlinkat", "chmod", "fchmod", "fchmodat",
    "fchmodat2",
    // Slowing the keeper down.
    "setpriority", "ioprio_set", "sched_setaffinity", "sched_setattr", "sched_setparam",
    "sched_setscheduler", "ptrace", "process_vm_readv", "process_vm_writev",
    // Parts of the kernel that no solution needs.
    "unshare", "setns", "io_uring_setup", "bpf", "perf_event_open", "userfaultfd", "add_key",
    "keyctl", "request_key", "syslog"};

// A confined program may compute, read, use the streams that it has, and start other programs,
// which inherit the filter. None of these calls can change a file that it has not opened to write.
constexpr const char* kHarmlessCalls[] = {
    "read", "readv", "pread64", "write", "writev", "pwrite64", "lseek", "close", "dup", "dup2",
    "dup3", "fcntl", "fsync", "ftruncate", "pipe", "pipe2", "poll", "ppoll", "select", "pselect6",
    // Looking at files.
    "access", "faccessat", "faccessat2", "stat", "lstat", "fstat", "newfstatat", "statx",
    "readlink", "readlinkat", "getdents64", "getcwd",
    // Memory.
    "brk", "mmap", "munmap", "mremap", "mprotect", "madvise",
    // Threads and processes.
    "arch_prctl", "set_tid_address", "set_robust_list", "rseq", "futex", "clone", "clone3", "fork",
    "vfork", "execve", "wait4", "exit", "exit_group", "sched_yield", "personality",
    // Signals.
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack", "tgkill", "alarm", "setitimer",
    "pause", "restart_syscall",
    // Facts about itself and the machine.
    "clock_gettime", "clock_getres", "gettimeofday", "time", "times", "nanosleep",
    "clock_nanosleep", "getrandom", "getpid", "getppid", "gettid", "getuid", "geteuid", "getgid",
    "getegid", "getrusage", "getrlimit", "sched_getaffinity", "sysinfo", "uname"};

// confinement.c and confinement.py pass this as a fifth argument, once they have checked the path.
constexpr scmp_datum_t kCheckedOpen = 0x4369726E;

class FilterRules {
 public:
  explicit FilterRules(std::uint32_t usual_action)
      : rules_(seccomp_init(usual_action), seccomp_release) {}

  void add(const char* call, std::uint32_t action, std::initializer_list<scmp_arg_cmp> when = {}) {
    if (const int number = seccomp_syscall_resolve_name(call); number >= 0)
      check(seccomp_rule_add_array(rules_.get(), action, number, when.size(), when.begin()));
  }

  CallFilter compiled() const {
    const OwnedDescriptor file = memory_file();
    check(seccomp_export_bpf(rules_.get(), file.get()));
    const std::string bytes = read_file(file);
    CallFilter filter(bytes.size() / sizeof(sock_filter));
    std::memcpy(filter.data(), bytes.data(), bytes.size());
    return filter;
  }

 private:
  static void check(int result) {
    if (result < 0) throw std::system_error(-result, std::generic_category(), "seccomp");
  }

  std::unique_ptr<void, void (*)(void*)> rules_;
};

}  // namespace

CallFilter filter_for_programs() {
  FilterRules rules(SCMP_ACT_ALLOW);
  for (const char* call : kRefusedCalls) rules.add(call, SCMP_ACT_ERRNO(EPERM));
  rules.add("prlimit64", SCMP_ACT_ERRNO(EPERM), {{0, SCMP_CMP_NE, 0, 0}});
  // RLIMIT_NPROC would not bind root. Threads stay, and the keeper counts them.
  for (const char* call : {"fork", "vfork"}) rules.add(call, SCMP_ACT_ERRNO(EAGAIN));
  rules.add("clone", SCMP_ACT_ERRNO(EAGAIN), {{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0}});
  // The flags of clone3 cannot be seen. Without it, the C library uses clone.
  rules.add("clone3", SCMP_ACT_ERRNO(ENOSYS));
  return rules.compiled();
}

CallFilter filter_for_edited_copies() {
  FilterRules rules(SCMP_ACT_ERRNO(ENOSYS));
  for (const char* call : kHarmlessCalls) rules.add(call, SCMP_ACT_ALLOW);
  rules.add("prlimit64", SCMP_ACT_ALLOW, {{0, SCMP_CMP_EQ, 0, 0}});
  // Python cannot open its script unless this is the error, after which it uses fcntl.
  rules.add("ioctl", SCMP_ACT_ERRNO(ENOTTY));
  constexpr scmp_arg_cmp kIsUnchecked{4, SCMP_CMP_NE, kCheckedOpen, 0};
  scmp_datum_t any_change = 0;
  for (const scmp_datum_t flag : {O_WRONLY, O_RDWR, O_CREAT, O_TRUNC}) {
    rules.add("openat", SCMP_ACT_TRAP, {kIsUnchecked, {2, SCMP_CMP_MASKED_EQ, flag, flag}});
    any_change |= flag;
  }
  rules.add("openat", SCMP_ACT_ALLOW, {kIsUnchecked, {2, SCMP_CMP_MASKED_EQ, any_change, 0}});
  rules.add("openat", SCMP_ACT_ALLOW, {{4, SCMP_CMP_EQ, kCheckedOpen, 0}});
  rules.add("open", SCMP_ACT_ALLOW, {{1, SCMP_CMP_MASKED_EQ, any_change, 0}});
  return rules.compiled();
}

bool impose(const CallFilter& filter) {
  const sock_fprog program{static_cast<unsigned short>(filter.size()),
                           const_cast<sock_filter*>(filter.data())};
  return filter.empty() || (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                            prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0);
}

}  // namespace cirno::platform
