#include "platform/folders.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include "base/printable.h"
#include "base/strings.h"

namespace cirno::platform {
namespace {

// If one move fails, the others are taken back. Folders go first, since a file may describe them.
void move_contents(const fs::path& from, const fs::path& to) {
  std::vector<fs::directory_entry> entries(fs::directory_iterator(from), {});
  std::partition(entries.begin(), entries.end(),
                 [](const fs::directory_entry& entry) { return entry.is_directory(); });
  const TemporaryFolder replaced(to);
  std::vector<std::pair<fs::path, fs::path>> moves;
  for (const fs::directory_entry& entry : entries) {
    const fs::path name = entry.path().filename();
    if (std::error_code error; fs::exists(fs::symlink_status(to / name, error)))
      moves.emplace_back(to / name, replaced.path() / name);
    moves.emplace_back(entry.path(), to / name);
  }
  for (std::size_t done = 0; done < moves.size(); ++done) {
    const std::error_code error = move(moves[done].first, moves[done].second);
    if (!error) continue;
    while (done-- > 0) std::ignore = move(moves[done].second, moves[done].first);
    throw cannot_write(to, error);
  }
}

std::string some_names(std::vector<std::string> names) {
  constexpr std::size_t kMostNamed = 4;
  std::sort(names.begin(), names.end(), comes_before);
  if (names.size() > kMostNamed) {
    names.resize(kMostNamed);
    names.emplace_back("...");
  }
  return printable(joined(names, ", "));
}

// Returns the drafts in it, which do not count.
std::vector<std::string> require_empty(const fs::path& folder) {
  std::vector<std::string> drafts;
  std::vector<std::string> others;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
    (is_temporary(entry->path()) ? drafts : others).push_back(to_utf8(entry->path().filename()));
  if (error) throw cannot_write(folder, error);
  if (others.empty()) return drafts;
  throw Error(tr("'{}' is not an empty folder: it holds {}; name a new or an empty one",
                 "'{}' 不是空文件夹，里面有 {}；请指定一个新的或空的文件夹", printable_name(folder),
                 some_names(others)));
}

// Returns a warning, if one is due.
std::optional<Message> prepare_folder(const fs::path& folder) {
  if (std::error_code error; fs::exists(folder, error) && !fs::is_directory(folder, error)) {
    throw Error(tr("'{}' is a file and not an empty folder; name a new or an empty one",
                   "'{}' 是一个文件，不是空文件夹；请指定一个新的或空的文件夹",
                   printable_name(folder)));
  }
  create_folders(folder);
  const std::vector<std::string> drafts = require_empty(folder);
  if (drafts.empty()) return std::nullopt;
  return tr(
      "Warning: another run of Cirno left {1} in '{0}'. If that run is over, you can delete it.",
      "注意：Cirno 的另一次运行在 '{0}' 里留下了 {1}。如果那次运行已经结束，可以把它删掉。",
      printable_name(folder), some_names(drafts));
}

void collect_files(const fs::path& folder, int levels, std::vector<fs::path>& files) {
  for (const fs::path& entry : entries_of(folder)) {
    if (std::error_code gone; !fs::is_directory(fs::symlink_status(entry, gone))) {
      files.push_back(entry);
    } else if (levels > 1) {
      collect_files(entry, levels - 1, files);
    }
  }
}

}  // namespace

std::vector<fs::path> entries_of(const fs::path& folder) {
  throw_if_interrupted();
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    std::string name = to_utf8(entry->path().filename());
    if (!name.starts_with('.') && name != "__MACOSX") names.push_back(std::move(name));
  }
  if (error) throw cannot_read(to_utf8(folder), error);
  std::sort(names.begin(), names.end(), comes_before);
  std::vector<fs::path> entries;
  entries.reserve(names.size());
  for (const std::string& name : names) entries.push_back(folder / to_path(name));
  return entries;
}

std::vector<fs::path> files_under(const fs::path& folder) {
  constexpr int kLevels = 5;
  std::vector<fs::path> files;
  collect_files(folder, kLevels, files);
  return files;
}

std::string ending_of(const fs::path& path) {
  std::string ending = to_utf8(path.extension());
  for (char& c : ending) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return ending;
}

void empty_folder(const fs::path& folder) {
  std::error_code error;
  if (!fs::is_directory(fs::symlink_status(folder, error))) {
    remove_tree(folder);
    return create_folders(folder);
  }
  fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, error);
  const std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, error), {});
  for (const fs::directory_entry& entry : entries) remove_tree(entry.path());
}

void create_folders(const fs::path& folder) {
  std::error_code error;
  if (!folder.empty()) fs::create_directories(folder, error);
  if (error) throw cannot_write(folder, error);
}

NewFolder::Scaffold::Scaffold(const fs::path& folder) {
  std::error_code error;
  for (fs::path part = folder; part.has_relative_path(); part = part.parent_path()) {
    if (fs::exists(fs::symlink_status(part, error))) break;
    missing_.push_back(part);
  }
}

NewFolder::Scaffold::~Scaffold() {
  std::error_code error;
  for (const fs::path& part : missing_) {
    // With .. in it, a name can turn out to be that of something older.
    if (std::ranges::count(part, "..") > std::ranges::count(missing_.back(), "..")) continue;
    if (fs::is_directory(fs::symlink_status(part, error))) fs::remove(part, error);
  }
}

// The draft lies inside: the folder may be the current one, or a mount point.
NewFolder::NewFolder(fs::path folder, bool replaces)
    : folder_(std::move(folder)),
      replaces_(replaces),
      scaffold_(folder_),
      warning_(replaces ? std::nullopt : prepare_folder(folder_)),
      draft_(folder_) {}

void NewFolder::publish() const {
  throw_if_interrupted();
  if (!replaces_) require_empty(folder_);
  move_contents(draft(), folder_);
}

}  // namespace cirno::platform
