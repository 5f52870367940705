#pragma once

#include <set>

#include "homework/handed_in.h"
#include "homework/roster.h"

namespace cirno {

using Items = std::vector<const Item*>;

// Returns those right inside the folder that pass the test, and that are not left alone.
Items those_in(const Item& folder, const std::function<bool(const Item&)>& test);

// Says whether it is or holds a solution, in any language.
bool holds_work(const Item& item);

// Returns whose it is, if it lies in the class's own folder.
std::string bearer_of(const Item& item);

// A layout tells a class's folder from a student's, and from one that only wraps a class.
class ClassLayout {
 public:
  explicit ClassLayout(const RosterRequest& request);

  bool is_impersonal_name(const std::string& name) const;
  bool is_known_student(const std::string& name) const { return students_.contains(name); }
  // Returns null unless the folder holds a class and little else.
  const Item* wrapped_in(const Item& folder) const;
  // The coach has named this folder or zip.
  bool is_one_students(const Item& named) const;

 private:
  bool is_class(const Item& folder) const;

  std::optional<std::string> task_;
  std::string usual_task_;
  std::set<std::string> students_;
  std::set<std::string> tasks_;  // what the known students have called their sources
};

}  // namespace cirno
