#include "platform/folders.h"

#include <vector>

#include "text/printable.h"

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

}  // namespace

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
