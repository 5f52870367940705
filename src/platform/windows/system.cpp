// The arguments, the environment and the user.
#include <windows.h>
// After windows.h.
#include <sddl.h>

#include <algorithm>
#include <cctype>
#include <thread>

#include "base/ranges.h"
#include "platform/system.h"
#include "platform/windows/console.h"
#include "platform/windows/text.h"

// msvcrt exports it, and no header declares it.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment,
                              int expand_wildcards, int* new_mode);

namespace cirno::platform {
namespace {

namespace fs = std::filesystem;

constexpr DWORD kLongestPath = 32768;

fs::path own_file() {
  std::wstring file(kLongestPath, 0);
  file.resize(GetModuleFileNameW(nullptr, file.data(), file.size()));
  return file;
}

fs::path found_on_path(const fs::path& name) {
  std::wstring file(kLongestPath, 0);
  file.resize(SearchPathW(widen(environment("PATH").value_or(";")).c_str(), name.c_str(), nullptr,
                          file.size(), file.data(), nullptr));
  return file;
}

}  // namespace

// main's own arguments have lost what the code page lacks, and no Windows shell expands *.in.
std::vector<std::string> start(int /*argc*/, char** /*argv*/) {
  catch_interrupts();
  int count = 0;
  wchar_t** wide = nullptr;
  wchar_t** variables = nullptr;
  int new_mode = 0;
  __wgetmainargs(&count, &wide, &variables, 1, &new_mode);
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(narrow(wide[i]));
  return words;
}

// As a POSIX shell reports it.
int exit_for_closed_pipe() { return 141; }

std::optional<std::string> environment(const char* name) {
  const std::wstring wide_name = widen(name);
  std::wstring value(GetEnvironmentVariableW(wide_name.c_str(), nullptr, 0), 0);
  value.resize(GetEnvironmentVariableW(wide_name.c_str(), value.data(), value.size()));
  if (value.empty()) return std::nullopt;
  return narrow(value);
}

Language user_language() {
  const std::optional<std::string> locale = locale_name();
  const bool is_chinese = locale ? locale->starts_with("zh")
                                 : PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE;
  return is_chinese ? Language::Chinese : Language::English;
}

unsigned core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

// Double quotes are the only ones that both cmd and PowerShell know. PowerShell splits a bare
// -x.y in two, and takes some Chinese punctuation for quotes and spaces.
std::string shell_word(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return c < 0x80 && (std::isalnum(c) != 0 ||
                        std::string_view(R"(+-./:\_)").find(c) != std::string_view::npos);
  };
  if (!word.empty() && word[0] != '-' && all_of(word, is_plain)) {
    return std::string(word);
  }
  return quoted_argument(word);
}

// There is no installer, and PowerShell does not look in the current folder.
std::string own_command() {
  const fs::path file = own_file();
  const std::string name = narrow(file.stem().native());
  std::error_code error;
  if (fs::equivalent(file, found_on_path(file.filename()), error)) return shell_word(name);
  if (fs::equivalent(file, file.filename(), error)) return shell_word(".\\" + name);
  return shell_word(narrow(file.native()));
}

std::error_code create_private_folder(const fs::path& path) {
  // Full access for the system, the administrators and the owner, and nothing inherited.
  constexpr const wchar_t* kRights = L"D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;FA;;;OW)";
  SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
  const bool created = ConvertStringSecurityDescriptorToSecurityDescriptorW(
                           kRights, SDDL_REVISION_1, &security.lpSecurityDescriptor, nullptr) &&
                       CreateDirectoryW(path.c_str(), &security);
  const DWORD error = created ? ERROR_SUCCESS : GetLastError();
  LocalFree(security.lpSecurityDescriptor);
  return {static_cast<int>(error), std::system_category()};
}

std::chrono::milliseconds longest_passing_lock() { return std::chrono::seconds(2); }

}  // namespace cirno::platform
