// A statement too many, one that is missing, or one in the wrong place.
#include <algorithm>
#include <set>

#include "base/formatted.h"
#include "base/ranges.h"
#include "base/strings.h"
#include "repair/places.h"
#include "repair/proposals.h"
#include "source/source_text.h"
#include "source/types.h"

namespace cirno {
namespace {

using StatementKind = Statement::Kind;

// In places for a statement, before or after its own.
constexpr std::size_t kFurthestMove = 6;
constexpr std::size_t kNearestCopies = 5;
constexpr std::size_t kMostReturns = 24;
// Any statement could go to any place. A long source shares this many tries among its places.
constexpr std::size_t kMostInsertions = 60'000;
constexpr std::size_t kInsertionsOfAVariable = 16;

struct Borrowed {
  Span span;  // of the code that it was made from
  std::string code;
  Edit::Kind kind;
  Cost cost;
};

class StatementEdits {
 public:
  explicit StatementEdits(Proposals& to)
      : to_(to), outline_(to.outline), tokens_(to.tokens), places_(places_in(to.outline)) {
    borrow_code();
    study_variables();
  }

  void propose() {
    for (const Statement& statement : outline_.statements) {
      remove(statement);
      if (const std::size_t word = statement.span.begin;
          tokens_.is_any(word, {"break", "continue"}) && outline_.is_in_loop(statement.parent))
        to_.add(Edit::Kind::Name, kCommon - 2,
                {{Span::of(word), tokens_.is(word, "break") ? "continue" : "break"}});
      move(statement);
      drop_stray_semicolon(statement);
      if (statement.kind == StatementKind::If) rechain(statement);
      if (statement.kind == StatementKind::Loop) complete_loop(statement);
    }
    for (const Place& place : places_) {
      add_jumps(place);
      add_resets(place);
      add_new_best(place);
      const Function* function = outline_.function_around(place.token - 1);
      for (const Borrowed& borrowed : borrowed_near(place)) {
        const bool is_near = function != nullptr && function->body.holds(borrowed.span);
        if (to_.can_go(borrowed.span, place.scope()))
          insert(to_, place, borrowed.kind, borrowed.cost + (is_near ? 0 : 5), borrowed.code);
      }
    }
  }

 private:
  std::size_t insertions_at_a_place() const { return kMostInsertions / places_.size() + 1; }

  std::span<const Borrowed> borrowed_near(const Place& place) {
    const std::size_t count = insertions_at_a_place();
    if (borrowed_.size() <= count) return borrowed_;
    if (&place == places_.data())
      stable_sort_by(borrowed_, [](const Borrowed& one) { return one.span.begin; });
    const std::size_t next =
        std::partition_point(borrowed_.begin(), borrowed_.end(),
                             [&](const Borrowed& one) { return one.span.begin < place.token; }) -
        borrowed_.begin();
    const std::size_t first = std::min(next - std::min(next, count / 2), borrowed_.size() - count);
    return std::span(borrowed_).subspan(first, count);
  }

  bool is_in_block(const Statement& statement) const {
    return outline_.has_parent(statement, StatementKind::Block);
  }

