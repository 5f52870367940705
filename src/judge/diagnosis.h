// A diagnosis says which known mistakes account for what a program printed.
#pragma once

#include <cstdint>
#include <vector>

#include "base/sheet.h"

namespace cirno {

struct Mistake {
  std::string_view id;  // public: JSON carries it
  Message as_if;        // completes "the program behaves as if ..."
  Message advice;
  bool yields_to_hints = false;  // a hint on the same output says it better
  Message python_advice{};       // if `advice` would not do there
};

inline void add_mistake(Sheet& out, const Mistake& mistake) {
  out.say_as(Role::Name, tr("{}: the program behaves as if {}.", "{}：程序的行为相当于「{}」。",
                            mistake.id, mistake.as_if));
  out.say_as(Role::Detail, tr("Fix: {}", "改法：{}", mistake.advice));
}

struct Diagnosis {
  enum class Status : std::uint8_t {
    NotAsked,
    Named,
    NoneFits,   // all were tried
    TooSlow,    // the budget was spent
    Unsteady,   // the program's answers are no evidence
    Undecided,  // the case is too long to search, or the search was interrupted
  };

  Status status = Status::NotAsked;
  std::vector<Mistake> mistakes{};
  std::size_t fresh_cases = 0;             // that it predicted; 0 if it is unconfirmed
  std::vector<std::string_view> rivals{};  // other mistakes that fit an unconfirmed one's case
  Message description{};                   // what fresh cases showed of a fault without a name

  void word_for_python() {
    for (Mistake& mistake : mistakes) {
      if (!mistake.python_advice.en.empty()) mistake.advice = mistake.python_advice;
    }
  }

  bool confirmed() const { return fresh_cases > 0; }
  std::vector<std::string_view> ids() const {
    std::vector<std::string_view> all;
    all.reserve(mistakes.size());
    for (const Mistake& mistake : mistakes) all.push_back(mistake.id);
    return all;
  }
};

}  // namespace cirno
