// Cirno proposes every small edit of a source that might undo a slip.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "repair/edit.h"
#include "repair/vocabulary.h"
#include "source/expressions.h"

namespace cirno {

// An edit of an expression repeats its text, so a long one would take time with its square.
inline constexpr std::size_t kLongestExpression = 200;  // tokens

std::vector<Edit> propose_edits(const Outline& outline, const Vocabulary& vocabulary);

// Proposals collects the edits, each once and at its lowest cost.
class Proposals {
 public:
  Proposals(const Outline& outline, const Vocabulary& vocabulary);

  void add(Edit::Kind kind, Cost cost, std::vector<Splice> splices, bool changes_type = false);
  // Puts brackets round `code` if its loosest operator needs them there.
  void replace(const Node& node, Edit::Kind kind, Cost cost, std::string code,
               int precedence = kPrimary, bool changes_type = false);
  // Puts each span's code in the place of the other.
  void transpose(Edit::Kind kind, Cost cost, Span one, Span other);

  // Returns the code as she wrote it, with its comments and line ends.
  std::string written(Span span) const;
  std::string written(std::size_t token) const { return std::string(tokens[token].text); }
  // Returns the same, in brackets if it binds less tightly than `least`.
  std::string operand(const Node& node, int least) const;
  // Puts spaces round an operator if she writes them.
  std::string spaced(std::string_view mark) const;

  // Says whether the code may be copied to before that token, and its names mean the same there.
  bool can_go(Span span, std::size_t to) const;
  // Lists some dozens of variables that may change, the nearest declared first.
  std::vector<const Variable*> variables_near(std::size_t token) const;
  // Lists the different numbers and characters that her code reads or writes closest to the token,
  // and that can be read there too. A long source gets fewer.
  std::vector<const Node*> operands_near(std::size_t token) const;
  // Returns the name of the function or method that the node calls, or "".
  std::string_view callee(const Node& node) const {
    return node.kind == Node::Kind::Call ? tokens[node.mark - 1].text : "";
  }
  const Node* parent(const Node& node) const {
    return node.parent == kNone ? nullptr : &outline.nodes[node.parent];
  }
  // Returns `if (test) `, spaced as she would.
  std::string guard(std::string_view test) const;
  bool is_cpp() const { return is_cpp_; }
  std::string name(const Variable& variable) const { return written(variable.name); }

  const std::vector<Edit>& edits() const { return edits_; }
  std::vector<Edit> take() && { return std::move(edits_); }

  const Outline& outline;
  const Tokens& tokens;
  const Vocabulary& vocabulary;
  // These are the expressions that are short enough to be edited as a whole.
  std::vector<std::reference_wrapper<const Node>> nodes;

 private:
  std::vector<Edit> edits_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<const Node*> operands_;  // in the order of the source
  bool is_cpp_ = false;
  bool writes_spaces_ = false;
};

void propose_operators(Proposals& to);
void propose_constants(Proposals& to);
void propose_orders(Proposals& to);
void propose_texts(Proposals& to);
void propose_names(Proposals& to);
void propose_conditions(Proposals& to);
void propose_statements(Proposals& to);
void propose_declarations(Proposals& to);
void propose_types(Proposals& to);
void propose_formats(Proposals& to);
void propose_library_calls(Proposals& to);
void propose_expressions(Proposals& to);
void propose_guards(Proposals& to);
// This one joins edits that are proposed already.
void propose_joint_edits(Proposals& to);

}  // namespace cirno