  void borrow_code() {
    const bool has_memset =
        contains_any(tokens_.bytes, {"string.h", "cstring", "stdc++.h", "memset"});
    std::set<std::string> seen;
    const auto borrow = [&](Span span, const std::string& code, Edit::Kind kind, Cost cost) {
      // The same words may mean other variables in another function.
      const Function* function = outline_.function_around(span.begin);
      if (seen.insert(code + std::to_string(function != nullptr ? function->name : 0)).second)
        borrowed_.push_back({span, code, kind, cost});
    };
    for (const Node& node : to_.nodes) {
      const std::string code = outline_.text(node);
      const bool is_input = contains_any(code, {"cin", "scanf"});
      if (node.use == Node::Use::Dropped && outline_.mark_of(node) != "," && !is_input)
        borrow(node.span, code + ';', Edit::Kind::Addition,
               contains_any(code, {"cout", "print"}) ? kRare : kOccasional + 2);
      if (is_container(node.type) && node.kind != Node::Kind::Call &&
          node.kind != Node::Kind::Binary)
        borrow(node.span, code + ".clear();", Edit::Kind::Reset,
               node.type.name == "string" ? kFarFetched : kOccasional + 2);
      for (const Variable& field : outline_.variables) {
        if (!field.owner.empty() && node.type == Type{std::string(field.owner)} &&
            node.kind != Node::Kind::Call && is_container(field.type) &&
            field.type.name != "string")
          borrow(node.span, formatted("{}.{}.clear();", code, to_.name(field)), Edit::Kind::Reset,
                 kOccasional + 2);
      }
      if (node.kind == Node::Kind::Member && tokens_.is_any(node.mark + 1, {"front", "top"}) &&
          !starts_with_any(outline_.child(node, 0).type.name, {"string", "vector"})) {
        const bool is_deque = outline_.child(node, 0).type.name.starts_with("deque");
        borrow(
            node.span,
            tokens_.text({node.span.begin, node.mark + 1}) + (is_deque ? "pop_front();" : "pop();"),
            Edit::Kind::Addition, kOccasional);
      }
      const Variable* whole =
          node.span.size() == 1 ? outline_.variable_at(node.span.begin) : nullptr;
      if (node.type.rank > 0 && Type{node.type.name}.is_scalar() && whole != nullptr &&
          !whole->is_pointer && !whole->is_parameter && !whole->is_constant && has_memset)
        borrow(node.span, formatted("memset({0}, 0, sizeof({0}));", code), Edit::Kind::Reset,
               kOccasional + 4);
      if (whole != nullptr && node.type.rank == 0 &&
          starts_with_any(node.type.name, {"queue<", "stack<", "priority_queue<"}))
        borrow(node.span, formatted("while (!{0}.empty()) {0}.pop();", code), Edit::Kind::Reset,
               kOccasional + 2);
      if (whole != nullptr && !whole->is_constant && !whole->is_pointer && !whole->is_parameter &&
          (node.type.rank == 1 || node.type.name.starts_with("vector<")) &&
          is_container(item_of(node.type)))
        borrow(node.span, formatted("for (auto& each : {}) each.clear();", code), Edit::Kind::Reset,
               kOccasional + 4);
      if (whole != nullptr && !whole->is_constant && node.type.rank == 0 &&
          node.type.name.starts_with("vector<")) {
        for (const char* algorithm : {"sort", "reverse"})
          borrow(node.span, formatted("std::{1}({0}.begin(), {0}.end());", code, algorithm),
                 Edit::Kind::Addition, kRare);
      }
      // A flag or a count that lives in an array or a struct.
      if (node.use == Node::Use::Written && node.kind != Node::Kind::Atom &&
          node.type.is_number()) {
        borrow(node.span, code + to_.spaced("=") + "0;", Edit::Kind::Reset, kRare - 5);
        borrow(node.span, code + "--;", Edit::Kind::Addition, kRare);
      }
    }
    // A whole test or loop of one line, such as one that wraps an index round.
    for (const Statement& statement : outline_.statements) {
      const bool is_short =
          tokens_[statement.span.begin].line == tokens_[statement.span.end - 1].line &&
          statement.children.size() == 1 &&
          outline_.statements[statement.children[0]].kind == StatementKind::Plain;
      const std::string code = tokens_.text(statement.span);
      if (is_short && statement.kind != StatementKind::Block &&
          !contains_any(code, {"cin", "scanf"}))
        borrow(statement.span, code, Edit::Kind::Addition, kRare + 5);
    }
  }

  // She may have left a prompt in, or a line for debugging.
  bool prints(const Statement& statement) const {
    return tokens_.is_any(statement.span.begin, {"printf", "puts", "cout"}) &&
           to_.vocabulary.is_learnt();
  }

  void remove(const Statement& statement) {
    if (statement.span.size() < 2 || statement.parent == kNone) return;
    if (statement.is_simple() ||
        ((statement.kind == StatementKind::If || statement.kind == StatementKind::Loop) &&
         is_in_block(statement)))
      to_.add(Edit::Kind::Removal,
              !statement.is_simple() ? kOccasional + 2
              : prints(statement)    ? kTypical + 2
                                     : kCommon + 2,
              {{statement.span, is_in_block(statement) ? "" : ";"}});
  }

  // `if (...);` and `for (...);`
  void drop_stray_semicolon(const Statement& statement) {
    const std::size_t mark = statement.span.begin;
    if (statement.span.size() != 1 || !tokens_.is(mark, ";") || !tokens_.is(mark - 1, ")") ||
        tokens_.is(mark + 1, "}"))
      return;
    // With the next token in it, the edit is switched as a part of both statements.
    const Span span{mark, mark + 2};
    to_.add(Edit::Kind::Removal, kTypical, {{span, to_.written(span).substr(1)}});
  }

