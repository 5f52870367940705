#include "native/roster.h"

#include <algorithm>
#include <map>

#include "base/encoding.h"
#include "base/printable.h"
#include "base/strings.h"
#include "native/native_compiler.h"
#include "platform/folders.h"
#include "platform/system.h"

namespace cirno {
namespace {

using platform::to_utf8;
using Path = platform::fs::path;

constexpr std::size_t kMostStudents = 5'000;
constexpr std::size_t kMostFilesNamed = 4;

bool is_folder(const Path& path) {
  std::error_code error;
  return platform::fs::is_directory(path, error);
}

bool is_link(const Path& path) {
  std::error_code error;
  return platform::fs::is_symlink(path, error);
}

bool is_source(const Path& path) {
  return kind_of_program(to_utf8(path)) != ProgramKind::Executable;
}

// A solution, as far as she is concerned.
bool is_foreign_source(const Path& path) {
  const std::string ending = platform::ending_of(path);
  return ending == ".pas" || ending == ".java" || ending == ".zip" || ending == ".rar" ||
         ending == ".7z" || (ending == ".txt" && is_source(path.stem()));
}

// Editors and build tools leave sources of their own.
bool is_left_by_tool(const Path& path) {
  return std::ranges::any_of(path, [](const Path& part) {
    return starts_with_any(to_utf8(part),
                           {"tempCodeRunnerFile", "CMakeFiles", "cmake-build-", "__pycache__"});
  });
}

// A zip from a Chinese Windows unpacks to names in GBK.
std::string name_of(const Path& path) { return platform::from_local_text(to_utf8(path)); }

Path whole_path(const Path& path) {
  std::error_code error;
  return platform::fs::canonical(path.empty() ? "." : path, error);
}

// Lemon's 整理文件 leaves a source twice, as card.cpp and card/card.cpp. A source that cannot be
// read is a copy of none.
bool is_copy(const Path& one, const Path& other) {
  if (one.filename() != other.filename()) return false;
  const auto text_of = [](const Path& file) {
    return read_up_to(platform::open_input(to_utf8(file)), kLongestSource);
  };
  try {
    return text_of(one) == text_of(other);
  } catch (const Error&) {
    return false;
  }
}

std::string some_of(const std::vector<Path>& files, const Path& base) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(files.size(), kMostFilesNamed); ++i)
    names.push_back(printable(name_of(files[i].lexically_relative(base).generic_u8string())));
  if (files.size() > kMostFilesNamed) names.emplace_back("...");
  return joined(names, ", ");
}

class RosterMaker {
 public:
  explicit RosterMaker(const RosterRequest& request) : request_(request) {}

  Roster make() {
    for (const std::string& name : request_.paths) {
      const Path path = platform::to_path(name);
      if (std::error_code error; !platform::fs::exists(platform::fs::status(path, error)))
        throw platform::cannot_read(name, error);
      if (!is_folder(path)) {
        add_file(path, true);
      } else if (is_one_students(path)) {
        add_folder(path.has_filename() && !starts_with_any(to_utf8(path.filename()), {"."})
                       ? path
                       : whole_path(path));
      } else {
        add_class(sources_folder(path));
      }
    }
    decode_names();
    Roster roster;
    std::map<std::string, int> bearers;
    for (const Found& found : found_) bearers[found.name] += static_cast<int>(found.is_student);
    for (const Found& found : found_) {
      if (!found.is_student) {
        for (const Path& file : found.others) roster.strays.push_back(name_of(file.filename()));
        continue;
      }
      // Two classes may each have a student of one name.
      const std::string name = bearers[found.name] > 1
                                   ? name_of(whole_path(found.base).filename()) + '/' + found.name
                                   : found.name;
      roster.students.push_back(student_of(found, name));
    }
    if (std::ranges::all_of(found_, [](const Found& found) {
          return found.sources.empty() && found.links.empty();
        })) {
      throw Error(
          tr("no source was found in '{}'; Cirno looks for NAME.cpp or NAME/card.cpp, and also "
             "takes .cc, .cxx, .c and .py. An archive must be unpacked first",
             "在 '{}' 里没有找到源文件；Cirno 找的是 姓名.cpp 或 姓名/card.cpp，也支持 "
             ".cc、.cxx、.c 和 .py。压缩包请先解压",
             printable(joined(request_.paths, "', '"))));
    }
    return roster;
  }

 private:
  struct Found {
    Path base;
    std::string name;
    bool is_student = false;
    std::vector<Path> sources{};
    std::vector<Path> links{};
    std::vector<Path> others{};
    std::optional<Message> unreadable{};
  };

  // Of a Lemon contest, or else the folder itself.
  static Path sources_folder(const Path& folder) {
    const std::vector<Path> entries = platform::entries_of(folder);
    const auto is_of_lemon = [](const Path& entry) {
      return platform::ending_of(entry) == ".cdf" || entry.filename() == "data";
    };
    const bool is_contest = is_folder(folder / "source") &&
                            (entries.size() == 1 || std::ranges::any_of(entries, is_of_lemon));
    return is_contest ? folder / "source" : folder;
  }

