// These edits mend the wording of the output, and the spelling of the input's words.

#include "repair/proposals.h"
#include "repair/wording.h"

namespace cirno {
namespace {

// The likeliest rewording, if there is one, is also added to `all`.
void change_text(Proposals& to, const Node& node, std::vector<Splice>& all) {
  const Token& token = to.tokens[node.span.begin];
  const bool is_line_end = token.text == "endl" || token.text == "'\\n'";
  const std::string_view text = token.text.substr(1, token.text.size() - 2);
  const auto change_to = [&](std::string_view other, Cost cost) {
    to.replace(node, Edit::Kind::Text, cost, '"' + std::string(other) + '"');
  };
  const bool is_printed = to.tokens.is(node.span.begin - 1, "<<");
  if (is_printed && !to.vocabulary.is_learnt() &&
      (is_line_end || token.kind == Token::Kind::Character)) {
    for (const char* mark : {".", ":"})
      change_to(mark + std::string(is_line_end ? "\\n" : ""), kCommon + 5);
  }
  if (token.kind != Token::Kind::String || token.text[0] != '"') return;
  if (to.tokens.is(node.span.begin - 1, "(") &&
      to.tokens.is_any(node.span.begin - 2, {"scanf", "freopen", "fopen"}))
    return;
  for (const auto& [other, cost] : rewordings(text, to.vocabulary)) {
    change_to(other, cost);
    if (cost == kTypical && other != text && (all.empty() || all.back().span != node.span))
      all.push_back({node.span, '"' + other + '"'});
  }
}

}  // namespace

void propose_texts(Proposals& to) {
  std::vector<Splice> all;
  for (const Node& node : to.nodes) {
    if (node.kind == Node::Kind::Atom && node.span.size() == 1 &&
        to.tokens[node.span.begin].text.size() > 1)
      change_text(to, node, all);
  }
  to.add(Edit::Kind::Text, kTypical + 1, std::move(all));
}

}  // namespace cirno
