#include "grade/class_update.h"

#include <algorithm>

#include "base/printable.h"
#include "base/strings.h"
#include "grade/class_text.h"

namespace cirno {

namespace {

// The coach may type one path in several ways, as 2/ann.c and ./2/ann.c.
bool has_same_source(const Student& a, const Student& b) {
  if (a.sources.size() != 1 || b.sources.size() != 1) return false;
  const std::string one = '/' + a.sources.front();
  const std::string other = '/' + b.sources.front();
  return one.ends_with(other) || other.ends_with(one);
}

}  // namespace

std::vector<Student> students_due(const std::vector<Student>& earlier,
                                  std::vector<Student> arrivals,
                                  std::span<const std::string> insisted) {
  std::vector<Student> due;
  const auto is_due = [&](const std::string& name) {
    return std::ranges::count(due, name, &Student::name) > 0;
  };
  for (Student& arrival : arrivals) {
    auto old = std::ranges::find(earlier, arrival.name, &Student::name);
    // Where two classes shared a name, hers has her class before it.
    if (old == earlier.end())
      old = std::ranges::find_if(earlier, [&](const Student& one) {
        return one.name.ends_with('/' + arrival.name) && has_same_source(one, arrival);
      });
    if (old != earlier.end() && !is_due(old->name)) {
      // The class's folder still holds what a correction has replaced.
      std::vector<std::uint64_t> seen = old->submission.replaced;
      if (old->marks && !old->obstacle) seen.push_back(old->submission.fingerprint);
      if (!arrival.obstacle && std::ranges::count(seen, arrival.submission.fingerprint) > 0 &&
          std::ranges::count(insisted, arrival.sources.front()) == 0)
        continue;
      std::erase(seen, arrival.submission.fingerprint);
      arrival.submission.replaced = std::move(seen);
      arrival.name = old->name;
      arrival.folder = old->folder;
    }
    due.push_back(std::move(arrival));
  }
  for (const Student& old : earlier) {
    if (is_cut_short(old) && !is_due(old.name))
      due.push_back({.name = old.name,
                     .sources = old.sources,
                     .submission = old.submission,
                     .folder = old.folder});
  }
  return due;
}

bool takes_a_row(const Student& fresh, const std::vector<Student>& earlier) {
  const auto old = std::ranges::find(earlier, fresh.name, &Student::name);
  return fresh.marks || old == earlier.end() || !old->marks;
}

Sheet merge_into(std::vector<Student>& all, std::vector<Student> graded) {
  Sheet out;
  const auto work_of = [](const Student& student) {
    const Message score = student.marks ? tr("{}", "{} 分", points_text(student.marks->score()))
                                        : tr("no marks", "没有成绩");
    return student.sources.size() == 1
               ? tr("{} ({})", "{}（{}）", score, printable(student.sources.front()))
               : score;
  };
  for (Student& fresh : graded) {
    const std::string name = printable(fresh.name);
    const auto old = std::ranges::find(all, fresh.name, &Student::name);
    if (old == all.end()) {
      out.say(tr("Added {}: {}", "新增 {}：{}", name, work_of(fresh)));
      const auto next = std::ranges::find_if(
          all, [&](const Student& other) { return comes_before(fresh.name, other.name); });
      all.insert(next, std::move(fresh));
    } else if (takes_a_row(fresh, all)) {
      out.say(tr("Updated {}: {}, in place of {}", "更新 {}：{}，原来是 {}", name, work_of(fresh),
                 work_of(*old)));
      // Her files stay where a stopped run has written no others.
      if (is_cut_short(fresh) && !fresh.marks)
        std::tie(fresh.folder, fresh.folder_fingerprint) =
            std::tie(old->folder, old->folder_fingerprint);
      *old = std::move(fresh);
    } else {
      out.say(tr("{} keeps her earlier marks: {}.", "{} 保留原来的成绩：{}。", name,
                 remarks_on(fresh)));
    }
  }
  if (graded.empty()) out.say(tr("No source is new or has changed.", "没有新增或改动的源文件。"));
  return out;
}

}  // namespace cirno
