#include "grade/yaml.h"

#include <yaml.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/encoding.h"
#include "base/lines.h"
#include "base/message.h"
#include "base/printable.h"
#include "base/strings.h"

namespace cirno {
namespace {

using Kind = ConfigValue::Kind;

constexpr std::size_t kMostYamlValues = 200'000;
// libyaml takes only well-formed text, even in a comment, and a file's name must keep its bytes
// whatever their encoding. So each byte that is not printable ASCII travels as a private character.
constexpr char32_t kFirstPrivate = 0xE000;

// libyaml is also stricter about tabs and `---` than people are.
std::string for_libyaml(std::string_view text) {
  const std::string with_lf = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
  std::string result;
  LineReader reader(with_lf);
  while (const auto line = reader.next()) {
    const std::string_view content = without_indent(*line);
    const std::string_view after_dashes = content.starts_with("---") ? content.substr(3) : content;
    const std::string_view rest = without_indent(after_dashes);
    if (!rest.empty() && !rest.starts_with('#') && !line->starts_with("%YAML")) {
      result += line->substr(0, line->size() - content.size());
      for (const unsigned char byte : content) {
        const bool is_plain = byte >= ' ' && byte <= '~';
        append_utf8(result, byte == '\t' ? U' ' : is_plain ? byte : kFirstPrivate + byte);
      }
    }
    result += '\n';
  }
  return result;
}

std::string from_libyaml(const yaml_char_t* bytes, std::size_t size) {
  std::string result;
  for (std::string_view text(reinterpret_cast<const char*>(bytes), size); !text.empty();) {
    const CodePoint c = first_code_point(text);
    const std::string_view whole = text.substr(0, std::max<std::size_t>(c.bytes, 1));
    (c.value & ~0xFFU) == kFirstPrivate ? result += static_cast<char>(c.value) : result += whole;
    text.remove_prefix(whole.size());
  }
  return result;
}

// A long text counts as several values.
std::size_t weight_of(const ConfigValue& value) {
  std::size_t weight = 1 + (value.text.size() + value.key.size()) / 64;
  for (const ConfigValue& part : value.parts) weight += weight_of(part);
  return weight;
}

class YamlReader {
 public:
  YamlReader(std::string_view text, std::string_view file) : text_(for_libyaml(text)), file_(file) {
    if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(text_.data()),
                                 text_.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  ConfigValue read() {
    advance();
    if (advance() == YAML_STREAM_END_EVENT) return {};
    advance();
    ConfigValue root = value(0);
    advance();
    if (advance() != YAML_STREAM_END_EVENT)
      refuse(line(), tr("a second document starts here", "从这里开始是第二个文档"));
    return root;
  }

 private:
  std::size_t line() const { return event_.start_mark.line + 1; }

  [[noreturn]] void refuse(std::size_t line, const Message& what) const {
    throw Error(tr("{}:{}: {}", "{}:{}：{}", printable(file_), line, what));
  }

  yaml_event_type_t advance() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) != 0) return event_.type;
    if (parser_.problem == nullptr) throw std::bad_alloc();
    const std::string_view problem = parser_.problem;
    // What was never closed is best looked for where it starts.
    const bool is_open = contains_any(problem, {"expected ':'", "expected ','", "end of stream"});
    const std::size_t at = (is_open ? parser_.context_mark : parser_.problem_mark).line + 1;
    LineReader lines(text_);
    for (std::size_t i = 1; i < at; ++i) lines.next();
    if (contains(lines.next().value_or(""), "\t"))
      refuse(at, tr("YAML is indented with spaces, not tabs", "YAML 要用空格缩进，不能用制表符"));
    refuse(at, tr("this is not YAML ({}); here and on the line above, check the indent, brackets "
                  "and quotes, and that each key has an ASCII colon and a space",
                  "这不是合法的 YAML（{}）；请检查这一行和上一行的缩进、括号和引号，"
                  "每个键后面都要有英文冒号和空格",
                  problem));
  }

