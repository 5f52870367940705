#include "homework/roster.h"

#include <algorithm>
#include <map>

#include "base/fingerprint.h"
#include "base/printable.h"
#include "homework/layout.h"
#include "platform/system.h"

namespace cirno {
namespace {

constexpr std::size_t kMostStudents = 5'000;
constexpr std::size_t kMostFilesNamed = 4;

std::string source_path_of(const Item& item) {
  return item.path.empty() ? item.shown : platform::generic_name(item.path);
}

// A pile holds all the files that came under one name in one folder.
struct Pile {
  platform::fs::path base;
  std::string name;
  std::size_t shown_base = 0;  // the length of the start of their paths that they share
  bool is_student = false;
  Items sources{};
  Items links{};
  Items unreadable{};
  Items others{};
  Items zipped{};  // those of the sources that lay in a zip of her own
};

class RosterMaker {
 public:
  explicit RosterMaker(const RosterRequest& request)
      : request_(request),
        layout_(request),
        items_(read_handed_in(request.paths, request.not_students)) {}

  Roster make() && {
    if (items_.size() == 1 && items_.front().unreadable && items_.front().is_folder)
      throw Error(items_.front().unreadable->what);
    for (const Item& named : items_) add_named(named);
    std::map<std::string, int> bearers;
    for (const Pile& pile : piles_) bearers[pile.name] += static_cast<int>(pile.is_student);
    if (std::ranges::all_of(piles_, [](const Pile& pile) {
          return pile.sources.empty() && pile.links.empty() && pile.unreadable.empty();
        })) {
      throw Error(
          tr("no source was found in '{}'; Cirno looks for NAME.cpp or NAME/{}.cpp, and also "
             "takes .cc, .cxx, .c and .py. An archive other than a zip must be unpacked first",
             "在 '{}' 里没有找到源文件；Cirno 找的是 姓名.cpp 或 姓名/{}.cpp，也支持 "
             ".cc、.cxx、.c 和 .py。zip 以外的压缩包请先解压",
             printable(joined(request_.paths, "', '")), request_.usual_task));
    }
    for (Pile& pile : piles_) {
      for (const Item* file : pile.others) skip_as_no_source(*file);
      if (!pile.is_student) continue;
      // Two classes may each have a student of one name.
      const std::string group =
          bearers[pile.name] > 1
              ? platform::from_local_text(platform::to_utf8(pile.base.filename())) + '/'
              : "";
      roster_.students.push_back(student_of(pile, well_formed(group) + pile.name));
    }
    return std::move(roster_);
  }

 private:
  static platform::fs::path whole_path(const platform::fs::path& path) {
    std::error_code error;
    return platform::fs::canonical(path.empty() ? "." : path, error);
  }

  void skip(const Item& item, Obstacle why) {
    roster_.skipped.push_back({item.shown, std::move(why)});
  }

  void skip_as_no_source(const Item& file) {
    if (file.source)
      return skip(file, {"other-task", tr("not named as --task says", "文件名与 --task 不符")});
    skip(file, is_foreign_source(file.name)
                   ? Obstacle{"unsupported", tr("neither C++, C, Python nor a zip",
                                                "不是 C++、C、Python 的源文件，也不是 zip")}
                   : Obstacle{"no-source", tr("no source", "不是源文件")});
  }

  void add_named(const Item& named) {
    if (named.is_folder && !layout_.is_one_students(named)) return add_class(named);
    const platform::fs::path parent = whole_path(
        named.is_folder ? whole_path(named.path).parent_path() : named.path.parent_path());
    const std::string folder =
        well_formed(platform::from_local_text(platform::to_utf8(parent.filename())));
    const bool is_in_own_folder =
        !request_.known.empty() && named.source && named.path.has_parent_path() &&
        !layout_.is_known_student(named.source->student) &&
        (layout_.is_known_student(folder) || layout_.is_impersonal_name(named.source->student));
    is_in_own_folder ? add_student(named, parent.parent_path(), folder)
                     : add_student(named, parent, bearer_of(named));
  }

  void add_class(const Item& folder) {
    const Item* const inner = layout_.wrapped_in(folder);
    if (inner != nullptr && !folder.path.empty() && !folder.is_zip && inner->name != "source")
      roster_.notices.push_back(
          tr("Taking '{}' as the class.", "把 '{}' 当作全班的文件夹。", printable(inner->shown)));
    const platform::fs::path base =
        folder.path.empty() ? platform::to_path(folder.shown) : whole_path(folder.path);
    for (const Item& item : folder.inside) {
      const auto is_report = [](const Item& one) { return one.name == "report.txt"; };
      const auto has_report = [&](const Item& one) { return !those_in(one, is_report).empty(); };
      if (item.left_alone) {
        skip(item, *item.left_alone);
      } else if (&item == inner) {
        add_class(item);
      } else if (inner != nullptr) {
        skip(item, {"outside-class", tr("outside the class's folder", "不在全班的文件夹里")});
      } else if (!holds_work(item) && !those_in(item, has_report).empty()) {
        skip(item, {"reports", tr("the reports of an earlier run", "以前的评测报告")});
      } else {
        add_student(item, base, bearer_of(item));
      }
    }
  }

  void add_student(const Item& item, const platform::fs::path& base, const std::string& name) {
    const auto [place, is_new] = places_.try_emplace({base, name}, piles_.size());
    if (is_new) piles_.push_back({base, name, item.shown.rfind('/') + 1});
    if (piles_.size() > kMostStudents)
      throw Error(tr("there are more than {} students; grade them in parts",
                     "学生超过了 {} 名；请分批评测", kMostStudents));
    Pile& pile = piles_[place->second];
    pile.is_student |= item.is_folder || item.source || is_foreign_source(item.name);
    // A file in the class's own folder is named for its student, and not for a task.
    file_away(pile, item, item.is_folder || (item.source && item.source->is_from_hydro), false);
  }

