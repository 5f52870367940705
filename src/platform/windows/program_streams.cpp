#include "platform/windows/program_streams.h"

#include <algorithm>
#include <atomic>
#include <filesystem>

namespace cirno::platform {
namespace {

constexpr std::size_t kBlockBytes = 1 << 20;

DWORD next_block(std::size_t remaining) { return std::min(remaining, kBlockBytes); }

void rewind(const Handle& file) {
  check(SetFilePointerEx(file.get(), {}, nullptr, FILE_BEGIN), "SetFilePointerEx");
}

void make_inheritable(const Handle& handle) {
  check(SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT),
        "SetHandleInformation");
}

std::string read_bytes(const Handle& source, std::size_t size) {
  std::string bytes(size, '\0');
  for (std::size_t done = 0; done < bytes.size();) {
    DWORD count = 0;
    check(ReadFile(source.get(), &bytes[done], next_block(size - done), &count, nullptr),
          "ReadFile");
    if (count == 0) bytes.resize(done);
    done += count;
  }
  return bytes;
}

}  // namespace

Handle temporary_file(std::string_view content) {
  static std::atomic<std::uint64_t> serial = 0;
  const std::string prefix = "cirno-" + std::to_string(GetCurrentProcessId()) + "-stream-";
  HANDLE created = nullptr;
  do {
    const auto path = std::filesystem::temp_directory_path() / (prefix + std::to_string(++serial));
    created = CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                          FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
  } while (created == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_EXISTS);
  Handle file = checked(created, "CreateFileW");

  for (DWORD count = 0; !content.empty(); content.remove_prefix(count)) {
    check(WriteFile(file.get(), content.data(), next_block(content.size()), &count, nullptr),
          "WriteFile");
  }
  rewind(file);
  make_inheritable(file);
  return file;
}

std::uint64_t file_size(const Handle& file) {
  LARGE_INTEGER size{};
  check(GetFileSizeEx(file.get(), &size), "GetFileSizeEx");
  return size.QuadPart;
}

std::uint64_t position_in(const Handle& file) {
  LARGE_INTEGER position{};
  check(SetFilePointerEx(file.get(), {}, &position, FILE_CURRENT), "SetFilePointerEx");
  return position.QuadPart;
}

std::string read_file(const Handle& file, std::size_t most_bytes) {
  rewind(file);
  return read_bytes(file, std::min<std::uint64_t>(file_size(file), most_bytes));
}

ErrorPipe::ErrorPipe(std::size_t kept_bytes) : kept_bytes_(kept_bytes) {
  HANDLE reader = nullptr, writer = nullptr;
  // Large enough to hold what is written between two ticks.
  check(CreatePipe(&reader, &writer, nullptr, kBlockBytes), "CreatePipe");
  reader_.reset(reader);
  writer_.reset(writer);
  make_inheritable(writer_);
}

bool ErrorPipe::drain() {
  DWORD waiting = 0;
  check(PeekNamedPipe(reader_.get(), nullptr, 0, nullptr, &waiting, nullptr), "PeekNamedPipe");
  const std::string bytes = read_bytes(reader_, next_block(waiting));
  kept_ += bytes;
  kept_.erase(0, kept_.size() - std::min(kept_.size(), kept_bytes_));
  drained_bytes_ += bytes.size();
  return !bytes.empty();
}

}  // namespace cirno::platform
