// This file is linked into each edited copy of a user's program, by the user's own compiler.
//
// The kernel refuses the copy every call that could change a file, and sends this handler each
// attempt to open one for writing (see call_filter.cpp). The handler lets it write plain names in
// its own folder. What it writes to any other path is discarded, so that a debug log does not make
// it behave otherwise than her program.
#define _GNU_SOURCE 1  // NOLINT(bugprone-reserved-identifier)
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#if defined(__x86_64__)
#define REGISTER(on_x86, number) gregs[on_x86]
#elif defined(__aarch64__)
#define REGISTER(on_x86, number) regs[number]
#elif defined(__loongarch64)
#define REGISTER(on_x86, number) __gregs[4 + (number)]
#elif defined(__riscv)
#define REGISTER(on_x86, number) __gregs[10 + (number)]
#else
#error Cirno does not know the registers of this processor
#endif

// The filter lets a call through that has this as its spare fifth argument.
static const long kCheckedOpen = 0x4369726E;

static void open_for_writing(int signal, siginfo_t* details, void* context) {
  mcontext_t* const machine = &((ucontext_t*)context)->uc_mcontext;
  const char* name = (const char*)machine->REGISTER(REG_RSI, 1);  // NOLINT(performance-*)
  const long flags = (long)machine->REGISTER(REG_RDX, 2);
  const long mode = (long)machine->REGISTER(REG_R10, 3);
  const int her_errno = errno;
  long file = 0;
  (void)signal, (void)details;
  while (strncmp(name, "./", 2) == 0) name += 2;
  file = strchr(name, '/') == NULL && strcmp(name, "..") != 0
             ? syscall(SYS_openat, AT_FDCWD, name, flags, mode, kCheckedOpen)
             : syscall(SYS_openat, AT_FDCWD, "/dev/null", O_RDWR, 0, kCheckedOpen);
  machine->REGISTER(REG_RAX, 0) = file < 0 ? -errno : file;
  errno = her_errno;
}

// The priority puts it before the constructors of her globals.
__attribute__((constructor(101))) static void confine(void) {
  static struct sigaction action;
  action.sa_sigaction = open_for_writing;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGSYS, &action, NULL);
}
