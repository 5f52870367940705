// This header owns handles, and throws the system's error.
#pragma once

#include <windows.h>

#include <memory>
#include <system_error>

namespace cirno::platform {

[[noreturn]] inline void fail(const std::string& what, DWORD error) {
  throw std::system_error(static_cast<int>(error), std::system_category(), what);
}

inline void check(bool succeeded, const char* call) {
  if (succeeded) return;
  const DWORD error = GetLastError();
  fail(call, error);
}

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

inline Handle checked(HANDLE handle, const char* call) {
  check(handle != nullptr && handle != INVALID_HANDLE_VALUE, call);
  return Handle(handle);
}

}  // namespace cirno::platform
