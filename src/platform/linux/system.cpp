#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "base/ranges.h"
#include "platform/linux/keeper.h"
#include "platform/system.h"

namespace cirno::platform {
namespace {

std::atomic<bool> interrupt_flag{false};

const char* started_as = "cirno";

void note_interrupt(int /*signal*/) { interrupt_flag = true; }

// Without SA_RESTART, so that a blocked read or write returns.
void catch_interrupt(int signal) {
  struct sigaction action {};
  sigaction(signal, nullptr, &action);
  if (signal == SIGHUP && action.sa_handler == SIG_IGN) return;  // under nohup
  action = {};
  action.sa_handler = note_interrupt;
  sigaction(signal, &action, nullptr);
}

// A stream that another program shares with us may have been left non-blocking.
template <class Transfer>
std::ptrdiff_t blocking(pollfd stream, Transfer transfer) {
  while (true) {
    const std::ptrdiff_t bytes = transfer();
    if (bytes >= 0 || errno != EAGAIN) return bytes;
    if (poll(&stream, 1, -1) < 0) return -1;
  }
}

}  // namespace

std::vector<std::string> start(int argc, char** argv) {
  keep_sandbox_if_asked({argv, argv + argc});
  // A closed standard stream stays unusable, but no file that we open may take its number.
  for (const Descriptor stream : {kInput, kOutput, kErrors}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == kInput ? O_WRONLY : O_RDONLY);
  }
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) catch_interrupt(signal);
  // As errors from write, these let temporary files be removed.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // The standard library would take an empty one for the name of a folder.
  for (const char* const name : {"TMPDIR", "TMP", "TEMP", "TEMPDIR"}) {
    if (!environment(name)) unsetenv(name);
  }
  if (argc > 0) started_as = argv[0];
  return {argv + std::min(argc, 1), argv + argc};
}

const std::atomic<bool>& interrupted() { return interrupt_flag; }

void clear_interrupt() { interrupt_flag = false; }

int exit_for_closed_pipe() {
  std::signal(SIGPIPE, SIG_DFL);
  std::raise(SIGPIPE);
  return 128 + SIGPIPE;
}

std::optional<std::string> environment(const char* name) {
  const char* const value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

Language user_language() {
  return locale_name().value_or("").starts_with("zh") ? Language::Chinese : Language::English;
}

bool is_terminal(Descriptor descriptor) { return isatty(descriptor) == 1; }

bool shows_colour(Descriptor descriptor) {
  return is_terminal(descriptor) && !colour_is_unwanted();
}

bool has_own_window() { return false; }

std::string encoded_for(Descriptor /*descriptor*/, std::string_view text) {
  return std::string(text);
}

unsigned core_count() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return std::max(1U, std::thread::hardware_concurrency());
}

std::string shell_word(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return c >= 0x80 || std::isalnum(c) != 0 ||
           std::string_view("+,-./:=@_").find(c) != std::string_view::npos;
  };
  if (!word.empty() && all_of(word, is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return quoted + '\'';
}

std::string own_command() { return shell_word(started_as); }

bool names_device(const std::filesystem::path& /*path*/) { return false; }

std::error_code create_private_folder(const std::filesystem::path& path) {
  return {mkdir(path.c_str(), S_IRWXU) == 0 ? 0 : errno, std::generic_category()};
}

std::chrono::milliseconds longest_passing_lock() { return {}; }

Descriptor open_file(const std::filesystem::path& path, Access access) {
  const int flags = access == Access::Read        ? O_RDONLY
                    : access == Access::CreateNew ? O_WRONLY | O_CREAT | O_EXCL
                                                  : O_WRONLY | O_APPEND;
  return open(path.c_str(), flags | O_CLOEXEC, 0666);
}

std::ptrdiff_t read_some(Descriptor descriptor, std::span<char> buffer) {
  return blocking({descriptor, POLLIN, 0},
                  [&] { return read(descriptor, buffer.data(), buffer.size()); });
}

std::ptrdiff_t write_some(Descriptor descriptor, std::string_view bytes) {
  return blocking({descriptor, POLLOUT, 0},
                  [&] { return write(descriptor, bytes.data(), bytes.size()); });
}

int close_file(Descriptor descriptor) { return close(descriptor); }

}  // namespace cirno::platform
