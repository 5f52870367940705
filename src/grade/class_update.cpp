#include "grade/class_update.h"

#include <algorithm>

#include "base/printable.h"
#include "base/strings.h"
#include "grade/class_text.h"

namespace cirno {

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
    if (old == earlier.end() && !arrival.sources.empty())
      old = std::ranges::find(earlier, arrival.sources, &Student::sources);
    if (old != earlier.end() && !is_due(old->name)) {
      if (old->marks && !old->obstacle && !arrival.obstacle &&
          old->submission.fingerprint == arrival.submission.fingerprint &&
          std::ranges::count(insisted, arrival.sources.front()) == 0)
        continue;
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
  const auto score_of = [](const Student& student) {
    return student.marks ? points_text(student.marks->score()) : "-";
  };
  for (Student& fresh : graded) {
    const std::string name = printable(fresh.name);
    const auto old = std::ranges::find(all, fresh.name, &Student::name);
    if (old == all.end()) {
      out.say(tr("Added {}: {}", "新增 {}：{}", name, score_of(fresh)));
      const auto next = std::ranges::find_if(
          all, [&](const Student& other) { return comes_before(fresh.name, other.name); });
      all.insert(next, std::move(fresh));
    } else if (takes_a_row(fresh, all)) {
      out.say(
          tr("Updated {}: {} -> {}", "更新 {}：{} -> {}", name, score_of(*old), score_of(fresh)));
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
