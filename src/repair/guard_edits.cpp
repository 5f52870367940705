// These edits add new logic: a guard, a bound, a special case or a missing branch.
#include <algorithm>

#include "base/formatted.h"
#include "repair/new_tests.h"
#include "repair/places.h"
#include "source/source_text.h"

namespace cirno {
namespace {

using Kind = Edit::Kind;

constexpr std::size_t kValuesToTest = 4;
constexpr std::size_t kValuesToChange = 2;
constexpr std::size_t kMostSayingsToPrint = 3;

class Guards {
 public:
  explicit Guards(Proposals& to) : to_(to), outline_(to.outline), tokens_(to.tokens) {
    if (!to.vocabulary.short_answer.empty()) answers_.push_back(to.vocabulary.short_answer);
    for (const auto& [text, is_usual] : to.vocabulary.sayings) {
      if (is_usual && answers_.size() < kMostSayingsToPrint && text != to.vocabulary.short_answer)
        answers_.push_back(text);
    }
    uses_streams_ = has_word(tokens_.bytes, {"cout"});
  }

  void propose() {
    for (const Place& place : places_in(outline_)) {
      const Function* function = outline_.function_around(place.token - 1);
      if (place.governed != nullptr || function == nullptr) continue;
      const Statement& block = outline_.statements[place.around];
      const bool is_first = place.token == block.span.begin + 1;
      const bool is_in_loop = outline_.has_parent(block, Statement::Kind::Loop);
      const Statement* before = is_first ? nullptr : sibling_before(place);
      const bool follows_input = before != nullptr && has_word(tokens_.text(before->span),
                                                               {"scanf", "cin", "gets", "getline"});
      bound_values(place);
      add_output(place);
      if (is_in_loop && (is_first || follows_input || place.token + 1 == block.span.end))
        leave_loop(place);
      if (block.span == function->body && is_first && !tokens_.is(function->name, "main"))
        return_early(place, *function);
      if (follows_input && outline_.body_around(place.token) == function->body)
        answer_at_once(place, *function, is_in_loop);
    }
    for (const Statement& statement : outline_.statements) {
      if (statement.kind == Statement::Kind::If && statement.children.size() == 1)
        add_else(statement);
    }
  }

 private:
  const Statement* sibling_before(const Place& place) const {
    const Statement* statement = outline_.statement_around(place.token - 1);
    while (statement != nullptr && statement->parent != place.around)
      statement = statement->parent == kNone ? nullptr : &outline_.statements[statement->parent];
    return statement;
  }

  std::string printing(const std::string& text) const {
    return uses_streams_ ? formatted("std::cout{}\"{}\\n\";", to_.spaced("<<"), text)
                         : formatted("puts(\"{}\");", text);
  }

  // A value is to be kept within bounds, or to take in another.
  void bound_values(const Place& place) {
    const std::vector<const Node*> near = to_.operands_near(place.token);
    const auto add = [&](Cost cost, const std::string& test, const std::string& code) {
      insert(to_, place, test.empty() ? Kind::Addition : Kind::Condition, cost,
             (test.empty() ? "" : to_.guard(test)) + code + ';');
    };
    for (std::size_t i = 0; i < std::min(near.size(), kValuesToChange); ++i) {
      const Variable* variable = outline_.variable_at(near[i]->span.begin);
      if (near[i]->kind == Node::Kind::Call || variable == nullptr || variable->is_constant ||
          near[i]->type.name == "bool")
        continue;
      const std::string value = outline_.text(*near[i]);
      const auto with = [&](std::string_view mark, std::string_view other) {
        return value + to_.spaced(mark) + std::string(other);
      };
      add(kRare, with("<", "0"), with("=", "0"));
      add(kRare, with("<", "0"), with("=", '-' + value));
      add(kRare + 5, with("==", "0"), with("=", "1"));
      if (near[i]->type.name == "int" && contains_any(tokens_.bytes, {"'z'", "'Z'", "122"}))
        add(kRare, "", with("%=", "26"));
      Cost cost = kRare + 3;
      for (const Node* node : near) {
        if (node == near[i] || node->type != near[i]->type) continue;
        const std::string other = outline_.text(*node);
        ++cost;
        if (node->type.name == "int") add(cost, "", with("%=", other));
        add(cost + 2, "", with("=", other));
        add(cost + 4, "", with("+=", other));
        add(cost + 6, "", with("-=", other));
        for (const char* mark : {"<", ">"}) add(cost + 4, with(mark, other), with("=", other));
        add(cost + 6, with("==", "0"), with("=", other));
        add(cost + 6, with("<", "0"), with("+=", other));
        if (to_.is_cpp() && node->kind != Node::Kind::Call &&
            node->type.is_wide == near[i]->type.is_wide && !outline_.value_of(node->span))
          add(cost + 4, with(">", other), formatted("std::swap({}, {})", value, other));
      }
    }
  }