  void move(const Statement& statement) {
    if (!is_in_block(statement) || statement.span.size() < 2 ||
        (!statement.is_simple() && statement.kind != StatementKind::If &&
         statement.kind != StatementKind::Loop))
      return;
    const Span body = outline_.body_around(statement.span.begin);
    const bool leaves_loop = statement.kind != StatementKind::Loop &&
                             contains_any(tokens_.text(statement.span), {"break", "continue"});
    std::vector<const Place*> before;
    std::vector<const Place*> after;
    for (const Place& place : places_) {
      const bool is_own_place =
          place.around == statement.parent &&
          (place.token == statement.span.begin || place.token == statement.span.end);
      if (is_own_place || (leaves_loop && !outline_.is_in_loop(place.around)) ||
          !body.holds(place.token))
        continue;
      if (place.token <= statement.span.begin) before.push_back(&place);
      if (place.token > statement.span.end) after.push_back(&place);
    }
    std::reverse(before.begin(), before.end());
    for (const auto* side : {&before, &after}) {
      std::size_t siblings = 0;
      for (std::size_t i = 0; i < side->size(); ++i) {
        const Place& place = *(*side)[i];
        // Past a whole sibling is one step, however many places are inside it.
        const std::size_t distance = place.around == statement.parent ? siblings++ : i + 1;
        if (distance > kFurthestMove || (!statement.is_simple() && distance > 1) ||
            outline_.body_around(place.token - 1) != body ||
            !to_.can_go(statement.span, place.scope()))
          continue;
        std::vector<Splice> splices = insertion(to_, place, to_.written(statement.span));
        splices.push_back({statement.span, ""});
        to_.add(Edit::Kind::Move, kCommon + 4 + 3 * static_cast<Cost>(distance),
                std::move(splices));
      }
    }
  }

  // A part of a for's header is missing, or a while is only meant to be an if.
  void complete_loop(const Statement& loop) {
    const std::size_t word = loop.span.begin;
    if (tokens_.is(word, "while") && !contains_any(tokens_.text(loop.span), {"break", "continue"}))
      to_.add(Edit::Kind::Condition, kRare - 5, {{Span::of(word), "if"}});
    if (!tokens_.is(word, "for") || loop.condition.empty()) return;
    const Span start{word + 1, loop.condition.begin};
    const Span step{loop.condition.end, tokens_.after(word + 1)};
    const auto inside = [&](Span part) { return Span{part.begin + 1, part.end - 1}; };
    const auto add_to = [&](Span part, Cost cost, const std::string& code) {
      const bool is_empty = inside(part).empty();
      to_.add(Edit::Kind::Addition, is_empty ? cost : cost + kCommon,
              {{{part.end - 2, part.end},
                to_.written(part.end - 2) + (is_empty ? "" : ", ") + code +
                    to_.written(part.end - 1)}});
    };
    const Statement& body = outline_.statements[loop.children.empty() ? 0 : loop.children[0]];
    for (const Node* counter : to_.operands_near(loop.condition.begin)) {
      const std::string name = outline_.text(*counter);
      if (counter->kind != Node::Kind::Atom || !counter->type.is_number() ||
          outline_.value_of(counter->span))
        continue;
      for (const char* mark : {"++", "--"}) add_to(step, kCommon, name + mark);
      for (const char* value : {"0", "1"}) {
        if (!tokens_.is(word + 2, "int")) add_to(start, kCommon, name + to_.spaced("=") + value);
      }
    }
    if (contains_any(tokens_.text(body.span), {"break", "return"}))
      to_.add(Edit::Kind::Removal, kRare,
              {{{loop.condition.begin - 1, loop.condition.end + 1}, ";;"}});
  }