  void file_away(Pile& pile, const Item& item, bool must_fit_task, bool is_zipped) {
    if (item.left_alone) return skip(item, *item.left_alone);
    const bool counts =
        item.source &&
        (!must_fit_task || item.source->task == request_.task.value_or(item.source->task));
    if (item.is_link && (counts || (item.is_folder && item.name == pile.name)))
      return pile.links.push_back(&item);
    if (item.unreadable && (counts || item.is_folder)) return pile.unreadable.push_back(&item);
    if (counts && is_zipped) pile.zipped.push_back(&item);
    if (!item.is_folder || item.is_link || (item.is_zip && item.inside.empty()))
      (counts ? pile.sources : pile.others).push_back(&item);
    for (const Item& next : item.inside) file_away(pile, next, true, is_zipped || item.is_zip);
  }

  // The sources of which `is_lesser` holds give way, unless that would leave none.
  void prefer(Pile& pile, const std::function<bool(const Item*)>& is_lesser, const Obstacle& why) {
    if (std::ranges::all_of(pile.sources, is_lesser)) return;
    Items kept;
    for (const Item* source : pile.sources)
      is_lesser(source) ? skip(*source, why) : kept.push_back(source);
    pile.sources = std::move(kept);
  }

  void choose_among_sources(Pile& pile) {
    const auto any_other = [&](const Item* one, const std::function<bool(const Item&)>& test) {
      return std::ranges::any_of(pile.sources,
                                 [&](const Item* other) { return other != one && test(*other); });
    };
    prefer(pile, [](const Item* one) { return is_hollow(one->bytes); },
           {"empty", tr("empty, or only an editor's template", "空文件，或者只有编辑器的模板")});
    prefer(pile,
           [&](const Item* one) {
             return one->source->is_renamed || std::ranges::count(pile.zipped, one) > 0;
           },
           {"has-plain-source", tr("in a zip or a .txt, beside a plain source of hers",
                                   "在压缩包或 .txt 里，而这位学生另有源文件")});
    // Lemon's 整理文件 leaves a source twice, as card.cpp and card/card.cpp.
    prefer(pile,
           [&](const Item* one) {
             return *std::ranges::find_if(pile.sources, [&](const Item* other) {
               return other->name == one->name && other->bytes == one->bytes;
             }) != one;
           },
           {"copy", tr("the same as another source of hers", "与这位学生的另一份源文件完全相同")});
    prefer(pile,
           [&](const Item* one) {
             return one->source->is_from_hydro && any_other(one, [&](const Item& other) {
                      return other.source->task == one->source->task && other.name > one->name;
                    });
           },
           {"earlier",
            tr("not her last submission on Hydro", "不是这位学生在 Hydro 上的最后一次提交")});
  }

  static std::string some_of(const Items& files, const Pile& pile) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(files.size(), kMostFilesNamed); ++i)
      names.push_back(printable(
          files[i]->shown.substr(std::min(pile.shown_base, files[i]->shown.rfind('/') + 1))));
    if (files.size() > kMostFilesNamed) names.emplace_back("...");
    return joined(names, ", ");
  }

  static std::optional<Obstacle> obstacle_of(const Pile& pile) {
    for (const Item* item : pile.unreadable) {
      if (!item->is_zip || pile.sources.empty()) return item->unreadable;
    }
    if (!pile.links.empty())
      return Obstacle{"link", tr("{} is a link, which is not followed",
                                 "{} 是链接，Cirno 不会读取它", some_of(pile.links, pile))};
    if (pile.sources.size() > 1) {
      return Obstacle{"several-sources",
                      tr("there are {} sources ({}); leave one, or name it with --task. If this is "
                         "a class, name its folder or zip itself",
                         "有 {} 份源文件（{}）；请只留一份，或者用 --task "
                         "指定文件名。如果这是一个班，请直接给出它的路径",
                         pile.sources.size(), some_of(pile.sources, pile))};
    }
    if (!pile.sources.empty()) return std::nullopt;
    return Obstacle{"no-source", pile.others.empty() ? tr("there is no source", "没有源文件")
                                                     : tr("there is no source to grade, only {}",
                                                          "没有可以评测的源文件，只有 {}",
                                                          some_of(pile.others, pile))};
  }

  Student student_of(Pile& pile, std::string name) {
    choose_among_sources(pile);
    Student student{.name = std::move(name), .obstacle = obstacle_of(pile)};
    for (const Item* source : pile.sources) student.sources.push_back(source_path_of(*source));
    // An empty file is a slip of the hand, which must not cost her the marks that she has.
    if (!student.obstacle && layout_.is_known_student(student.name) &&
        is_hollow(pile.sources.front()->bytes))
      student.obstacle = {"no-source",
                          tr("{} is empty, or only an editor's template",
                             "{} 是空文件，或者只有编辑器的模板", some_of(pile.sources, pile))};
    if (student.obstacle) return student;
    for (const Item* zip : pile.unreadable) skip(*zip, *zip->unreadable);
    const Item& source = *pile.sources.front();
    student.submission = {source.source->file_name, source.bytes, fingerprint(source.bytes)};
    return student;
  }

  const RosterRequest& request_;
  ClassLayout layout_;
  std::vector<Item> items_;
  std::vector<Pile> piles_;
  std::map<std::pair<platform::fs::path, std::string>, std::size_t> places_;
  Roster roster_;
};

}  // namespace

Roster find_students(const RosterRequest& request) { return RosterMaker(request).make(); }

}  // namespace cirno
