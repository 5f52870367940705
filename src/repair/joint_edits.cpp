// These edits make one change at every like place, or two changes in one statement.
#include <map>

#include "repair/proposals.h"

namespace cirno {
namespace {

constexpr Cost kDearestToRepeat = kOccasional;
constexpr Cost kForEveryLikePlace = 7;
constexpr Cost kForTwoInAHead = 6;
constexpr std::size_t kMostInAHead = 16;

// Edits are alike if they say the same: `<` to `<=` is like `>` to `>=`.
std::string likeness(const Proposals& to, const Splice& splice) {
  const std::string old = to.written(splice.span);
  const Token& first = to.tokens[splice.span.begin];
  if (splice.text == old + '=' || old == splice.text + '=')
    return old.size() < splice.text.size() ? "to =" : "from =";
  if (old.size() == 3 && splice.text == old.substr(1, 1)) return "unquoted";
  // A number has many meanings, and the mark before it tells them apart.
  return std::string(first.kind == Token::Kind::Number ? to.tokens[splice.span.begin - 1].text
                                                       : "") +
         old + '\n' + splice.text;
}

// Returns the brackets of the if or the loop that the token is in, or else its statement.
Span head_around(const Proposals& to, std::size_t token) {
  const Statement* statement = to.outline.statement_around(token);
  if (statement == nullptr) return {};
  const std::size_t bracket = statement->span.begin + 1;
  return statement->children.empty() || !to.tokens.is(bracket, "(")
             ? statement->span
             : Span{bracket, to.tokens.after(bracket)};
}

}  // namespace

void propose_joint_edits(Proposals& to) {
  std::map<std::pair<std::size_t, std::string>, Edit> alike;  // by where their scope starts
  std::map<std::size_t, std::vector<Edit>> by_head;
  for (const Edit& edit : to.edits()) {
    const Splice& splice = edit.splices.front();
    const Span head = head_around(to, splice.span.begin);
    if (edit.splices.size() > 1 || edit.cost > kDearestToRepeat || head.empty() ||
        splice.span.empty() || edit.kind == Edit::Kind::Declaration ||
        edit.kind == Edit::Kind::Size || (edit.kind == Edit::Kind::Type && !edit.changes_type))
      continue;
    for (const std::size_t scope :
         {head.begin, to.outline.body_around(head.begin).begin, std::size_t{0}}) {
      Edit& joint = alike
                        .try_emplace({scope, likeness(to, splice)},
                                     Edit{edit.kind, edit.cost, {}, edit.changes_type})
                        .first->second;
      joint.splices.push_back(splice);
    }
    if (edit.cost <= kTypical + 3 && by_head[head.begin].size() < kMostInAHead)
      by_head[head.begin].push_back(edit);
  }
  for (auto& [key, joint] : alike) {
    if (joint.splices.size() > 1)
      to.add(joint.kind, joint.cost + kForEveryLikePlace, std::move(joint.splices),
             joint.changes_type);
  }
  // `for (i = 0; i < n; ...)` is mended at both ends at once.
  for (const auto& [head, edits] : by_head) {
    for (auto one = edits.begin(); one != edits.end(); ++one) {
      for (auto other = one + 1; other != edits.end(); ++other)
        to.add(Edit::Kind::Several, one->cost + other->cost + kForTwoInAHead,
               {one->splices.front(), other->splices.front()},
               one->changes_type || other->changes_type);
    }
  }
}

}  // namespace cirno
