#include "grade/config_entry.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/numbers.h"
#include "base/printable.h"
#include "base/strings.h"

namespace cirno {
namespace {

constexpr int kMostPoints = 100'000;

bool is_given(const Entry& limit) { return limit.exists() && limit.text() != "0"; }

// The range is that of --time-limit.
std::chrono::milliseconds time_of(const Entry& time) {
  constexpr double kLeast = 10;
  const std::string text = time.text();
  // Hydro takes "1.5" in quotes as seconds. Without them it takes 1.5 ms, which nobody means.
  const double bare = parse_start<double>(text).value_or(0);
  const bool is_in_seconds = bare != std::floor(bare) && (bare < kLeast || time.value().is_quoted);
  if (is_in_seconds && !time.value().is_quoted &&
      text.find_first_not_of("0123456789.") == text.npos)
    time.warn(tr("Cirno takes {0} as seconds, though a judge takes a bare number as milliseconds",
                 "Cirno 把 {0} 当作秒，而评测系统会把不带单位的数当作毫秒", excerpt(text)));
  return std::chrono::milliseconds(std::lround(time.amount({{"", is_in_seconds ? 1000. : 1.},
                                                            {"ms", 1},
                                                            {"m", 1},
                                                            {"s", 1000},
                                                            {"us", .001},
                                                            {"u", .001}},
                                                           kLeast, 3'600'000, " ms")));
}

}  // namespace

Entry::Entry(const ConfigValue& root, std::string_view file, WarningSink warn)
    : value_(&root),
      reading_(std::make_shared<Reading>(Reading{printable(file), std::move(warn)})) {}

Entry Entry::part(const ConfigValue& value, std::string_view step) const {
  Entry entry = *this;
  entry.value_ = &value;
  entry.way_ += step;
  if (value.line != 0) entry.line_ = value.line;
  return entry;
}

Entry Entry::operator[](const std::string& key) const {
  static const ConfigValue none;
  if (exists() && value_->kind != ConfigValue::Kind::Map)
    refuse(tr("it should hold 'key: value', with an ASCII colon and a space",
              "这里应当是若干「键: 值」（英文冒号，后面有空格）"));
  const auto found = std::ranges::find(value_->parts, key, &ConfigValue::key);
  return part(found != value_->parts.end() ? *found : none, ": " + excerpt(key));
}

std::vector<Entry> Entry::items() const {
  if (exists() && value_->kind != ConfigValue::Kind::List)
    refuse(tr("it should be a list", "这里应当是一个列表"));
  std::vector<Entry> all;
  all.reserve(value_->parts.size());
  for (const ConfigValue& item : value_->parts)
    all.push_back(part(item, formatted(" #{}", all.size() + 1)));
  return all;
}

std::vector<Entry> Entry::members() const {
  (*this)[""];  // This refuses what is no map.
  std::vector<Entry> all;
  all.reserve(value_->parts.size());
  for (const ConfigValue& member : value_->parts)
    all.push_back(part(member, ": " + excerpt(member.key)));
  return all;
}

std::string Entry::text() const {
  if (value_->kind != ConfigValue::Kind::Scalar) refuse(tr("it needs one value", "这里需要一个值"));
  return value_->text;
}

int Entry::whole(int otherwise) const {
  if (!exists()) return otherwise;
  const double number = points();
  if (number != std::floor(number)) refuse(tr("it should be a whole number", "这里应当是整数"));
  return static_cast<int>(number);
}

double Entry::points() const { return exists() ? amount({{"", 1}}, 0, kMostPoints) : 0; }

double Entry::amount(std::initializer_list<Unit> units, double least, double most,
                     std::string_view base) const {
  const std::string words = in_capitals(text());
  double number = 0;
  const auto [end, error] = std::from_chars(words.data(), words.data() + words.size(), number);
  for (const auto& [name, factor] : units) {
    if (error == std::errc{} && without_indent(end) == in_capitals(name) &&
        number * factor >= least && number * factor <= most)
      return number * factor;
  }
  refuse(tr("'{0}' is no number from {1} to {2}{3}", "'{0}' 不是 {1} 到 {2}{3} 之间的数",
            excerpt(text()), least, most, base));
}

Message Entry::placed(const Message& what) const {
  return tr("{}{}{}: {}", "{}{}{}：{}", reading_->file, line_ == 0 ? "" : formatted(":{}", line_),
            way_, what);
}

void Entry::refuse(const Message& what) const { throw Error(placed(what)); }

void Entry::warn(const Message& what) const {
  if (reading_->said.insert(what.en).second) reading_->warn(placed(what));
}

void Entry::warn_of_keys_but(std::initializer_list<std::string_view> known) const {
  for (const Entry& member : members()) {
    if (std::ranges::count(known, member.value().key) == 0) member.warn_as_unknown();
  }
}

void Entry::warn_as_unknown() const {
  // What holds an anchor is there to be used elsewhere.
  if (value_->has_anchor) return;
  warn(tr("Cirno does not use '{}'; if the judge does, its marks may differ",
          "Cirno 不会使用 '{}'；如果评测系统会用到它，两边的得分可能不同", excerpt(value_->key)));
}

JudgeLimits with_limits(JudgeLimits limits, const Entry& time, const Entry& memory,
                        double mib_of_bare_number) {
  constexpr double kKibi = 1024;
  if (is_given(time)) limits.cpu_time = time_of(time);
  // The range is that of --memory-limit.
  if (is_given(memory))
    limits.memory_mib = std::lround(std::ceil(memory.amount({{"", mib_of_bare_number},
                                                             {"k", 1 / kKibi},
                                                             {"kb", 1 / kKibi},
                                                             {"m", 1},
                                                             {"mb", 1},
                                                             {"g", kKibi},
                                                             {"gb", kKibi}},
                                                            1, 65'536, " MiB")));
  return limits;
}

double share_of(double total, std::size_t takers, std::size_t index) {
  const auto count = static_cast<double>(takers);
  total = std::max(total, 0.0);
  const bool gets_more = static_cast<double>(index) >= count - std::fmod(total, count);
  return std::floor(total / count) + (gets_more ? 1 : 0);
}

}  // namespace cirno
