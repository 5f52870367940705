#include "platform/files.h"

#include <cerrno>
#include <memory>
#include <random>
#include <thread>
#include <tuple>
#include <utility>

#include "base/encoding.h"
#include "base/printable.h"
#include "platform/system.h"
#include "platform/toolchain.h"

namespace cirno::platform {
namespace {

constexpr std::string_view kTemporaryPrefix = ".cirno-";

thread_local int uninterrupted_scopes = 0;

std::error_code last_error() { return {errno, std::generic_category()}; }

std::size_t read_from(Descriptor descriptor, std::span<char> buffer, std::string_view name) {
  while (true) {
    throw_if_interrupted();
    const std::ptrdiff_t got = read_some(descriptor, buffer);
    if (got >= 0) return got;
    if (errno != EINTR) throw cannot_read(name, last_error());
  }
}

void write_to(Descriptor descriptor, std::string_view bytes, const fs::path& name) {
  while (!bytes.empty()) {
    throw_if_interrupted();
    const std::ptrdiff_t written = write_some(descriptor, bytes);
    if (written < 0 && errno == EPIPE) throw ClosedPipe{};
    if (written < 0 && errno != EINTR) throw cannot_write(name, last_error());
    if (written < 0 && interrupted()) throw Interrupted{};
    if (written > 0) bytes.remove_prefix(written);
  }
}

void fill_file(const fs::path& path, Access access, const fs::path& name,
               const std::function<void(const ByteSink&)>& produce) {
  OwnedDescriptor file(open_file(path, access));
  if (file.get() < 0) throw cannot_write(name, last_error());
  produce([&](std::string_view bytes) { write_to(file.get(), bytes, name); });
  if (!file.close()) throw cannot_write(name, last_error());
}

fs::path unused_name() {
  std::random_device entropy;
  return formatted("{}{:08x}{:08x}", kTemporaryPrefix, entropy(), entropy());
}

// Such as /dev/fd/3: the name of a stream that is already open, whatever file is behind it.
bool is_open_stream(const fs::path& path) {
  std::error_code error;
  return fs::equivalent(path.parent_path(), "/dev/fd", error);
}

// Where the links lead, whether or not a file is there yet.
fs::path follow_links(const fs::path& start) {
  constexpr int kMostLinks = 40;
  fs::path path = start;
  std::error_code error;
  for (int links = 0; fs::is_symlink(path, error) && !is_open_stream(path); ++links) {
    if (links == kMostLinks) throw cannot_write(start, {ELOOP, std::generic_category()});
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

struct DraftFile {
  fs::path path;
  ~DraftFile() { remove_tree(path); }
};

// A rename would go through a write-protected file.
void check_not_protected(const fs::path& target, const fs::path& name) {
  if (OwnedDescriptor(open_file(target, Access::WriteExisting)).get() < 0 && errno != ENOENT)
    throw cannot_write(name, last_error());
}

void replace_file(const fs::path& target, const fs::path& path,
                  const std::function<void(const ByteSink&)>& produce) {
  std::error_code error;
  const fs::file_status old = fs::status(target, error);
  check_not_protected(target, path);
  const DraftFile draft{target.parent_path() / unused_name()};
  fill_file(draft.path, Access::CreateNew, path, produce);
  if (fs::exists(old)) fs::permissions(draft.path, old.permissions(), error);
  error = move(draft.path, target);
  if (error) throw cannot_write(path, error);
}

fs::path system_temporary_folder() {
  std::error_code error;
  const fs::path folder = fs::temp_directory_path(error);
  if (error) {
    throw Error(tr("there is no folder for temporary files (check TMPDIR or TEMP): {}",
                   "找不到临时文件夹（请检查 TMPDIR 或 TEMP）：{}", describe(error)));
  }
  return fs::absolute(folder);
}

std::error_code outwaiting_locks(const std::function<std::error_code()>& attempt) {
  constexpr std::chrono::milliseconds kPause{50};
  std::error_code error = attempt();
  for (auto left = longest_passing_lock(); error && left >= kPause; left -= kPause) {
    std::this_thread::sleep_for(kPause);
    error = attempt();
  }
  return error;
}

std::error_code force_removal(const fs::path& path) {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error || fs::is_symlink(path, error)) return {};
  fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, error);
  for (fs::directory_iterator entry(path, error), end; !error && entry != end;
       entry.increment(error)) {
    std::ignore = force_removal(entry->path());
  }
  fs::remove(path, error);
  return error;
}

}  // namespace

void throw_if_interrupted() {
  if (interrupted() && uninterrupted_scopes == 0) throw Interrupted{};
}

Uninterrupted::Uninterrupted() { ++uninterrupted_scopes; }
Uninterrupted::~Uninterrupted() { --uninterrupted_scopes; }

fs::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_utf8(const fs::path& path) {
  const std::u8string utf8 = path.u8string();
  return {utf8.begin(), utf8.end()};
}

std::string generic_name(const fs::path& path) { return to_utf8(path.generic_u8string()); }
std::string printable_name(const fs::path& path) { return printable(to_utf8(path)); }

Message describe(std::error_code error) {
  constexpr std::pair<std::errc, Phrase> kCauses[] = {
      {std::errc::no_such_file_or_directory, {"no such file or folder", "文件或文件夹不存在"}},
      {std::errc::permission_denied, {"permission denied", "没有权限"}},
      {std::errc::is_a_directory, {"it is a folder", "这是一个文件夹"}},
      {std::errc::not_a_directory, {"part of the path is not a folder", "路径中有一段不是文件夹"}},
      {std::errc::no_space_on_device, {"no space left on the disk", "磁盘已满"}},
      {std::errc::file_too_large, {"the file is too large", "文件过大"}},
      {std::errc::read_only_file_system, {"the disk is read-only", "磁盘是只读的"}},
      {std::errc::filename_too_long, {"the name is too long", "文件名过长"}},
      {std::errc::too_many_symbolic_link_levels, {"its links form a loop", "符号链接构成了循环"}},
      {std::errc::bad_file_descriptor, {"it is closed", "它已被关闭"}},
      {std::errc::executable_format_error,
       {"it is no program for this system", "它不是本系统的可执行程序"}},
  };
  for (const auto& [code, cause] : kCauses) {
    if (error == code) return cause;
  }
  const std::string words = from_local_text(error.message());
  return tr("{}", "系统错误（{}）", printable(words.substr(0, words.find_first_of("\r\n"))));
}

Error cannot_read(std::string_view name, std::error_code error) {
  return Error(tr("cannot read '{}': {}", "无法读取 '{}'：{}", printable(name), describe(error)));
}

Error cannot_write(const fs::path& path, std::error_code error) {
  return Error(
      tr("cannot write '{}': {}", "无法写入 '{}'：{}", printable_name(path), describe(error)));
}

Error file_size_is_limited() {
  return Error(
      tr("this shell limits the size of a file, and the job needs a larger one; raise 'ulimit -f'",
         "当前 shell 限制了文件大小，不够用；请调大 'ulimit -f'"));
}

std::string input_name(std::string_view file) {
  return std::string(file == "-" ? "<stdin>" : file);
}

ByteSource open_input(std::string_view file) {
  std::shared_ptr<OwnedDescriptor> opened;
  if (file != "-") {
    opened = std::make_shared<OwnedDescriptor>(open_file(to_path(file), Access::Read));
    if (opened->get() < 0) {
      const std::error_code error = last_error();
      throw_if_interrupted();
      throw cannot_read(file, error);
    }
  }
  return [opened, name = input_name(file)](std::span<char> buffer) {
    return read_from(opened ? opened->get() : kInput, buffer, name);
  };
}

std::string read_text(std::string_view file, std::size_t limit) {
  std::string text = read_up_to(decoded(open_input(file)), limit);
  if (text.size() > limit)
    throw Error(tr("'{}' is past the limit of {} MiB", "'{}' 超过了 {} MiB 的上限", printable(file),
                   limit >> 20));
  text.erase(0, text.size() - without_bom(text).size());
  return text;
}

std::string start_of_file(const fs::path& path, std::size_t limit) {
  return read_up_to(open_input(to_utf8(path)), limit);
}

std::optional<std::string> start_if_readable(const fs::path& path, std::size_t limit) {
  try {
    return start_of_file(path, limit);
  } catch (const Error&) {
    return std::nullopt;
  }
}

void print(std::string_view text) { print_data(encoded_for(kOutput, text)); }

void print_data(std::string_view bytes) {
  static const fs::path name = "<stdout>";
  write_to(kOutput, bytes, name);
}

void print_notice(std::string_view text) {
  const std::string bytes = encoded_for(kErrors, text);
  text = bytes;
  while (!text.empty()) {
    const std::ptrdiff_t written = write_some(kErrors, text);
    if (written <= 0) return;
    text.remove_prefix(written);
  }
}

void write_output(std::string_view file, const std::function<void(const ByteSink&)>& produce) {
  if (file == "-" || file == "/dev/stdout") return produce(print_data);
  const fs::path path = to_path(file);
  if (const std::optional<fs::path> target = file_replaced_by(path))
    return replace_file(*target, path, produce);
  fill_file(path, Access::WriteExisting, path, produce);
}

void write_output(std::string_view file, std::string_view bytes) {
  write_output(file, [&](const ByteSink& sink) { sink(bytes); });
}

void check_can_write(const fs::path& path) {
  if (std::error_code absent; fs::is_directory(path, absent))
    throw cannot_write(path, std::make_error_code(std::errc::is_a_directory));
  const std::optional<fs::path> target = file_replaced_by(path);
  if (!target) return;
  check_not_protected(*target, path);
  // One byte shows a full disk.
  const DraftFile draft{target->parent_path() / unused_name()};
  fill_file(draft.path, Access::CreateNew, path, [](const ByteSink& sink) { sink("\n"); });
}

std::optional<fs::path> file_replaced_by(const fs::path& path) {
  if (path == "-" || path == "/dev/stdout" || names_device(path)) return std::nullopt;
  std::error_code error;
  fs::path target = follow_links(path);
  const fs::file_status status = fs::status(path, error);
  if (fs::exists(status) && (!fs::is_regular_file(status) || is_open_stream(target)))
    return std::nullopt;
  return target;
}

bool is_same_file(std::string_view input, std::string_view output) {
  std::error_code error;
  const fs::path read = to_path(input == "-" ? "/dev/stdin" : input);
  return output != "-" && fs::is_regular_file(read, error) &&
         fs::equivalent(read, to_path(output), error);
}

void create_file(const fs::path& path, std::string_view bytes) {
  fill_file(path, Access::CreateNew, path, [&](const ByteSink& sink) { sink(bytes); });
}

TemporaryFolder::TemporaryFolder() {
  std::error_code error;
  for (const fs::path& place : temporary_places(system_temporary_folder())) {
    path_ = place / unused_name();
    error = create_private_folder(path_);
    if (!error) return;
  }
  throw cannot_write(path_.parent_path(), error);
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) : path_(parent / unused_name()) {
  std::error_code error;
  if (!fs::create_directory(path_, error)) throw cannot_write(parent.empty() ? "." : parent, error);
}

TemporaryFolder::~TemporaryFolder() { remove_tree(path_); }

bool is_temporary(const fs::path& path) {
  constexpr std::size_t kDigits = 16;
  const std::string name = to_utf8(path.filename());
  return name.starts_with(kTemporaryPrefix) && name.size() == kTemporaryPrefix.size() + kDigits &&
         name.find_first_not_of("0123456789abcdef", kTemporaryPrefix.size()) == name.npos;
}

std::error_code move(const fs::path& from, const fs::path& to) {
  return outwaiting_locks([&] {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
  });
}

void remove_tree(const fs::path& path) {
  std::ignore = outwaiting_locks([&] { return force_removal(path); });
}

}  // namespace cirno::platform
