// With GCC, sync_with_stdio(false) gives cin and cout buffers of their own, so a program that also
// uses scanf or printf goes wrong. libc++ ignores the call, and would hide that fault.
#include <unistd.h>

#include <cstdlib>
#include <iostream>

namespace {

class OwnBuffer final : public std::streambuf {
 public:
  OwnBuffer() { setp(bytes_, bytes_ + sizeof bytes_); }

 private:
  int underflow() override {
    const ssize_t size = read(STDIN_FILENO, bytes_, sizeof bytes_);
    if (size <= 0) return EOF;
    setg(bytes_, bytes_, bytes_ + size);
    return traits_type::to_int_type(bytes_[0]);
  }
  int overflow(int next) override {
    sync();
    return next == EOF ? 0 : sputc(static_cast<char>(next));
  }
  int sync() override {
    if (pptr() != pbase()) write(STDOUT_FILENO, pbase(), pptr() - pbase());
    setp(pbase(), epptr());
    return 0;
  }

  char bytes_[8191];
};

}  // namespace

// The linker sends ios_base::sync_with_stdio here.
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool wanted) {
  static bool is_synced = true;
  if (wanted || !is_synced) return is_synced;
  is_synced = false;
  std::cin.rdbuf(new OwnBuffer);
  std::cout.rdbuf(new OwnBuffer);
  if (std::getenv("CIRNO_UNBUFFERED") != nullptr || std::getenv("CIRNO_EDIT") != nullptr)
    std::cout << std::unitbuf;
  std::atexit([] { std::cout.flush(); });
  return true;
}
