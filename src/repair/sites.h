// A site is a place in a source where other code can be switched in while the program runs.
#pragma once

#include <vector>

#include "repair/edit.h"
#include "source/outline.h"

namespace cirno {

struct Site {
  // The kinds are in the order in which they nest, where two have one span.
  enum class Kind : std::uint8_t { Gap, Statement, Effect, Test, Value, Text };

  Kind kind;
  Span span;
  bool is_watched = false;  // it is counted and traced even if no edit needs it
  std::size_t variable =
      kNone;  // the name of the one that it gives a first value, and whose type it has
};

// This says what one site holds under an edit.
struct Alternative {
  std::size_t site;
  std::string code;
};

class Sites {
 public:
  explicit Sites(const Outline& outline);

  const std::vector<Site>& list() const { return list_; }
  // Returns kNone if no site holds the span.
  std::size_t smallest_around(Span span, bool changes_type = false) const;

  struct Switching {
    std::vector<Alternative> alternatives;  // empty if the edit needs a build of its own
    std::string definition{};               // of a changed macro or array, under the name `twin`
  };
  Switching switching(const Edit& edit, std::string_view twin) const;

 private:
  void add(Site::Kind kind, Span span, bool is_watched = false);
  void add_statement(const Statement& statement);
  void add_node(const Node& node);
  std::vector<Alternative> alternatives(const std::vector<Splice>& splices,
                                        bool changes_type = false) const;
  std::vector<Splice> at_each_use(std::size_t name, const std::string& code) const;

  const Outline& outline_;
  const Tokens& tokens_;
  std::vector<Site> list_;
  std::vector<std::vector<std::size_t>> by_token_;  // the sites that hold each token, or precede it
};

}  // namespace cirno