  void count(std::size_t values) {
    values_ += values;
    if (values_ > kMostYamlValues)
      refuse(line(), tr("with its aliases written out, it is past the limit of {} values",
                        "展开别名以后，超过了 {} 个值的上限", kMostYamlValues));
  }

  ConfigValue value(std::size_t depth) {
    if (depth > kDeepestConfig) refuse(line(), tr("it is nested too deeply", "嵌套的层数太多"));
    if (event_.type == YAML_ALIAS_EVENT) return aliased();
    count(1);
    const yaml_char_t* const name = event_.type == YAML_SCALAR_EVENT ? event_.data.scalar.anchor
                                    : event_.type == YAML_SEQUENCE_START_EVENT
                                        ? event_.data.sequence_start.anchor
                                        : event_.data.mapping_start.anchor;
    const std::string anchor = name == nullptr ? "" : reinterpret_cast<const char*>(name);
    const std::size_t start = line();
    ConfigValue result = event_.type == YAML_SCALAR_EVENT           ? scalar()
                         : event_.type == YAML_SEQUENCE_START_EVENT ? list(depth)
                                                                    : map(depth);
    result.line = start;
    if (!anchor.empty()) {
      count(weight_of(result));
      anchors_[anchor] = result;
    }
    result.has_anchor |= !anchor.empty();
    return result;
  }

  ConfigValue aliased() {
    const std::string name = reinterpret_cast<const char*>(event_.data.alias.anchor);
    const auto found = anchors_.find(name);
    if (found == anchors_.end())
      refuse(line(), tr("there is no anchor &{} above", "前面没有锚点 &{}", excerpt(name)));
    count(weight_of(found->second));
    return found->second;
  }

  ConfigValue scalar() const {
    ConfigValue result{Kind::Scalar,
                       from_libyaml(event_.data.scalar.value, event_.data.scalar.length)};
    result.is_quoted = event_.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    for (const char* nothing : {"", "~", "null", "Null", "NULL"}) {
      if (!result.is_quoted && result.text == nothing) result.kind = Kind::Nothing;
    }
    return result;
  }

  ConfigValue list(std::size_t depth) {
    ConfigValue result{Kind::List};
    while (advance() != YAML_SEQUENCE_END_EVENT) {
      result.parts.push_back(value(depth + 1));
      result.has_anchor |= result.parts.back().has_anchor;
    }
    return result;
  }

  ConfigValue map(std::size_t depth) {
    ConfigValue result{Kind::Map};
    std::vector<ConfigValue> merged;
    std::set<std::string> keys;
    while (advance() != YAML_MAPPING_END_EVENT) {
      const ConfigValue key = value(depth + 1);
      if (!key.parts.empty()) refuse(key.line, tr("a key must be one word", "键只能是单个的值"));
      advance();
      ConfigValue part = value(depth + 1);
      result.has_anchor |= part.has_anchor;
      part.key = key.text;
      part.line = key.line;
      if (key.text == "<<" && !key.is_quoted) {
        if (part.kind != Kind::List) part.parts = {part};
        merged.insert(merged.end(), part.parts.begin(), part.parts.end());
      } else if (keys.insert(key.text).second) {
        result.parts.push_back(std::move(part));
      } else {
        refuse(key.line, tr("'{}' is given twice", "'{}' 出现了两次", excerpt(key.text)));
      }
    }
    for (ConfigValue& other : merged) {
      if (other.kind != Kind::Map)
        refuse(other.line, tr("'<<' needs keys and values", "'<<' 后面应当是若干「键: 值」"));
      for (ConfigValue& part : other.parts) {
        if (keys.insert(part.key).second) result.parts.push_back(std::move(part));
      }
    }
    return result;
  }

  std::string text_;
  std::string_view file_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::map<std::string, ConfigValue> anchors_;
  std::size_t values_ = 0;
};

}  // namespace

ConfigValue read_yaml(std::string_view text, std::string_view file) {
  return YamlReader(text, file).read();
}

}  // namespace cirno