  // With or without an else, a loop for a test, or no test at all.
  void rechain(const Statement& statement) {
    const Statement& body =
        outline_.statements[statement.children.empty() ? 0 : statement.children[0]];
    if (statement.children.size() == 2) {
      const Statement* top = &statement;
      while (outline_.has_parent(*top, StatementKind::If)) top = &outline_.statements[top->parent];
      if (is_in_block(*top))
        to_.add(Edit::Kind::Condition, kOccasional, {{Span::of(body.span.end), ""}});
    }
    if (statement.children.size() != 1) return;
    to_.add(Edit::Kind::Condition, kOccasional + 3, {{statement.span, to_.written(body.span)}});
    if (body.kind != StatementKind::Jump)
      to_.add(Edit::Kind::Condition, kOccasional + 5, {{Span::of(statement.span.begin), "while"}});
    const auto* const next = first_where(outline_.statements, [&](const Statement& other) {
      return other.span.begin == statement.span.end && is_in_block(other);
    });
    if (next != nullptr && body.kind != StatementKind::Jump &&
        next->kind != StatementKind::Declaration && next->kind != StatementKind::Label)
      to_.add(
          Edit::Kind::Condition, next->kind == StatementKind::If ? kOccasional : kRare,
          {{{statement.span.end - 1, statement.span.end + 1},
            to_.written({statement.span.end - 1, next->span.begin + 1})
                .insert(tokens_[next->span.begin].offset - tokens_[statement.span.end - 1].offset,
                        "else ")}});
  }

  void add_jumps(const Place& place) {
    const Function* function = outline_.function_around(place.token - 1);
    const bool is_before_case = tokens_.is_any(place.token, {"case", "default"});
    if (is_before_case) insert(to_, place, Edit::Kind::Addition, kTypical, "break;");
    // Anywhere else a jump would leave statements that never run.
    const bool is_last = place.governed != nullptr || tokens_.is(place.token, "}") ||
                         tokens_.is(place.token + 1, ":");
    if (function == nullptr || !is_last) return;
    if (outline_.is_in_loop(place.around)) {
      for (const char* jump : {"break;", "continue;"})
        insert(to_, place, Edit::Kind::Addition, kCommon + 2, jump);
    }
    // A lambda has a result of its own, so only the returns that it has already suit it.
    const Span body = outline_.body_around(place.token - 1);
    const bool is_at_end = place.token + 1 == body.end;
    if (body == function->body) add_new_returns(place, *function, is_at_end);
    std::set<std::string> seen;
    for (std::size_t token = body.begin; token < body.end && seen.size() < kMostReturns; ++token) {
      if (!tokens_.is_any(token, {"return", "goto"})) continue;
      const Statement& jump = *outline_.statement_around(token);
      if (jump.kind == StatementKind::Jump && jump.span.size() > 2 &&
          outline_.body_around(token) == body && to_.can_go(jump.span, place.token - 1))
        insert(to_, place, is_at_end ? Edit::Kind::Return : Edit::Kind::Addition, kOccasional,
               *seen.insert(tokens_.text(jump.span)).first);
    }
  }

  void add_new_returns(const Place& place, const Function& function, bool is_at_end) {
    if (function.result.name == "void")
      insert(to_, place, Edit::Kind::Addition, kCommon + 4, "return;");
    if (tokens_.is(function.name, "main")) return;
    if (function.result.is_number()) {
      const bool is_bool = function.result.name == "bool";
      for (const char* value : {is_bool ? "false" : "0", is_bool ? "true" : "1"})
        insert(to_, place, is_at_end ? Edit::Kind::Return : Edit::Kind::Addition, kCommon + 6,
               formatted("return {};", value));
    }
    if (!is_at_end) return;
    for (const Variable* variable : to_.variables_near(place.token)) {
      if (variable->type == function.result)
        insert(to_, place, Edit::Kind::Return, variable->is_local ? kCommon + 7 : kOccasional,
               formatted("return {};", to_.name(*variable)));
    }
  }

  void study_variables() {
    const auto note = [&](const Variable* variable, Span value) {
      if (outline_.value_of(value) || (value.size() == 1 && tokens_[value.begin].is_literal()))
        usual_values_[variable].insert(tokens_.text(value));
    };
    for (const Variable& variable : outline_.variables) {
      note(&variable, variable.initializer);
      if (variable.initializer.empty() && !variable.is_local)
        usual_values_[&variable].insert(variable.type.name == "bool" ? "false" : "0");
      if (!variable.initializer.empty()) changed_.insert(&variable);
    }
    for (const Node& node : to_.nodes) {
      const std::size_t name = node.span.begin;
      if (outline_.mark_of(node) == "=" && node.mark == name + 1)
        note(outline_.variable_at(name), outline_.child(node, 1).span);
      if (node.use == Node::Use::Written && node.span.size() == 1 &&
          !tokens_.is_any(name - 1, {">>", "&"}))
        changed_.insert(outline_.variable_at(name));
    }
  }

