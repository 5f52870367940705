#include "grade/yaml.h"

#include "formats/input_fault.h"
#include "judge/compare.h"
#include "text/printable.h"
#include "text/strings.h"

namespace cirno {
namespace {

using Yaml = nlohmann::ordered_json;

constexpr std::size_t kDeepestYaml = 16;

std::string_view without_blanks(std::string_view text) {
  text = without_indent(text);
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

// The first place outside quotes and, if they nest, outside brackets, that `is_it` accepts.
std::size_t find_outside(std::string_view text, bool nests, const auto& is_it) {
  char quote = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool starts_word = at == 0 || contains(" [{,", text.substr(at - 1, 1));
    if (quote != 0) {
      if (c == quote) quote = 0;
    } else if ((c == '"' || c == '\'') && starts_word) {
      quote = c;
    } else if (depth == 0 && is_it(at)) {
      return at;
    } else if (nests) {
      depth += static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
    }
  }
  return text.npos;
}

std::size_t end_of_key(std::string_view text) {
  return find_outside(text, true, [&](std::size_t at) {
    return text[at] == ':' && (at + 1 == text.size() || contains(" \t", text.substr(at + 1, 1)));
  });
}

class YamlReader {
 public:
  YamlReader(std::string_view text, std::string_view file) : file_(file) {
    LineReader reader(text);
    for (std::size_t number = 1; const auto line = reader.next(); ++number) {
      const std::size_t comment = find_outside(*line, false, [&](std::size_t at) {
        return (*line)[at] == '#' && (at == 0 || contains(" \t", line->substr(at - 1, 1)));
      });
      const std::string_view content = without_blanks(line->substr(0, comment));
      if (content.empty() || content == "---") continue;
      lines_.push_back({number, line->find_first_not_of(' '), content});
      if ((*line)[lines_.back().indent] == '\t')
        refuse(lines_.back(),
               tr("YAML is indented with spaces, not tabs", "YAML 要用空格缩进，不能用制表符"));
    }
  }

  Yaml read() {
    if (lines_.empty()) return Yaml::object();
    Yaml all = block(0);
    if (next_ < lines_.size())
      refuse(lines_[next_],
             tr("this line is indented like none above it", "这一行的缩进和上面对不齐"));
    return all;
  }

 private:
  struct Line {
    std::size_t number;
    std::size_t indent;
    std::string_view text;

    bool is_item() const { return text == "-" || text.starts_with("- "); }
  };

  [[noreturn]] void refuse(const Line& line, const Message& what) const {
    throw InputError(file_, {{line.number, line.indent + 1}, what});
  }
  void check_depth(const Line& line, std::size_t depth) const {
    if (depth > kDeepestYaml) refuse(line, tr("it is nested too deeply", "嵌套的层数太多"));
  }
  bool is_at(std::size_t indent) const {
    return next_ < lines_.size() && lines_[next_].indent == indent;
  }
  bool is_past(std::size_t indent) const {
    return next_ < lines_.size() && lines_[next_].indent > indent;
  }

  Yaml block(std::size_t depth, bool may_be_scalar = false) {
    const Line first = lines_[next_];
    check_depth(first, depth);
    if (first.is_item()) return list(first.indent, depth + 1);
    const bool is_value = may_be_scalar || starts_with_any(first.text, {"[", "{"});
    if (!is_value || end_of_key(first.text) != first.text.npos) return map(first.indent, depth + 1);
    ++next_;
    return inline_value(first.text, first, depth);
  }

  Yaml list(std::size_t indent, std::size_t depth) {
    Yaml items = Yaml::array();
    while (is_at(indent) && lines_[next_].is_item()) {
      // What follows the dash is read as a line of its own.
      Line& line = lines_[next_];
      const std::string_view rest = without_indent(line.text.substr(1));
      line = {line.number, indent + line.text.size() - rest.size(), rest};
      if (rest.empty()) ++next_;
      items.push_back(is_past(indent) ? block(depth, true) : Yaml());
    }
    return items;
  }

  Yaml map(std::size_t indent, std::size_t depth) {
    Yaml entries = Yaml::object();
    while (is_at(indent)) {
      const Line line = lines_[next_++];
      Yaml& value = add_entry(entries, line.text, line, depth);
      if (value.is_null() && (is_past(indent) || (is_at(indent) && lines_[next_].is_item())))
        value = block(depth);
    }
    return entries;
  }

  Yaml& add_entry(Yaml& entries, std::string_view text, const Line& line, std::size_t depth) const {
    const std::size_t colon = end_of_key(text);
    if (colon == text.npos) {
      refuse(line, tr("expected 'key: value', with an ASCII colon and a space, and not '{}'",
                      "应当写成「键: 值」（英文冒号，后面有空格），而不是 '{}'", excerpt(text)));
    }
    const std::string key = unquoted(without_blanks(text.substr(0, colon)));
    if (entries.contains(key))
      refuse(line, tr("'{}' is given twice", "'{}' 出现了两次", excerpt(key)));
    return entries[key] = inline_value(without_blanks(text.substr(colon + 1)), line, depth);
  }

  static std::string unquoted(std::string_view text) {
    const bool is_quoted =
        text.size() > 1 && text.front() == text.back() && starts_with_any(text, {"'", "\""});
    return std::string(is_quoted ? text.substr(1, text.size() - 2) : text);
  }

  Yaml inline_value(std::string_view text, const Line& line, std::size_t depth) const {
    check_depth(line, depth);
    if (text.empty() || text == "null" || text == "~") return {};
    if (end_of_key(text) != text.npos)
      refuse(line, tr("each key needs a line of its own", "每个键都要单独占一行"));
    const bool is_list = text.starts_with('[') && text.ends_with(']');
    if (!is_list && !(text.starts_with('{') && text.ends_with('}'))) {
      if (!starts_with_any(text, {"[", "{", "&", "*", "|", ">", "!"})) return unquoted(text);
      refuse(line,
             tr("Cirno reads no anchor, tag or value of several lines; write '{}' out plainly",
                "Cirno 不支持锚点、标签和跨行的值；请把 '{}' 直接写出来", excerpt(text)));
    }
    Yaml all = is_list ? Yaml::array() : Yaml::object();
    for (text = without_blanks(text.substr(1, text.size() - 2)); !text.empty();) {
      const std::size_t comma =
          find_outside(text, true, [&](std::size_t at) { return text[at] == ','; });
      const std::string_view part = without_blanks(text.substr(0, comma));
      is_list ? all.emplace_back(inline_value(part, line, depth + 1))
              : add_entry(all, part, line, depth + 1);
      text = comma == text.npos ? "" : without_blanks(text.substr(comma + 1));
    }
    return all;
  }

  std::string_view file_;
  std::vector<Line> lines_;
  std::size_t next_ = 0;
};

}  // namespace

Yaml read_yaml(std::string_view text, std::string_view file) {
  const std::string with_lf = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
  return YamlReader(with_lf, file).read();
}

}  // namespace cirno
