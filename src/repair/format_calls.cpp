#include "repair/format_calls.h"

#include "repair/wording.h"

namespace cirno {

std::string suited_conversion(const std::string& written, const Type& type, bool reads) {
  const std::size_t letters = written.find_first_not_of("%-+#0123456789.");
  const std::string flags = written.substr(0, letters);
  const std::string width = flags.substr(0, flags.find('.'));
  const char kind = written.back();
  const bool is_whole = contains("diuxXo", {&kind, 1});
  if (type.name == "double") {
    const bool is_real = contains("feEgG", {&kind, 1});
    if (is_real && (!reads || contains_any(written, {"l", "L"}) == type.is_wide)) return written;
    return reads ? (type.is_wide ? "%lf" : "%f") : is_whole ? width + ".0f" : "%f";
  }
  if (type.name == "char" && type.rank > 0) return kind == 's' ? written : "%s";
  if (type.name == "char") return kind == 'c' || (is_whole && !reads) ? written : "%c";
  if (type.name != "int" || (kind == 'c' && !reads)) return written;
  // Linux takes the I and the 64 of Windows' %I64d for a flag and a width.
  if (is_whole && !contains(written, "64") && contains_any(written, {"l", "z"}) == type.is_wide)
    return written;
  return width + (type.is_wide ? "ll" : "") + (is_whole ? kind : 'd');
}

Splice FormatCall::suited(const std::function<Type(const Node&)>& type_of) const {
  std::string format = text;
  for (auto one = conversions.rbegin(); one != conversions.rend(); ++one) {
    if (one->argument != nullptr)
      format.replace(one->offset, one->written.size(),
                     suited_conversion(one->written, type_of(*one->argument), reads));
  }
  return {literal, '"' + format + '"'};
}

std::vector<FormatCall> format_calls(const Proposals& to) {
  std::vector<FormatCall> calls;
  for (const Node& node : to.nodes) {
    const bool reads = to.callee(node) == "scanf";
    if ((!reads && to.callee(node) != "printf") || node.children.size() < 2) continue;
    const Span literal = to.outline.child(node, 1).span;
    const std::string_view written = to.tokens[literal.begin].text;
    if (literal.size() != 1 || !written.starts_with('"')) continue;
    const std::string_view text = written.substr(1, written.size() - 2);
    FormatCall& call = calls.emplace_back(FormatCall{&node, literal, std::string(text), reads, {}});
    for (std::size_t at = 0; at < text.size(); at += text.substr(at).starts_with("%%") ? 2 : 1) {
      const std::size_t length = conversion_length(text.substr(at));
      const std::size_t number = call.conversions.size() + 2;
      if (length == 0) continue;
      const Node* argument =
          number < node.children.size() ? &to.outline.child(node, number) : nullptr;
      if (argument != nullptr && argument->kind == Node::Kind::Prefix &&
          to.outline.mark_of(*argument) == "&")
        argument = &to.outline.child(*argument, 0);
      call.conversions.push_back({at, std::string(text.substr(at, length)), argument});
    }
  }
  return calls;
}

}  // namespace cirno
