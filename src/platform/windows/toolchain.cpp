// MinGW, as Dev-C++ brings it.
#include "platform/toolchain.h"

#include <windows.h>

#include <algorithm>

#include "platform/system.h"
#include "platform/windows/text.h"

namespace cirno::platform {
namespace {

namespace fs = std::filesystem;

// An installer leaves the path of its uninstaller, wherever the user put the program.
std::vector<fs::path> registered_editors() {
  std::vector<fs::path> editors;
  for (const wchar_t* name : {L"RedPanda-C++", L"Embarcadero Dev-Cpp", L"Dev-C++"}) {
    for (const wchar_t* software : {L"Software", L"Software\\WOW6432Node"}) {
      const std::wstring key =
          software + std::wstring(LR"(\Microsoft\Windows\CurrentVersion\Uninstall\)") + name;
      for (const HKEY hive : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) {
        wchar_t value[1024];
        DWORD size = sizeof value;
        if (RegGetValueW(hive, key.c_str(), L"UninstallString", RRF_RT_REG_SZ, nullptr, value,
                         &size) != ERROR_SUCCESS) {
          continue;
        }
        const std::wstring_view file = value + (value[0] == L'"' ? 1 : 0);
        editors.push_back(fs::path(file.substr(0, file.find(L'"'))).parent_path());
      }
    }
  }
  return editors;
}

// A classroom's system disk is often reset at each start, so programs live on the others too.
std::vector<fs::path> program_folders() {
  std::vector<fs::path> folders;
  for (const char* variable : {"ProgramFiles", "ProgramFiles(x86)"}) {
    if (const auto folder = environment(variable)) folders.emplace_back(widen(*folder));
  }
  for (std::wstring drive = L"C:\\"; drive[0] <= L'Z'; ++drive[0]) {
    if (GetDriveTypeW(drive.c_str()) != DRIVE_FIXED) continue;
    for (const wchar_t* folder : {L"", L"Program Files", L"Program Files (x86)"}) {
      folders.emplace_back(drive + folder);
    }
  }
  return folders;
}

}  // namespace

const Toolchain& toolchain() {
  static constexpr Toolchain kMinGW{
      // Under -std=c++14, MinGW hides names such as M_PI and strdup, which the judge has.
      .cpp_dialect = "gnu++",
      .c_dialect = "gnu",
      .has_sanitizers = false,
      .how_to_get = {"install Dev-C++, set CXX to the path of g++.exe, or compile the program "
                     "yourself and pass it: cirno stress my.exe",
                     "请安装 Dev-C++，或把环境变量 CXX 设为 g++.exe "
                     "的路径，也可以自己编译后直接传入：cirno stress my.exe"}};
  return kMinGW;
}

std::vector<fs::path> compiler_folders() {
  std::vector<fs::path> editors = registered_editors();
  for (const fs::path& folder : program_folders()) {
    for (const wchar_t* name : {L"RedPanda-Cpp", L"Embarcadero\\Dev-Cpp", L"Dev-Cpp"}) {
      editors.push_back(folder / name);
    }
  }
  std::vector<fs::path> folders;
  for (const fs::path& editor : editors) {
    for (const wchar_t* name : {L"MinGW64", L"TDM-GCC-64", L"MinGW32"}) {
      folders.push_back(editor / name / L"bin");
    }
  }
  return folders;
}

// The stack's size is fixed in the file. It is reserved in one piece, for each thread, and a
// 32-bit program has only 2 GiB of addresses.
std::vector<std::string> link_flags(std::size_t stack_bytes) {
  constexpr std::size_t kLargestStack = std::size_t{512} << 20;
  return {"-static", formatted("-Wl,--stack,{}", std::min(stack_bytes, kLargestStack))};
}

std::optional<std::size_t> stack_cap(bool built_by_user) {
  constexpr std::size_t kLinkersDefault = 2 << 20;
  return built_by_user ? std::optional(kLinkersDefault) : std::nullopt;
}

bool allows_programs(const fs::path& /*folder*/) { return true; }

std::vector<std::string> library_environment(const fs::path& compiler) {
  return {formatted("PATH={};{}", narrow(fs::absolute(compiler).parent_path().native()),
                    environment("PATH").value_or(""))};
}

// Old compilers see only the system's code page, and some newer linkers garble even that.
bool suits_compilers(const fs::path& path) {
  return std::ranges::all_of(path.native(), [](wchar_t letter) { return letter < 0x80; });
}

// The usual place has the user's name in it.
std::vector<fs::path> temporary_places(const fs::path& usual) {
  std::vector<fs::path> places;
  for (const char* variable : {"ProgramData", "PUBLIC"}) {
    const fs::path place = widen(environment(variable).value_or(""));
    if (!suits_compilers(usual) && place.is_absolute() && suits_compilers(place)) {
      places.push_back(place);
    }
  }
  places.push_back(usual);
  return places;
}

}  // namespace cirno::platform
