#include "homework/handed_in.h"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "base/encoding.h"
#include "base/printable.h"
#include "base/strings.h"
#include "homework/zip_reader.h"
#include "native/native_compiler.h"
#include "platform/system.h"

namespace cirno {
namespace {

namespace fs = platform::fs;

constexpr int kMostLevels = 9;  // of folders and zips together
constexpr std::size_t kMostItems = 100'000;
constexpr std::size_t kRoomInAll = std::size_t{1} << 30;
// One student's zip must not use up the room of the class.
constexpr std::size_t kRoomInInnerZip = std::size_t{128} << 20;

bool is_named_as_zip(std::string_view name) { return in_capitals(name).ends_with(".ZIP"); }

// Chinese Windows writes names in GBK, into a zip and so into a folder that is unpacked elsewhere.
// Some of those, such as 谢伟, are also well-formed UTF-8, so their neighbours decide, or else
// the caller, whose zip may not vouch for them.
void decode_names(const std::vector<std::string*>& names, bool are_doubtful = false) {
  const auto is_plain = [](const std::string* name) { return is_utf8(*name); };
  if (!are_doubtful && std::ranges::all_of(names, is_plain)) return;
  std::vector<std::string*> foreign;
  std::string bytes;
  for (std::string* name : names) {
    if (is_plain(name) &&
        std::ranges::any_of(*name, [](unsigned char byte) { return byte >= 0xE0; }))
      continue;
    foreign.push_back(name);
    bytes += *name + '\0';
  }
  std::istringstream text(platform::from_legacy_encoding(bytes).value_or(bytes));
  for (std::string* name : foreign) {
    std::getline(text, *name, '\0');
    *name = well_formed(*name);
  }
}

// Throws Error for a path that leads out of its archive.
std::vector<std::string> parts_of(const std::string& path) {
  std::vector<std::string> parts;
  std::istringstream text(replaced(path, "\\", "/"));
  for (std::string part; std::getline(text, part, '/');) {
    if (!part.empty() && part != ".") parts.push_back(part);
  }
  if (starts_with_any(path, {"/", "\\"}) ||
      (path.size() > 1 && is_letter(path[0]) && path[1] == ':') ||
      std::ranges::count(parts, "..") > 0)
    throw Error(tr("the path '{}' in it leads out of the folder",
                   "里面的路径 '{}' 指向了文件夹之外", excerpt(path)));
  return parts;
}

std::optional<Obstacle> why_left_alone(const std::string& name, int level) {
  if (name.starts_with('.') || name == "__MACOSX")
    return Obstacle{"hidden", tr("hidden", "隐藏文件")};
  if (name == "cirno-failure" ||
      starts_with_any(name, {"tempCodeRunnerFile", "CMakeFiles", "cmake-build-", "__pycache__"}))
    return Obstacle{"by-a-tool", tr("left by an editor or a tool", "编辑器或工具留下的文件")};
  if (level > kMostLevels)
    return Obstacle{"too-deep", tr("more than {} folders deep", "文件夹超过了 {} 层", kMostLevels)};
  return std::nullopt;
}

void sort_by_name(Item& folder) {
  std::ranges::stable_sort(folder.inside, comes_before, &Item::name);
  for (Item& item : folder.inside) sort_by_name(item);
}

class ItemReader {
 public:
  explicit ItemReader(std::span<const std::string> others) : others_(others) {}

  Item read(const std::string& typed) {
    fs::path path = platform::to_path(typed);
    std::error_code error;
    if (!fs::exists(fs::status(path, error))) throw platform::cannot_read(typed, error);
    if (!path.has_filename() && path.has_relative_path()) path = path.parent_path();
    const bool is_nameless = platform::to_utf8(path.filename()).starts_with('.');
    Item item{platform::to_utf8((is_nameless ? fs::canonical(path, error) : path).filename()),
              platform::generic_name(path), path};
    decode_names({&item.name, &item.shown});
    read_from_disk(item, fs::status(path, error), 0);
    sort_by_name(item);
    return item;
  }

 private:
  Item& add_item(Item& folder, const std::string& name, int level) {
    check_limits();
    ++items_;
    return folder.inside.emplace_back(Item{.name = name,
                                           .shown = folder.shown + '/' + name,
                                           .left_alone = why_left_alone(name, level)});
  }

  void check_limits() const {
    if (items_ > kMostItems || bytes_ > kRoomInAll)
      throw TooMuch(tr(
          "there are more than {} files, or {} MiB of sources and zips; grade the class in parts",
          "文件超过了 {} 个，或者源文件和压缩包超过了 {} MiB；请分批评测", kMostItems,
          kRoomInAll >> 20));
  }

  // One student's trouble is hers alone, but this is the whole class's.
  struct TooMuch : Error {
    using Error::Error;
  };

