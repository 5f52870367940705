// A sheet whose parts the page draws. src/report/types.ts has their shapes.
#pragma once

#include "json.h"
#include "report/sheet.h"

namespace cirno::web {

class PageSheet final : public Sheet {
 public:
  void say_as(Role role, const Message& message) override;
  void gap() override {}
  void quote(std::string_view text, std::size_t most_lines) override;
  void source(const SourceLine& line) override;
  void game(const Game& game) override;
  void clause(Clause clause, const Message& words) override;
  void hand(const Move& move) override;
  void wrong_line(const WrongLine& wrong) override;
  void logs(const Game& game, std::string_view output, const WrongLine& wrong) override;
  void coverage(const Coverage& coverage, const Subtask& subtask) override;

  Json take() && { return std::move(parts_); }

 private:
  void add_difference(const std::vector<std::string_view>& before, const WrongLine& wrong);

  Json parts_ = Json::array();
};

// What `void write(Sheet&)` puts on a sheet.
template <class Write>
Json parts_of(Write write) {
  PageSheet sheet;
  write(sheet);
  return std::move(sheet).take();
}

}  // namespace cirno::web