  // Under `if (t > best)`, or a longer test with that in it.
  void add_new_best(const Place& place) {
    const Statement* test = &outline_.statements[place.around];
    if (test->kind == StatementKind::Block && test->parent != kNone && tokens_.is(place.token, "}"))
      test = &outline_.statements[test->parent];
    if (test->kind != StatementKind::If) return;
    for (const Node& node : to_.nodes) {
      if (!test->condition.holds(node.span) || precedence_of(outline_, node) != kRelation) continue;
      for (const std::size_t side : {0, 1}) {
        const Node& best = outline_.child(node, side);
        const Variable* variable = outline_.variable_at(best.span.begin);
        if (best.span.size() == 1 && variable != nullptr && !variable->is_constant)
          insert(to_, place, Edit::Kind::Addition, kCommon,
                 outline_.text(best) + to_.spaced("=") +
                     outline_.text(outline_.child(node, 1 - side)) + ';');
      }
    }
  }

  bool follows_a_reset(const Place& place) const {
    return place.token > 3 && tokens_.is(place.token - 3, "=") &&
           tokens_[place.token - 2].is_literal();
  }

  // The statement that starts here; empty if there is none, or if it is a reset itself.
  std::string work_after(const Place& place) const {
    const std::size_t end = tokens_.find({place.token, tokens_.code.end}, {";", "{", "}"});
    if (tokens_.is(end - 2, "=") && tokens_[end - 1].is_literal()) return "";
    const Statement* next = outline_.statement_around(place.token);
    return next != nullptr && next->span.begin == place.token ? tokens_.text(next->span) : "";
  }

  void add_resets(const Place& place) {
    std::vector<const Variable*> variables = to_.variables_near(place.scope());
    std::erase_if(variables, [&](const Variable* variable) {
      // A counter that its loop declares, or a size that is only read in, needs none.
      const Statement* declared_in = outline_.statement_around(variable->name);
      return !variable->type.is_number() ||
             (declared_in != nullptr && declared_in->kind == StatementKind::Loop);
    });
    variables.resize(
        std::min(variables.size(), 2 * insertions_at_a_place() / kInsertionsOfAVariable + 1));
    // A forgotten reset belongs after the others, or just before its variable is used.
    const Cost among_resets = follows_a_reset(place) ? 2 : 0;
    const std::string work = work_after(place);
    for (const Variable* variable : variables) {
      const std::string name = to_.name(*variable);
      const std::string start = name + to_.spaced("=");
      const Cost unless_changed =
          (changed_.contains(variable) ? 0 : 15) - among_resets - (has_word(work, {name}) ? 1 : 0);
      const bool is_bool = variable->type.name == "bool";
      for (const std::string& value : usual_values_[variable])
        insert(to_, place, Edit::Kind::Reset, kOccasional + unless_changed, start + value + ';');
      for (const char* value : {is_bool ? "false;" : "0;", is_bool ? "true;" : "1;"})
        insert(to_, place, Edit::Kind::Reset, kOccasional + 8 + unless_changed, start + value);
      insert(to_, place, Edit::Kind::Addition, kRare + unless_changed,
             start + (is_bool ? '!' : '-') + name + ';');
      if (is_bool) continue;
      for (const char* step : {"++;", "--;"})
        insert(to_, place, Edit::Kind::Addition, kRare + 3 + unless_changed, name + step);
      for (std::size_t i = 0; i < std::min(variables.size(), 2 * kNearestCopies); ++i) {
        if (variables[i] != variable)
          insert(to_, place, Edit::Kind::Addition, kFarFetched + unless_changed,
                 start + to_.name(*variables[i]) + ';');
      }
    }
  }

  Proposals& to_;
  const Outline& outline_;
  const Tokens& tokens_;
  std::vector<Place> places_;
  std::vector<Borrowed> borrowed_;
  // These are the constants that each variable starts from, or is given somewhere.
  std::map<const Variable*, std::set<std::string>> usual_values_;
  std::set<const Variable*> changed_;
};

}  // namespace

void propose_statements(Proposals& to) { StatementEdits(to).propose(); }

}  // namespace cirno
