// This holds what the readers of all judges' configs share.
#pragma once

#include <set>

#include "grade/exam_config.h"
#include "grade/yaml.h"

namespace cirno {

// This is a part of a config, which knows the way to itself for its errors and warnings.
class Entry {
 public:
  struct Unit {
    std::string_view name;
    double factor;
  };

  Entry(const ConfigValue& root, std::string_view file, WarningSink warn);

  const ConfigValue& value() const { return *value_; }
  bool exists() const { return value_->kind != ConfigValue::Kind::Nothing; }

  Entry operator[](const std::string& key) const;
  std::vector<Entry> items() const;
  // The values of a map.
  std::vector<Entry> members() const;

  std::string text() const;
  std::string text_or(const std::string& otherwise) const { return exists() ? text() : otherwise; }
  int whole(int otherwise) const;
  // Returns 0 if it gives no points.
  double points() const;
  // Returns the amount in the unit whose factor is 1, which errors call `base`.
  double amount(std::initializer_list<Unit> units, double least, double most,
                std::string_view base = "") const;

  [[noreturn]] void refuse(const Message& what) const;
  // The same words are said once a config.
  void warn(const Message& what) const;
  void warn_of_keys_but(std::initializer_list<std::string_view> known) const;
  void warn_as_unknown() const;

 private:
  struct Reading {
    std::string file;
    WarningSink warn;
    std::set<std::string> said{};
  };

  Entry part(const ConfigValue& value, std::string_view step) const;
  Message placed(const Message& what) const;

  const ConfigValue* value_;
  std::shared_ptr<Reading> reading_;
  std::string way_;
  std::size_t line_ = 0;
};

// An entry that is missing or 0 changes nothing.
JudgeLimits with_limits(JudgeLimits limits, const Entry& time, const Entry& memory,
                        double mib_of_bare_number = 1);

// Returns the share that the taker of this index gets, by Hydro's rounding: the last get the
// remainder.
double share_of(double total, std::size_t takers, std::size_t index);

Exam hydro_exam(const Entry& config, const DataFiles& data);
Exam luogu_exam(const Entry& config, const DataFiles& data);
bool is_luogus(const Entry& config);
Exam lemon_exam(const Entry& config, const std::optional<std::string>& task);

}  // namespace cirno
