// The console, Ctrl-C, and reading and writing. Bytes bypass the C runtime, which would change
// line ends and stop at a Ctrl-Z.
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <cerrno>

#include "platform/system.h"
#include "platform/windows/console.h"
#include "platform/windows/text.h"

namespace cirno::platform {
namespace {

std::atomic<bool> interrupt_flag{false};

HANDLE handle_of(Descriptor descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

// Runs on a thread of its own. Once the window is closed, Cirno lives only until this returns, so
// it stays, and wakes whatever blocks on a stream, until main has cleaned up.
// If that never happens, the system's own handler ends Cirno.
BOOL WINAPI note_interrupt(DWORD /*event*/) {
  interrupt_flag = true;
  for (int i = 0; i < 200; ++i) {
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE}) {
      CancelIoEx(GetStdHandle(stream), nullptr);
    }
    Sleep(50);
  }
  return FALSE;
}

std::ptrdiff_t fail_with_errno(DWORD error) {
  const std::error_condition cause = std::system_category().default_error_condition(error);
  errno = cause.category() == std::generic_category() ? cause.value() : EIO;
  if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED) {
    errno = EPIPE;
  }
  if (error == ERROR_INVALID_HANDLE) errno = EBADF;
  if (error == ERROR_OPERATION_ABORTED && interrupt_flag) errno = EINTR;
  return -1;
}

// As UTF-16, which shows properly whatever the console's code page is.
std::ptrdiff_t write_console(HANDLE console, std::string_view bytes) {
  constexpr std::size_t kLongestWrite = 8192;  // an old console refuses much more
  const std::size_t line_end = bytes.find('\n', kLongestWrite / 2);
  if (line_end != bytes.npos) bytes = bytes.substr(0, line_end + 1);
  const std::wstring wide = widen(from_local_text(bytes));
  for (std::wstring_view rest = wide; !rest.empty();) {
    DWORD written = 0;
    if (!WriteConsoleW(console, rest.data(), std::min(rest.size(), kLongestWrite), &written,
                       nullptr)) {
      return fail_with_errno(GetLastError());
    }
    rest.remove_prefix(written);
  }
  return bytes.size();
}

// The console's mode outlasts the program, so it is put back.
class EscapeCodes {
 public:
  explicit EscapeCodes(HANDLE console)
      : console_(console),
        enabled_(GetConsoleMode(console, &mode_) &&
                 SetConsoleMode(console, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING)) {}
  EscapeCodes(const EscapeCodes&) = delete;
  EscapeCodes& operator=(const EscapeCodes&) = delete;
  ~EscapeCodes() {
    if (enabled_) SetConsoleMode(console_, mode_);
  }

  bool enabled() const { return enabled_; }

 private:
  HANDLE console_;
  DWORD mode_ = 0;
  bool enabled_;
};

}  // namespace

void catch_interrupts() { SetConsoleCtrlHandler(note_interrupt, TRUE); }

const std::atomic<bool>& interrupted() { return interrupt_flag; }

void clear_interrupt() { interrupt_flag = false; }

// Not _isatty, to which NUL is a terminal too.
bool is_terminal(Descriptor descriptor) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(descriptor), &mode) != 0;
}

bool shows_colour(Descriptor descriptor) {
  if (!is_terminal(descriptor) || colour_is_unwanted()) return false;
  // Both output streams are the one console. Before Windows 10, it refuses.
  static const EscapeCodes codes(handle_of(descriptor));
  return codes.enabled();
}

bool has_own_window() {
  DWORD process = 0;
  return is_terminal(kInput) && is_terminal(kOutput) && GetConsoleProcessList(&process, 1) == 1;
}

// PowerShell, `more` and `findstr` read a pipe in the console's code page. A shell that sets a
// locale, such as Git Bash, reads UTF-8.
std::string encoded_for(Descriptor descriptor, std::string_view text) {
  const bool is_pipe = GetFileType(handle_of(descriptor)) == FILE_TYPE_PIPE;
  const UINT code_page = is_pipe && !locale_name() ? GetConsoleOutputCP() : 0;
  return (code_page == 0 ? std::nullopt : encode(text, code_page)).value_or(std::string(text));
}

// The system turns NUL, CON and their like into paths that start with this mark.
bool names_device(const std::filesystem::path& path) {
  wchar_t full[MAX_PATH];
  const DWORD size = GetFullPathNameW(path.c_str(), MAX_PATH, full, nullptr);
  return size < MAX_PATH && std::wstring_view(full, size).starts_with(LR"(\\.\)");
}

Descriptor open_file(const std::filesystem::path& path, Access access) {
  const int flags = access == Access::Read        ? _O_RDONLY
                    : access == Access::CreateNew ? _O_WRONLY | _O_CREAT | _O_EXCL
                                                  : _O_WRONLY;
  const Descriptor file =
      _wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
  if (file >= 0) return file;
  const int cause = errno;
  std::error_code ignored;
  errno = std::filesystem::is_directory(path, ignored) ? EISDIR : cause;
  // Such as a wildcard that matched nothing.
  if (cause == EINVAL && access == Access::Read) errno = ENOENT;
  return -1;
}

std::ptrdiff_t read_some(Descriptor descriptor, std::span<char> buffer) {
  const std::size_t most = is_terminal(descriptor) ? 4096 : 1 << 24;
  DWORD got = 0;
  SetLastError(ERROR_SUCCESS);
  const BOOL succeeded =
      ReadFile(handle_of(descriptor), buffer.data(), std::min(buffer.size(), most), &got, nullptr);
  const DWORD error = GetLastError();
  // At Ctrl-C a console's read succeeds, empty, before the handler has run.
  if (got == 0 && error == ERROR_OPERATION_ABORTED) {
    interrupt_flag = true;
    return fail_with_errno(error);
  }
  return succeeded || error == ERROR_BROKEN_PIPE ? std::ptrdiff_t{got} : fail_with_errno(error);
}

std::ptrdiff_t write_some(Descriptor descriptor, std::string_view bytes) {
  const HANDLE handle = handle_of(descriptor);
  if (is_terminal(descriptor)) return write_console(handle, bytes);
  DWORD written = 0;
  const DWORD size = std::min<std::size_t>(bytes.size(), 1 << 24);
  return WriteFile(handle, bytes.data(), size, &written, nullptr) ? std::ptrdiff_t{written}
                                                                  : fail_with_errno(GetLastError());
}

int close_file(Descriptor descriptor) { return _close(descriptor); }

}  // namespace cirno::platform
