#include "platform/windows/start.h"

#include <map>

#include "platform/windows/text.h"

namespace cirno::platform {
namespace {

namespace fs = std::filesystem;

// Windows would cut the text at a NUL.
std::wstring widen_whole(std::string_view utf8) {
  if (utf8.find('\0') != std::string_view::npos) fail("widen", ERROR_INVALID_PARAMETER);
  return widen(utf8);
}

std::wstring as_argument(const std::string& word) {
  const bool is_plain = !word.empty() && word.find_first_of(" \t\n\v\"'*?") == std::string::npos;
  return widen_whole(is_plain ? word : quoted_argument(word));
}

struct LessIgnoringCase {
  bool operator()(const std::wstring& left, const std::wstring& right) const {
    return CompareStringOrdinal(left.c_str(), -1, right.c_str(), -1, TRUE) == CSTR_LESS_THAN;
  }
};

std::wstring environment_block(const std::vector<std::string>& overrides) {
  std::map<std::wstring, std::wstring, LessIgnoringCase> entries;
  // A name may begin with '=', as those of the drives' current directories do.
  const auto set = [&](const std::wstring& entry) {
    entries[entry.substr(0, entry.find(L'=', 1))] = entry;
  };
  const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own(GetEnvironmentStringsW(),
                                                                         FreeEnvironmentStringsW);
  check(own != nullptr, "GetEnvironmentStringsW");
  for (const wchar_t* entry = own.get(); *entry != 0; entry += wcslen(entry) + 1) set(entry);
  for (const std::string& entry : overrides) set(widen_whole(entry));

  std::wstring block;
  for (const auto& [name, entry] : entries) block.append(entry).push_back(0);
  return block + L'\0';
}

// CreateProcess would hand it to cmd.exe, which reads the arguments as commands.
bool is_batch_file(const fs::path& program) {
  const fs::path extension = program.extension();
  return _wcsicmp(extension.c_str(), L".bat") == 0 || _wcsicmp(extension.c_str(), L".cmd") == 0;
}

}  // namespace

Handle start(const Command& command, std::array<HANDLE, 3> streams, HANDLE job) {
  const fs::path program = fs::absolute(command.program).make_preferred();
  if (is_batch_file(program)) fail(command.program.string(), ERROR_BAD_EXE_FORMAT);
  const fs::path directory = fs::absolute(command.directory.empty() ? "." : command.directory);
  std::wstring line = L'"' + program.native() + L'"';
  for (const std::string& argument : command.arguments) line += L' ' + as_argument(argument);
  std::wstring environment = environment_block(command.environment);

  STARTUPINFOEXW startup{};
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = streams[0];
  startup.StartupInfo.hStdOutput = streams[1];
  startup.StartupInfo.hStdError = streams[2];

  // Without this list, the program would also inherit the streams of every parallel run.
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<std::byte> storage(size);
  startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
  check(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size),
        "InitializeProcThreadAttributeList");
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
      attributes(startup.lpAttributeList, DeleteProcThreadAttributeList);
  check(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  streams.data(), sizeof streams, nullptr, nullptr),
        "UpdateProcThreadAttribute");

  // Suspended, so that it starts nothing before it is in the job. A hidden console of its own
  // keeps it off the user's, and its children from opening windows.
  constexpr DWORD kFlags = CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT |
                           EXTENDED_STARTUPINFO_PRESENT;
  PROCESS_INFORMATION created{};
  for (int tries = 1;
       !CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, kFlags,
                       environment.data(), directory.c_str(), &startup.StartupInfo, &created);
       ++tries) {
    const DWORD error = GetLastError();
    // Now and then, Wine fails to set up a new process.
    if (error != ERROR_INTERNAL_ERROR || tries == 3) fail(command.program.string(), error);
  }
  Handle process(created.hProcess);
  const Handle thread(created.hThread);
  if (!AssignProcessToJobObject(job, process.get())) {
    const DWORD error = GetLastError();
    TerminateProcess(process.get(), EXIT_FAILURE);
    fail("AssignProcessToJobObject", error);
  }
  ResumeThread(thread.get());
  return process;
}

}  // namespace cirno::platform
