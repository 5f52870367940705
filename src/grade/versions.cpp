#include "grade/versions.h"

#include <regex>
#include <set>

namespace cirno {
namespace {

// Browsers, chat programs and Explorer add these where a name is taken.
std::string without_copy_marks(const std::string& name) {
  static const std::regex marks(R"(( *(\(|（)[0-9]{1,2}(\)|）)|( - |_|的| )(副本|[Cc]opy))+$)");
  return std::regex_replace(name, marks, "");
}

}  // namespace

void note_versions(std::vector<Student>& students) {
  // Some add the problem's number to their name. Several numbers are several problems, though.
  static const std::regex problem("[-_ ]*[Pp]([0-9]{4,5})[-_ ]*");
  std::set<std::string> numbers;
  for (const Student& student : students) {
    if (std::smatch match; std::regex_search(student.name, match, problem))
      numbers.insert(match[1]);
  }
  std::map<std::string, std::vector<Student*>> by_person;
  for (Student& student : students) {
    const std::string plain = without_copy_marks(student.name);
    const std::string person = numbers.size() == 1 ? std::regex_replace(plain, problem, "") : plain;
    by_person[person.empty() ? student.name : person].push_back(&student);
  }
  for (const auto& [person, versions] : by_person) {
    const Student* first = *std::ranges::min_element(
        versions, {}, [](const Student* one) { return one->name.size(); });
    for (Student* version : versions) version->version_of = version == first ? "" : first->name;
  }
}

std::vector<const Student*> best_versions(const std::vector<Student>& students) {
  std::map<std::string, const Student*> by_person;
  for (const Student& student : students) {
    if (!student.marks) continue;
    const Student*& best = by_person[person_of(student)];
    if (best == nullptr || best->marks->score() < student.marks->score()) best = &student;
  }
  std::vector<const Student*> rows;
  rows.reserve(by_person.size());
  for (const auto& [person, best] : by_person) rows.push_back(best);
  return rows;
}

}  // namespace cirno
