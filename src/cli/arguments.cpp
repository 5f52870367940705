#include "cli/arguments.h"

#include <algorithm>

#include "base/numbers.h"
#include "base/printable.h"

namespace cirno::cli {
namespace {

template <class Number>
std::optional<Number> parse(std::string_view name, const std::optional<std::string>& text,
                            Phrase kind, Number least, Number most) {
  if (!text) return std::nullopt;
  const std::optional<Number> value = parse_whole<Number>(*text);
  if (value && *value >= least && *value <= most) return value;
  throw Error(tr("{0} must be {1} from {2} to {3}, not '{4}'",
                 "{0} 应当是 {2} 到 {3} 之间的{1}，而不是 '{4}'", name, kind, least, most,
                 excerpt(*text)));
}

}  // namespace

std::span<const std::string> Arguments::all(std::string_view name) const {
  const auto found = values.find(name);
  if (found == values.end()) return {};
  return found->second;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  return all(name).back();
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  return parse(name, text(name), {"a whole number", "整数"}, least, most);
}

std::optional<double> Arguments::decimal(std::string_view name, double least, double most) const {
  return parse(name, text(name), {"a number", "数"}, least, most);
}

std::optional<std::size_t> Arguments::choice(std::string_view name,
                                             const std::vector<std::string_view>& choices) const {
  const std::optional<std::string> value = text(name);
  if (!value) return std::nullopt;
  const auto found = std::find(choices.begin(), choices.end(), *value);
  if (found != choices.end()) return found - choices.begin();
  throw Error(tr("{} must be one of {}, not '{}'", "{} 应当是 {} 之一，而不是 '{}'", name,
                 joined(choices, ", "), excerpt(*value)));
}

}  // namespace cirno::cli
