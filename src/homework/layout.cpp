#include "homework/layout.h"

#include <algorithm>

#include "base/strings.h"

namespace cirno {
namespace {

bool any_under(const Item& item, const std::function<bool(const Item&)>& test) {
  return !item.left_alone && (test(item) || std::ranges::any_of(item.inside, [&](const Item& next) {
                                return any_under(next, test);
                              }));
}

bool holds_ending(const Item& item, std::string_view ending) {
  return any_under(item, [&](const Item& one) { return in_capitals(one.name).ends_with(ending); });
}

}  // namespace

Items those_in(const Item& folder, const std::function<bool(const Item&)>& test) {
  Items items;
  for (const Item& item : folder.inside) {
    if (!item.left_alone && test(item)) items.push_back(&item);
  }
  return items;
}

std::string bearer_of(const Item& item) {
  return item.source                      ? item.source->student
         : item.is_folder && !item.is_zip ? item.name
                                          : owner_of(item.name);
}

bool holds_work(const Item& item) {
  return any_under(item, [](const Item& one) {
    return one.source ? one.is_link || !is_hollow(one.bytes) : is_foreign_source(one.name);
  });
}

ClassLayout::ClassLayout(const RosterRequest& request)
    : task_(request.task), usual_task_(request.usual_task) {
  for (const Student& student : request.known) {
    students_.insert(student.name);
    const std::optional<SourceName> source = source_name_of(student.submission.file_name);
    if (source && !contains(student.name, source->student) &&
        !contains(source->student, student.name))
      tasks_.insert(source->student);
  }
}

bool ClassLayout::is_impersonal_name(const std::string& name) const {
  return !is_known_student(name) &&
         (name == task_ || tasks_.contains(name) || is_impersonal(name) ||
          in_capitals(name) == in_capitals(usual_task_));
}

const Item* ClassLayout::wrapped_in(const Item& folder) const {
  const Items sources =
      those_in(folder, [](const Item& item) { return item.is_folder && item.name == "source"; });
  const Items others = those_in(folder, [](const Item& item) { return item.name != "source"; });
  const auto is_of_lemon = [](const Item* item) {
    return item->name == "data" || in_capitals(item->name).ends_with(".CDF");
  };
  if (!sources.empty() && (others.empty() || std::ranges::any_of(others, is_of_lemon)))
    return sources.front();
  // A folder without work is a student who handed in nothing, unless it holds tests.
  const Items students = those_in(folder, [](const Item& item) {
    return holds_work(item) || (item.is_folder && !holds_ending(item, ".IN"));
  });
  return students.size() == 1 && is_class(*students.front()) ? students.front() : nullptr;
}

bool ClassLayout::is_one_students(const Item& named) const {
  if (is_known_student(bearer_of(named))) return true;
  if (!those_in(named, [&](const Item& item) { return is_known_student(bearer_of(item)); }).empty())
    return false;
  if (named.is_zip) return !is_class(named);
  const std::string task = task_.value_or(usual_task_);
  const auto is_the_task = [&](const Item& item) {
    return item.source && item.source->student == task;
  };
  const auto is_rival = [&](const Item& item) {
    return item.is_folder ? item.name != task : !task_ && holds_work(item) && !is_the_task(item);
  };
  const Items work = those_in(named, holds_work);
  const bool is_project =
      work.size() == 1 && work.front()->source &&
      (is_impersonal_name(work.front()->source->student) || holds_ending(named, ".DEV")) &&
      those_in(named, [](const Item& item) {
        return item.is_folder && item.inside.empty();
      }).empty();
  return is_project || (!those_in(named, is_the_task).empty() && those_in(named, is_rival).empty());
}

bool ClassLayout::is_class(const Item& folder) const {
  constexpr std::size_t kMostOfOneStudent = 3;
  const Items work = those_in(folder, holds_work);
  const auto is_impersonal_item = [&](const Item* item) {
    return is_impersonal_name(bearer_of(*item));
  };
  const auto is_exported = [](const Item* item) {
    return item->source && item->source->is_from_hydro;
  };
  return wrapped_in(folder) != nullptr || std::ranges::any_of(work, is_exported) ||
         work.size() > kMostOfOneStudent ||
         (work.size() > 1 && std::ranges::none_of(work, is_impersonal_item));
}

}  // namespace cirno
