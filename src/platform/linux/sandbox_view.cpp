#include "platform/linux/sandbox_view.h"

#include <algorithm>
#include <set>

#include "base/ranges.h"

namespace cirno::platform {
namespace {

namespace fs = std::filesystem;

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

// Not the whole of a prefix: it may be her home, and share/ holds Cirno's example solution.
std::set<fs::path> installed_folders(const std::vector<fs::path>& tools) {
  std::set<fs::path> prefixes = {"/", "/usr", "/usr/local"};
  std::error_code error;
  for (const fs::path& tool : tools) {
    for (const fs::path& folder : {fs::canonical(fs::absolute(tool).parent_path(), error),
                                   fs::canonical(tool, error).parent_path()}) {
      if (folder.filename() == "bin") prefixes.insert(folder.parent_path());
    }
  }
  const std::set<std::string> parts = {"bin", "include", "lib", "lib32", "lib64", "libexec"};
  std::set<fs::path> folders;
  for (const fs::path& prefix : prefixes) {
    for (fs::directory_iterator entry(prefix, error), end; entry != end; entry.increment(error)) {
      const std::string name = entry->path().filename();
      if (parts.contains(name) || (name.ends_with("-linux-gnu") && entry->is_directory(error)))
        folders.insert(entry->path());
    }
  }
  return folders;
}

}  // namespace

std::vector<std::string> mounts_for(const SandboxRules& rules) {
  std::vector<std::string> words;
  const auto add = [&](std::initializer_list<std::string> more) {
    words.insert(words.end(), more);
  };
  std::vector<fs::path> shown;
  const auto is_shown = [&](const fs::path& path) {
    return any_of(shown, [&](const fs::path& folder) { return lies_in(path, folder); });
  };
  std::error_code error;
  for (const fs::path& folder : installed_folders(rules.tools)) {
    if (is_shown(folder)) continue;
    if (fs::is_symlink(folder, error)) {
      add({"--symlink", fs::read_symlink(folder), folder});
    } else {
      add({"--ro-bind", folder, folder});
      shown.push_back(folder);
    }
  }
  for (const char* path : {"/etc/alternatives", "/etc/ld.so.cache"})
    add({"--ro-bind-try", path, path});
  add({"--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev", "--remount-ro", "/dev"});

  // Cirno itself knows the answers.
  std::set<fs::path> covered = {fs::canonical("/proc/self/exe", error)};
  for (const fs::path& folder : shown) covered.insert(fs::canonical(folder / "cirno", error));
  for (const fs::path& folder : rules.hidden) covered.insert(fs::canonical(folder, error));
  fs::path last = "nothing";
  for (const fs::path& path : covered) {
    if (!is_shown(path) || lies_in(path, last)) continue;
    last = path;
    fs::is_directory(path, error) ? add({"--tmpfs", path, "--remount-ro", path})
                                  : add({"--ro-bind", "/dev/null", path});
  }
  for (const fs::path& folder : rules.readable) add({"--ro-bind", folder, folder});
  add({"--bind", rules.writable, rules.writable, "--remount-ro", "/"});
  return words;
}

}  // namespace cirno::platform
