// These edits mend the wording of the output, and the spelling of the input's words.

#include "base/strings.h"
#include "repair/proposals.h"
#include "repair/wording.h"

namespace cirno {
namespace {

void change_text(Proposals& to, const Node& node) {
  const Token& token = to.tokens[node.span.begin];
  const bool is_line_end = token.text == "endl" || token.text == "'\\n'";
  const std::string_view text = token.text.substr(1, token.text.size() - 2);
  const auto change_to = [&](std::string_view other, Cost cost) {
    to.replace(node, Edit::Kind::Text, cost, '"' + std::string(other) + '"');
  };
  const bool is_printed = to.tokens.is(node.span.begin - 1, "<<");
  if (is_printed && (is_line_end || token.kind == Token::Kind::Character)) {
    for (const char* mark : {".", ":"})
      change_to(mark + std::string(is_line_end ? "\\n" : ""), kCommon + 5);
  }
  if (token.kind != Token::Kind::String || token.text[0] != '"') return;
  for (const auto& [other, cost] : rewordings(text, to.vocabulary)) change_to(other, cost);
}

}  // namespace

void propose_texts(Proposals& to) {
  for (const Node& node : to.nodes) {
    if (node.kind == Node::Kind::Atom && node.span.size() == 1 &&
        to.tokens[node.span.begin].text.size() > 1)
      change_text(to, node);
  }
}

}  // namespace cirno