  // It holds card.cpp itself, and no other student's source.
  bool is_one_students(const Path& folder) const {
    const auto is_the_task = [&](const Path& file) {
      return is_source(file) && to_utf8(file.stem()) == request_.task.value_or("card");
    };
    const auto is_rival = [&](const Path& entry) {
      if (is_folder(entry)) return to_utf8(entry.filename()) != request_.task.value_or("card");
      return !request_.task && is_source(entry) && !is_the_task(entry);
    };
    const std::vector<Path> entries = platform::entries_of(folder);
    return std::ranges::any_of(entries, is_the_task) && std::ranges::none_of(entries, is_rival);
  }

  // Some names in GBK, such as 谢伟, are also well-formed UTF-8, though of no Chinese character.
  void decode_names() {
    constexpr std::string_view kOnlyGbk = "/\xB0\xA1";
    const bool is_gbk =
        std::ranges::any_of(found_, [](const Found& found) { return !is_utf8(found.name); });
    for (Found& found : found_) {
      const bool has_long_character =
          std::ranges::any_of(found.name, [](unsigned char byte) { return byte >= 0xE0; });
      if (!is_gbk || (is_utf8(found.name) && has_long_character)) continue;
      const std::string text = platform::from_local_text(found.name + std::string(kOnlyGbk));
      found.name = text.substr(0, text.rfind('/'));
    }
  }

  Found& found_as(const Path& base, const Path& name) {
    const auto [place, is_new] = places_.try_emplace(whole_path(base) / name, found_.size());
    if (is_new) found_.push_back({base, to_utf8(name)});
    if (found_.size() > kMostStudents)
      throw Error(tr("there are more than {} students; grade them in parts",
                     "学生超过了 {} 名；请分批评测", kMostStudents));
    return found_[place->second];
  }

  void add_class(const Path& folder) {
    for (const Path& entry : platform::entries_of(folder)) {
      const auto is_entry = [&](const std::string& other) {
        std::error_code absent;
        return platform::fs::equivalent(platform::to_path(other), entry, absent);
      };
      if (is_left_by_tool(entry.filename()) || entry.filename() == "cirno-failure" ||
          std::ranges::any_of(request_.not_students, is_entry))
        continue;
      is_folder(entry) ? add_folder(entry) : add_file(entry, false);
    }
  }

  // A link that a student hands in could lead to any file of the coach's.
  static void file_away(Found& found, const Path& file, bool counts, bool may_be_link) {
    std::error_code error;
    const bool is_plain = platform::fs::is_regular_file(file, error);
    std::vector<Path>& kind = counts && is_link(file) && !may_be_link ? found.links
                              : counts && is_plain                    ? found.sources
                                                                      : found.others;
    const auto is_same = [&](const Path& other) {
      return whole_path(other) == whole_path(file) ||
             (&kind == &found.sources && is_copy(other, file));
    };
    if (&kind == &found.others || std::ranges::none_of(kind, is_same)) kind.push_back(file);
  }

  void add_file(const Path& file, bool is_named_by_coach) {
    const bool has_two_endings = !is_source(file) && is_source(file.stem());
    Found& found = found_as(file.parent_path(), has_two_endings ? file.stem().stem() : file.stem());
    found.is_student |= is_source(file) || is_foreign_source(file);
    file_away(found, file, is_source(file), is_named_by_coach);
  }

  void add_folder(const Path& folder) {
    Found& found = found_as(folder.parent_path(), folder.filename());
    found.is_student = true;
    if (is_link(folder)) return found.links.push_back(folder);
    try {
      for (const Path& file : platform::files_under(folder)) {
        if (is_left_by_tool(file.lexically_relative(folder))) continue;
        file_away(found, file,
                  is_source(file) && (!request_.task || to_utf8(file.stem()) == request_.task),
                  false);
      }
    } catch (const Error& error) {
      found.unreadable = error.message();
    }
    // The reports of an earlier run.
    const auto is_report = [&](const Path& file) {
      return file.filename() == "report.txt" && file.parent_path().parent_path() == folder;
    };
    if (!found.sources.empty() || std::ranges::none_of(found.others, is_report)) return;
    found.is_student = false;
    found.others = {folder};
  }

  static std::optional<Obstacle> obstacle_of(const Found& found) {
    if (found.unreadable) return Obstacle{"error", *found.unreadable};
    if (!found.links.empty())
      return Obstacle{"link", tr("{} is a link, which is not followed",
                                 "{} 是链接，Cirno 不会读取它", some_of(found.links, found.base))};
    if (found.sources.size() > 1) {
      return Obstacle{"several-sources",
                      tr("there are {} sources ({}); leave one, or name it with --task",
                         "有 {} 份源文件（{}）；请只留一份，或者用 --task 指定文件名",
                         found.sources.size(), some_of(found.sources, found.base))};
    }
    if (!found.sources.empty()) return std::nullopt;
    return Obstacle{"no-source", found.others.empty() ? tr("there is no source", "没有源文件")
                                                      : tr("there is no source to grade, only {}",
                                                           "没有可以评测的源文件，只有 {}",
                                                           some_of(found.others, found.base))};
  }

  static Student student_of(const Found& found, const std::string& name) {
    Student student{.name = name, .obstacle = obstacle_of(found)};
    for (const Path& source : found.sources)
      student.sources.push_back(to_utf8(source.generic_u8string()));
    return student;
  }

  const RosterRequest& request_;
  std::vector<Found> found_;
  std::map<Path, std::size_t> places_;
};

}  // namespace

Roster find_students(const RosterRequest& request) { return RosterMaker(request).make(); }

}  // namespace cirno
