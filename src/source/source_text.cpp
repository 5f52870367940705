#include "source/source_text.h"

#include <algorithm>
#include <charconv>

#include "base/strings.h"
#include "judge/compare.h"
#include "p7506/rules/card_names.h"

namespace cirno {
namespace {

bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

// Where the quote that opens at `at` ends. One that is left open ends with its line.
std::size_t end_of_quote(std::string_view source, std::size_t at, std::string_view quote) {
  for (at += quote.size(); at < source.size(); at += source[at] == '\\' ? 2 : 1) {
    if (source.substr(at).starts_with(quote)) return at + quote.size();
    if (source[at] == '\n' && quote.size() == 1) return at;
  }
  return source.size();
}

std::size_t end_of(std::string_view source, std::size_t at, std::string_view mark) {
  return std::min(source.find(mark, at), source.size() - mark.size()) + mark.size();
}

// As in 1'000'000.
bool separates_digits(std::string_view source, std::size_t at) {
  std::size_t start = at;
  while (start > 0 && is_in_name(source[start - 1])) --start;
  return start < at && is_digit(source[start]);
}

// Where the comment or the quote that starts at `at` ends; `at` if none starts there.
std::size_t end_of_non_code(std::string_view source, std::size_t at, ProgramKind kind) {
  const std::string_view rest = source.substr(at);
  const bool python = kind == ProgramKind::Python;
  if (rest.starts_with(python ? "#" : "//")) return std::min(source.find('\n', at), source.size());
  if (python && starts_with_any(rest, {"\"\"\"", "'''"}))
    return end_of_quote(source, at, rest.substr(0, 3));
  if (!python && rest.starts_with("/*")) return end_of(source, at + 2, "*/");
  if (!python && rest.starts_with("R\"(")) return end_of(source, at, ")\"");
  if (rest[0] == '"' || (rest[0] == '\'' && (python || !separates_digits(source, at))))
    return end_of_quote(source, at, rest.substr(0, 1));
  return at;
}

// `import a.b` and `from a import b` both run a, then b, and each is a file or a package.
void add_imported(std::string_view line, std::vector<std::string>& files) {
  std::vector<std::string> packages = {""};
  while (!line.empty()) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t\r\n,;:()\\"));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    const std::size_t dots = std::min(word.find_first_not_of('.'), word.size());
    if (word.empty() || word == "from" || word == "import" || word == "as") continue;
    const std::string path =
        replaced(std::string(std::max<std::size_t>(dots, 1) - 1, '.'), ".", "../") +
        replaced(word.substr(dots), ".", "/") + (dots < word.size() ? "/" : "");
    for (const std::string& package : packages) {
      for (std::size_t end = path.find('/'); end != path.npos; end = path.find('/', end + 1)) {
        for (const char* ending : {".py", "/__init__.py"})
          files.push_back(package + path.substr(0, end) + ending);
      }
    }
    if (packages.size() == 1) packages.push_back(path);
  }
}

}  // namespace

SourceLine source_line(std::string_view source, std::size_t number) {
  LineReader lines(source);
  std::optional<std::string_view> line = lines.next();
  for (std::size_t at = 1; at < number && line; ++at) line = lines.next();
  return {number, std::string(without_indent(line.value_or("")))};
}

std::string code_only(std::string_view source, ProgramKind kind) {
  std::string code(source);
  for (std::size_t at = 0; at < source.size();) {
    const std::size_t end = end_of_non_code(source, at, kind);
    std::replace_if(
        code.begin() + at, code.begin() + end, [](char c) { return c != '\n'; }, ' ');
    at = std::max(end, at + 1);
  }
  return code;
}

std::vector<Quote> quotes_in(std::string_view source, ProgramKind kind) {
  std::vector<Quote> quotes;
  for (std::size_t at = 0; at < source.size();) {
    const std::size_t end = end_of_non_code(source, at, kind);
    const std::size_t mark = source[at] == 'R' ? 3 : 1;  // R"( is closed by )"
    if (end > at + mark && source[at] != '/' && source[at] != '#')
      quotes.push_back({at, end, source.substr(at + mark, end - at - mark - (mark + 1) / 2)});
    at = std::max(end, at + 1);
  }
  return quotes;
}

std::vector<std::string> files_included_by(std::string_view source, ProgramKind kind) {
  const std::string whole = code_only(source, kind);
  const std::string_view code = whole;
  std::vector<std::string> files;
  for (std::size_t at = 0, end = 0; at < code.size(); at = end + 1) {
    end = std::min(code.find('\n', at), code.size());
    const std::string_view line = code.substr(at, end - at);
    if (kind == ProgramKind::Python && has_word(line, {"import"})) {
      if (contains(line, "(")) end = std::max(end, std::min(code.find(')', at), code.size()));
      add_imported(code.substr(at, end - at), files);
    } else if (contains(line, "#") && has_word(line, {"include"})) {
      const std::string_view written = source.substr(at, end - at);
      const std::size_t open = written.find_first_of("\"<", line.find("include"));
      if (open == written.npos) continue;
      files.emplace_back(
          written.substr(open + 1, written.find_first_of("\">", open + 1) - open - 1));
    }
  }
  return files;
}

std::string in_capitals(std::string_view text) {
  std::string capitals(text);
  std::transform(capitals.begin(), capitals.end(), capitals.begin(), to_upper);
  return capitals;
}

bool has_word(std::string_view text, std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    for (std::size_t at = text.find(word); at != text.npos; at = text.find(word, at + 1)) {
      const std::size_t end = at + word.size();
      if ((at == 0 || !is_in_name(text[at - 1])) && (end == text.size() || !is_in_name(text[end])))
        return true;
    }
  }
  return false;
}

std::optional<std::size_t> find_line(std::string_view text,
                                     const std::function<bool(std::string_view)>& test) {
  LineReader lines(text);
  for (std::size_t number = 1; const auto line = lines.next(); ++number) {
    if (test(*line)) return number;
  }
  return std::nullopt;
}

bool names_the_clock(std::string_view text) {
  return has_word(text, {"time", "clock", "clock_gettime", "gettimeofday", "ftime", "localtime",
                         "chrono", "datetime", "GetTickCount"}) ||
         contains(text, "_clock3now");
}

bool is_worth_preprocessing(std::string_view code) {
  return has_word(code, {"freopen", "fopen", "ifstream", "ofstream", "optimize", "__optimize__",
                         "asm", "_Pragma"});
}

std::string own_lines_in(std::string_view preprocessed) {
  // A marker `# 12 "file"` gives the place of the next line. The first names the user's file.
  std::string code;
  std::string_view own_file;
  bool is_own = false;
  std::size_t written = 0;
  std::size_t number = 1;
  LineReader lines(preprocessed);
  while (const auto line = lines.next()) {
    if (line->starts_with("# ") && contains(*line, "\"")) {
      const std::string_view file =
          line->substr(line->find('"'), line->rfind('"') - line->find('"'));
      if (own_file.empty()) own_file = file;
      is_own = file == own_file;
      std::from_chars(line->data() + 2, line->data() + line->size(), number);
    } else if (is_own && number < preprocessed.size()) {
      for (; written + 1 < number; ++written) code += '\n';
      code.append(*line).append(" ");
      ++number;
    }
  }
  return code;
}

}  // namespace cirno
