// A check that traps ends in SIGILL, and AddressSanitizer then prints where it happened.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char* __asan_default_options() { return "handle_sigill=1"; }
