#include "platform/folders.h"

#include <algorithm>
#include <vector>

#include "text/printable.h"
#include "text/strings.h"

namespace cirno::platform {
namespace {

void move_contents(const fs::path& from, const fs::path& to) {
  const std::vector<fs::directory_entry> entries(fs::directory_iterator(from), {});
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    const std::error_code error = move(entry->path(), to / entry->path().filename());
    if (!error) continue;
    for (auto moved = entries.begin(); moved != entry; ++moved)
      remove_tree(to / moved->path().filename());
    throw cannot_write(to, error);
  }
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

void write_folder(const fs::path& folder, const std::function<void(const fs::path&)>& produce) {
  std::error_code error;
  const bool exists = fs::exists(folder, error);
  if (exists && !(fs::is_directory(folder, error) && fs::is_empty(folder, error))) {
    throw Error(tr("'{}' is not an empty folder; name a new or an empty one",
                   "'{}' 不是空文件夹；请指定一个新的或空的文件夹", printable(to_utf8(folder))));
  }
  // A folder that exists is kept: it may be the current one, or a mount point.
  const fs::path target = folder.has_filename() ? folder : folder.parent_path();
  if (!exists) create_folders(target.parent_path());
  const TemporaryFolder draft(exists ? target : target.parent_path());
  produce(draft.path());
  throw_if_interrupted();
  if (exists) return move_contents(draft.path(), target);
  error = move(draft.path(), target);
  if (error) throw cannot_write(folder, error);
}

}  // namespace cirno::platform