  void noting_trouble(Item& item, const std::function<void()>& step) {
    try {
      step();
    } catch (const TooMuch&) {
      throw;
    } catch (const Error& error) {
      item.inside.clear();
      item.unreadable =
          item.is_zip ? Obstacle{"bad-zip", tr("'{}' was not unpacked: {}", "没有解压 '{}'：{}",
                                               printable(item.shown), error.message())}
                      : Obstacle{"error", error.message()};
    }
    check_limits();
  }

  // A link that a student hands in could lead to any file of the coach's, so it is not followed.
  void read_from_disk(Item& item, fs::file_status status, int level) {
    platform::throw_if_interrupted();
    const std::string file = platform::to_utf8(item.path);
    std::error_code error;
    item.is_link = fs::is_symlink(status);
    item.is_zip = fs::is_regular_file(status) && is_named_as_zip(item.name);
    item.is_folder = item.is_zip || fs::is_directory(item.path, error);
    if (!item.is_folder && (item.is_link || fs::is_regular_file(status)))
      item.source = source_name_of(item.name);
    if (item.is_link) return;
    noting_trouble(item, [&] {
      if (item.is_zip) {
        platform::open_input(file);  // for its error
        std::ifstream archive(item.path, std::ios::binary);
        unpack(item, archive, level == 0 ? kRoomInAll : kRoomInInnerZip, level);
      } else if (item.is_folder) {
        list_folder(item, level);
      } else if (item.source) {
        item.bytes = read_up_to(platform::open_input(file), kLongestSource);
        bytes_ += item.bytes.size();
      }
    });
  }

  void list_folder(Item& folder, int level) {
    std::error_code error;
    std::vector<std::pair<fs::path, std::string>> entries;
    for (fs::directory_iterator entry(folder.path, error), end; entry != end;
         entry.increment(error))
      entries.emplace_back(entry->path(), platform::to_utf8(entry->path().filename()));
    if (error) throw platform::cannot_read(folder.shown, error);
    std::vector<std::string*> names;
    names.reserve(entries.size());
    for (auto& [path, name] : entries) names.push_back(&name);
    decode_names(names);
    for (const auto& [path, name] : entries) {
      Item& item = add_item(folder, name, level + 1);
      item.path = path;
      if (std::ranges::any_of(others_, [&](const std::string& other) {
            return fs::equivalent(platform::to_path(other), item.path, error);
          }))
        item.left_alone = {"named-by-option",
                           tr("named by one of your options", "命令行选项里另有用途")};
      if (!item.left_alone) read_from_disk(item, fs::symlink_status(path, error), level + 1);
    }
  }

  void unpack(Item& zip, std::istream& archive, std::size_t allowed, int level) {
    std::size_t room = allowed;
    // The endings are ASCII in any encoding, but a character of GBK may end in a backslash.
    const auto wanted = [](const std::string& path) {
      return is_named_as_zip(path) || source_name_of(well_formed(path)) ||
             source_name_of(well_formed(path.substr(path.find_last_of("/\\") + 1)));
    };
    std::vector<ZipEntry> entries = read_zip(archive, wanted, room);
    bytes_ += allowed - room;
    std::vector<std::string*> names;
    names.reserve(entries.size());
    for (ZipEntry& entry : entries) names.push_back(&entry.name);
    decode_names(names, std::ranges::any_of(entries, [](const ZipEntry& entry) {
                   return !entry.name_is_utf8 &&
                          std::ranges::any_of(entry.name, [](char c) { return (c & 0x80) != 0; });
                 }));
    // Each folder's entries are then together, so its item is the last one made.
    std::ranges::stable_sort(entries, {},
                             [](const ZipEntry& entry) { return replaced(entry.name, "\\", "/"); });
    for (ZipEntry& entry : entries) add_entry(zip, std::move(entry), level);
  }

  void add_entry(Item& zip, ZipEntry entry, int level) {
    const std::vector<std::string> parts = parts_of(entry.name);
    Item* item = &zip;
    for (const std::string& part : parts) {
      const bool is_folder =
          &part != &parts.back() || entry.name.ends_with('/') || entry.name.ends_with('\\');
      const bool is_known = is_folder && !item->inside.empty() &&
                            item->inside.back().name == part && item->inside.back().is_folder;
      ++level;
      item = is_known ? &item->inside.back() : &add_item(*item, part, level);
      item->is_folder = is_folder;
      if (item->left_alone) return;
    }
    if (item->is_folder) return;
    item->is_link = entry.is_link;
    item->is_folder = item->is_zip = is_named_as_zip(item->name) && !entry.is_link;
    if (item->is_zip) {
      std::istringstream archive(std::move(entry.bytes));
      return noting_trouble(*item, [&] { unpack(*item, archive, kRoomInInnerZip, level); });
    }
    item->source = source_name_of(item->name);
    item->bytes = std::move(entry.bytes);
  }

  std::span<const std::string> others_;
  std::size_t items_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Item> read_handed_in(std::span<const std::string> paths,
                                 std::span<const std::string> others) {
  ItemReader reader(others);
  std::vector<Item> items;
  for (const std::string& path : paths) items.push_back(reader.read(path));
  return items;
}

}  // namespace cirno