  void add_output(const Place& place) {
    if (!to_.vocabulary.is_learnt()) return;
    for (const char* blank : {"\\n", " "})
      insert(to_, place, Kind::Addition, kOccasional + 4,
             uses_streams_ ? formatted("std::cout << \"{}\";", blank)
                           : formatted("printf(\"{}\");", blank));
    if (!tokens_.is_any(place.token, {"}", "return"})) return;
    for (const std::string& answer : answers_)
      insert(to_, place, Kind::Addition, kRare, printing(answer));
    for (const Node* value : to_.operands_near(place.token)) {
      if (value->type.name != "int") continue;
      const std::string code = outline_.text(*value);
      insert(to_, place, Kind::Addition, kRare + 2,
             uses_streams_
                 ? formatted("std::cout << {} << '\\n';", code)
                 : formatted("printf(\"%{}d\\n\", {});", value->type.is_wide ? "ll" : "", code));
    }
  }

  void leave_loop(const Place& place) {
    for (const Test& test : new_tests(to_, place.token, kValuesToTest)) {
      insert(to_, place, Kind::Condition, test.cost + 8, to_.guard(test.code) + "break;");
      if (!tokens_.is(place.token, "}"))
        insert(to_, place, Kind::Condition, test.cost + 8, to_.guard(test.code) + "continue;");
    }
  }

  void return_early(const Place& place, const Function& function) {
    std::vector<std::string> jumps;
    if (function.result.name == "void") jumps = {"return;"};
    if (function.result.is_number()) jumps = {"return 0;", "return 1;"};
    for (const Test& test : new_tests(to_, place.token, kValuesToTest)) {
      for (const std::string& jump : jumps)
        insert(to_, place, Kind::SpecialCase, test.cost + 4, to_.guard(test.code) + jump);
    }
  }

  // Such an edit can make any one test pass, so it comes after all others.
  void answer_at_once(const Place& place, const Function& function, bool is_in_loop) {
    const std::string jump = is_in_loop                       ? "continue;"
                             : function.result.name == "void" ? "return;"
                                                              : "return 0;";
    for (const Test& test : new_tests(to_, place.token - 1, kValuesToTest)) {
      for (const std::string& answer : answers_)
        insert(to_, place, Kind::SpecialCase, test.cost + kCommon,
               formatted("{}{{ {} {} }}", to_.guard(test.code), printing(answer), jump));
    }
  }

  void add_else(const Statement& test) {
    if (tokens_.is(test.span.end, "else") || test.span.size() > kLongestExpression) return;
    const auto add = [&](Cost cost, const std::string& code) {
      to_.add(Kind::Addition, cost, {{test.span, to_.written(test.span) + " else " + code}});
    };
    for (const std::string& answer : answers_) add(kRare - 5, printing(answer));
    for (const Node& node : to_.nodes) {
      if (node.use == Node::Use::Written && node.type.is_number() && test.span.holds(node.span) &&
          to_.can_go(node.span, test.span.begin))
        add(kRare - 5, outline_.text(node) + to_.spaced("=") + "0;");
    }
    if (outline_.is_in_loop(test.parent)) add(kRare - 5, "break;");
  }

  Proposals& to_;
  const Outline& outline_;
  const Tokens& tokens_;
  std::vector<std::string> answers_;
  bool uses_streams_;
};

}  // namespace

void propose_guards(Proposals& to) { Guards(to).propose(); }

}  // namespace cirno
