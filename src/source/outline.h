// An outline says what a source is made of, as far as can be told without its headers. All of it is
// a good guess: the compiler has the last word on each edit.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "source/shortfall.h"
#include "source/tokens.h"

namespace cirno {

struct Type {
  std::string name{};    // "int" for every whole number but bool and char; empty if unknown
  std::size_t rank = 0;  // how often it can be indexed as an array or a pointer

  bool is_wide = false;  // long or double, and not int or float; it does not tell types apart

  bool is_number() const { return rank == 0 && (name == "int" || name == "bool"); }
  bool is_scalar() const {
    return is_number() || (rank == 0 && (name == "char" || name == "double"));
  }
  bool is_known() const { return !name.empty(); }
  bool operator==(const Type& other) const { return name == other.name && rank == other.rank; }
};

struct Variable {
  std::size_t name;
  Type type;
  Span scope;
  std::size_t declarator;          // its first token, which may be a * or a &
  std::vector<Span> dimensions{};  // without their brackets
  Span initializer{};
  Span words{};              // that name its type; several variables may share them
  std::string_view owner{};  // the struct that it is a field of
  bool is_constant = false;
  bool is_reference = false;
  bool is_pointer = false;
  bool is_parameter = false;
  bool is_local = false;
  bool is_deduced = false;
};

struct Function {
  std::size_t name;
  Type result;
  std::vector<Type> parameters;
  Span body;  // with its braces
  std::string_view owner;
};

struct Lambda {
  Span captures;  // without their brackets
  Span body;
};

struct Statement {
  enum class Kind : std::uint8_t { Plain, Jump, Declaration, Label, Block, If, Loop, Other };

  Kind kind;
  Span span;
  std::size_t parent = kNone;
  std::vector<std::size_t> children{};
  Span condition{};

  bool is_simple() const { return kind == Kind::Plain || kind == Kind::Jump; }
};

struct Node {
  enum class Kind : std::uint8_t {
    Atom,
    Prefix,
    Postfix,
    Binary,
    Choice,
    Call,
    Index,
    Member,
    Group,
    Cast,
    List
  };
  // This says what is done with its value.
  enum class Use : std::uint8_t { Other, Read, Tested, Written, Dropped };

  Kind kind;
  Span span;
  std::size_t mark = kNone;  // the operator, or the opening bracket
  std::vector<std::size_t> children{};
  std::size_t parent = kNone;
  Use use = Use::Other;
  Type type{};
};

struct Outline {
  Tokens tokens;
  std::vector<Variable> variables{};
  std::vector<Function> functions{};
  std::vector<Statement> statements{};  // each before its children
  std::vector<Node> nodes{};            // each after its children
  std::vector<Lambda> lambdas{};        // each before those inside it
  std::vector<Span> enums{};            // their lists of names

  // These indexes keep every look-up below from growing with the source.
  std::unordered_map<std::string_view, std::vector<std::size_t>> variables_by_name{};
  std::vector<std::size_t> function_by_token{};
  std::vector<std::size_t> statement_by_token{};

  // Returns the variable that this name means at that token.
  const Variable* variable(std::string_view name, std::size_t at) const;
  const Variable* variable_at(std::size_t token) const;
  // Says whether each lambda around the token lets the variable in.
  bool is_captured(const Variable& variable, std::size_t token) const;
  std::vector<const Variable*> visible_at(std::size_t token) const;
  const Function* function_around(std::size_t token) const;
  // Returns the body of the innermost function or lambda; empty outside them all.
  Span body_around(std::size_t token) const;
  // Returns the innermost statement around the token.
  const Statement* statement_around(std::size_t token) const;
  // Says whether the statement of that number, or one around it, is a loop.
  bool is_in_loop(std::size_t statement) const;
  // Works out a sum or product of numbers and named constants.
  std::optional<double> value_of(Span span) const;
  // Returns what a const variable or a macro without parameters stands for, if this token names
  // one.
  std::optional<Span> definition_of(std::size_t token) const;

  const Node& child(const Node& node, std::size_t number) const {
    return nodes[node.children[number]];
  }
  bool has_parent(const Node& node, Node::Kind kind) const {
    return node.parent != kNone && nodes[node.parent].kind == kind;
  }
  bool has_parent(const Statement& statement, Statement::Kind kind) const {
    return statement.parent != kNone && statements[statement.parent].kind == kind;
  }
  std::string_view mark_of(const Node& node) const {
    return node.mark == kNone ? "" : tokens[node.mark].text;
  }
  std::string text(const Node& node) const { return tokens.text(node.span); }
};

// The outline points into `bytes`. A source that is too long, or cannot be taken apart, has none.
std::variant<Outline, Shortfall> outline_of(std::string_view bytes);

}  // namespace cirno
