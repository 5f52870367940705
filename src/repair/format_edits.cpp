// These edits mend how values are read and printed.

#include "base/formatted.h"
#include "repair/format_calls.h"

namespace cirno {
namespace {

using Kind = Edit::Kind;

void change_format(Proposals& to, const FormatCall& call, Cost cost, const std::string& text) {
  to.add(Kind::Format, cost, {{call.literal, '"' + text + '"'}});
}

// Returns the & that scanf's arguments lack, or those that printf's have.
std::vector<Splice> mended_addresses(const Proposals& to, const FormatCall& call) {
  std::vector<Splice> splices;
  for (const auto& [offset, written, argument] : call.conversions) {
    if (argument == nullptr || !argument->type.is_scalar()) continue;
    const bool is_address = to.parent(*argument) != call.call;
    if (call.reads && !is_address)
      splices.push_back({argument->span, '&' + to.operand(*argument, kUnary)});
    if (!call.reads && is_address)
      splices.push_back({to.parent(*argument)->span, to.written(argument->span)});
  }
  return splices;
}

void change_reading(Proposals& to, const FormatCall& call) {
  std::string bare;
  for (const FormatCall::Conversion& one : call.conversions) {
    if (one.argument != nullptr) bare += (bare.empty() ? "" : " ") + one.written;
  }
  change_format(to, call, kTypical + 2, bare);
  // A character is read even if it is the end of the line before.
  if (contains(bare, "%c")) change_format(to, call, kTypical + 2, ' ' + bare);
  if (contains(bare, "%c")) change_format(to, call, kCommon, replaced(bare, " ", ""));
  change_format(to, call, kCommon + 4, bare + ' ');
  if (bare == "%s") change_format(to, call, kCommon + 4, " %[^\\n]");
  for (std::size_t i = 2; i + 2 < call.call->children.size(); ++i) {
    for (std::size_t j = i + 1; j < call.call->children.size(); ++j) {
      // She may read the values in another order: one moves to the end of a stretch, or to its
      // start.
      std::vector<Splice> forward;
      std::vector<Splice> back;
      const auto span = [&](std::size_t k) { return to.outline.child(*call.call, k).span; };
      for (std::size_t k = i; k <= j; ++k) {
        forward.push_back({span(k), to.written(span(k == j ? i : k + 1))});
        back.push_back({span(k), to.written(span(k == i ? j : k - 1))});
      }
      to.add(Kind::Order, kOccasional + 2, std::move(forward));
      to.add(Kind::Order, kOccasional + 2, std::move(back));
    }
  }
}

void change_printing(Proposals& to, const FormatCall& call) {
  const Node& last = to.outline.child(*call.call, call.call->children.size() - 1);
  for (const auto& [offset, written, argument] : call.conversions) {
    const auto change_to = [&, at = offset, size = written.size()](Cost cost,
                                                                   const std::string& other) {
      change_format(to, call, cost, std::string(call.text).replace(at, size, other));
    };
    if (argument == nullptr) continue;
    if (argument->type.name == "double") {
      change_to(kCommon, "%.0f");
      for (const std::size_t decimals : to.vocabulary.decimals)
        change_to(kTypical + 2, formatted("%.{}f", decimals));
    } else if (argument->type.is_scalar()) {
      change_to(kOccasional, written.back() == 'c' ? "%d" : "%c");
      for (const char* width : {"%02", "%05"})
        change_to(kOccasional + 4, width + written.substr(1));
    }
    change_to(kCommon + 2, written + ' ');
    // She prints one value too many.
    const std::size_t before = call.text.find_last_not_of(' ', offset - 1) + 1;
    if (argument == &last && offset > 0)
      to.add(Kind::Format, kOccasional,
             {{call.literal,
               '"' + std::string(call.text).erase(before, offset + written.size() - before) + '"'},
              {{last.span.begin - 1, last.span.end}, ""}});
  }
  // She prints a variable's name, or a number, where its value belongs.
  if (!call.conversions.empty()) return;
  const std::string ending = call.text.ends_with("\\n") ? "\\n" : "";
  for (const Node* value : to.operands_near(call.literal.begin)) {
    const std::string code = to.outline.text(*value);
    const std::string format =
        '"' + suited_conversion(value->type.name == "char" ? "%c" : "%d", value->type, false) +
        ending + '"';
    to.add(Kind::Format, call.text == code + ending ? kTypical : kRare - 5,
           {{call.literal, format + (to.spaced(",").size() > 1 ? ", " : ",") + code}}, true);
  }
}

// `cout << a << b`
void change_stream(Proposals& to, const Node& node) {
  const Node& before = to.outline.child(node, 0);
  const Node& item = to.outline.child(node, 1);
  const std::string code = to.written(item.span);
  const std::string shift = to.spaced("<<");
  const auto change_to = [&](Cost cost, const std::string& other) {
    to.add(Kind::Format, cost,
           {{{node.mark, node.span.end}, shift.substr(shift.size() > 2 ? 1 : 0) + other}});
  };
  if (before.kind == Node::Kind::Binary || to.parent(node) != nullptr)
    to.replace(node, Kind::Removal, kOccasional, to.written(before.span), kShift);
  if (code.ends_with("endl") || code == "'\\n'") return change_to(kCommon, "' '");
  if (code == "' '") return change_to(kCommon, "'\\n'");
  if (to.tokens[item.span.begin].is_literal()) return;
  for (const char* blank : {"' '", "'\\n'"}) change_to(kCommon, code + shift + blank);
  if (item.type.name != "double") return;
  for (const std::size_t decimals : to.vocabulary.decimals)
    change_to(kTypical + 2,
              formatted("std::fixed{0}std::setprecision({1}){0}{2}", shift, decimals, code));
}

}  // namespace

void propose_formats(Proposals& to) {
  std::vector<Splice> everywhere;
  for (const FormatCall& call : format_calls(to)) {
    std::vector<Splice> splices = mended_addresses(to, call);
    splices.push_back(call.suited([](const Node& node) { return node.type; }));
    everywhere.insert(everywhere.end(), splices.begin(), splices.end());
    to.add(Kind::Format, kTypical - 2, std::move(splices), true);
    call.reads ? change_reading(to, call) : change_printing(to, call);
  }
  to.add(Kind::Format, kTypical, std::move(everywhere), true);
  for (const Node& node : to.nodes) {
    const bool prints = to.tokens.is(node.span.begin, "cout") ||
                        (node.span.size() > 2 && to.tokens.is(node.span.begin + 2, "cout"));
    if (prints && to.outline.mark_of(node) == "<<") change_stream(to, node);
  }
}

}  // namespace cirno
