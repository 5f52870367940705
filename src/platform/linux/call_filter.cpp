#include "platform/linux/call_filter.h"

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

void check_seccomp(int result) {
  if (result < 0) throw std::system_error(-result, std::generic_category(), "seccomp");
}

}  // namespace

CallFilter filter_for_programs() {
  const std::unique_ptr<void, decltype(&seccomp_release)> rules(seccomp_init(SCMP_ACT_ALLOW),
                                                                seccomp_release);
  const auto refuse = [&](const char* call, int error,
                          std::initializer_list<scmp_arg_cmp> when = {}) {
    const int number = seccomp_syscall_resolve_name(call);
    if (number >= 0)
      check_seccomp(seccomp_rule_add_array(rules.get(), SCMP_ACT_ERRNO(error), number, when.size(),
                                           when.begin()));
  };
  for (const char* call : kRefusedCalls) refuse(call, EPERM);
  refuse("prlimit64", EPERM, {{0, SCMP_CMP_NE, 0, 0}});
  // RLIMIT_NPROC would not bind root. Threads stay, and the keeper counts them.
  refuse("fork", EAGAIN);
  refuse("vfork", EAGAIN);
  refuse("clone", EAGAIN, {{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0}});
  refuse("clone3", ENOSYS);  // its flags cannot be seen, and the C library then uses clone

  const OwnedDescriptor file = memory_file();
  check_seccomp(seccomp_export_bpf(rules.get(), file.get()));
  const std::string bytes = read_file(file);
  CallFilter filter(bytes.size() / sizeof(sock_filter));
  std::memcpy(filter.data(), bytes.data(), bytes.size());
  return filter;
}

bool impose(const CallFilter& filter) {
  const sock_fprog program{static_cast<unsigned short>(filter.size()),
                           const_cast<sock_filter*>(filter.data())};
  return filter.empty() || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace cirno::platform
