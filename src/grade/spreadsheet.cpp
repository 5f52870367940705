#include "grade/spreadsheet.h"

#include <regex>

#include "base/encoding.h"
#include "base/strings.h"

namespace cirno {
namespace {

constexpr std::string_view kDecimalDigits = "0123456789";

// A spreadsheet shows and saves such a number as it was written. From 12 digits on it does not.
bool is_short_number(std::string_view text) {
  constexpr std::size_t kLongest = 11;
  return text.size() <= kLongest && text.find_first_not_of(kDecimalDigits) == text.npos &&
         (text == "0" || !text.starts_with('0'));
}

// The rules differ by program and by locale. This errs towards yes, which shows the same name.
bool looks_like_value(const std::string& text) {
  static const std::regex value(
      "(true|false) *|#(n/a|[a-z/0]+[!?])|(?=.*[0-9])("
      "[0-9](e|t| [ap](?![a-z]))|[-+0-9 .,:/%()$]|¥|￥|€|£|[ap]m|年|月|日|时|分|秒|上午|下午|"
      "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|"
      "oct(ober)?|nov(ember)?|dec(ember)?)+",
      std::regex::icase);
  // Excel allows no longer string in a formula.
  constexpr std::size_t kLongest = 255;
  return text.size() <= kLongest && std::regex_match(text, value);
}

}  // namespace

std::string text_cell(const std::string& text) {
  const std::string plain(without_indent(at_half_width(text)));
  std::string cell = text;
  if (starts_with_any(plain, {"=", "+", "-", "@"})) {
    cell = "'" + text;
  } else if (!is_short_number(text) && looks_like_value(plain)) {
    cell = "=\"" + text + '"';
  }
  return cell.find_first_of(",;\"") == cell.npos ? cell : '"' + replaced(cell, "\"", "\"\"") + '"';
}

}  // namespace cirno
