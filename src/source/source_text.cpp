#include "source/source_text.h"

#include <algorithm>

#include "base/lines.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "source/lexer.h"

namespace cirno {
namespace {

void for_each_token(std::string_view source, ProgramKind kind, const auto& visit) {
  for (Lexer lexer(source, kind == ProgramKind::Python); !lexer.at_end();) {
    for (const Token& token : lexer.next_line()) visit(token);
  }
}

bool is_quoted(const Token& token) {
  return token.kind == Token::Kind::String || token.kind == Token::Kind::Character;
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
  std::replace_if(
      code.begin(), code.end(), [](char c) { return c != '\n'; }, ' ');
  for_each_token(source, kind, [&](const Token& token) {
    if (!is_quoted(token)) token.text.copy(&code[token.offset], token.text.size());
  });
  return code;
}

std::vector<Quote> quotes_in(std::string_view source, ProgramKind kind) {
  std::vector<Quote> quotes;
  for_each_token(source, kind, [&](const Token& token) {
    if (!is_quoted(token)) return;
    // R"x( is closed by )x".
    const bool is_raw = token.text[0] == 'R';
    const std::size_t opening = is_raw ? token.text.find('(') + 1 : 1;
    const std::size_t closing = is_raw ? opening - 1 : 1;
    quotes.push_back({token.offset, token.end_offset(),
                      token.text.substr(opening, token.text.size() - opening - closing)});
  });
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

std::optional<std::size_t> block_around(std::string_view code, ProgramKind kind, std::size_t line) {
  const std::vector<std::string_view> lines = whole_lines(code);
  if (line > lines.size()) return std::nullopt;
  const auto indent = [&](std::size_t number) {
    return lines[number - 1].find_first_not_of(" \t\r\n");
  };
  int depth = 0;
  for (std::size_t number = line - 1; number > 0; --number) {
    const std::string_view text = lines[number - 1];
    for (auto c = text.rbegin(); c != text.rend() && depth >= 0; ++c)
      depth += *c == '}' ? 1 : *c == '{' ? -1 : 0;
    const bool opens = kind == ProgramKind::Python ? indent(number) < indent(line) : depth < 0;
    // A brace may have a line of its own, below the head of its block.
    if (!opens || text.find_first_not_of("{ \t\r\n") == text.npos) continue;
    return has_word(text, {"main", "__name__"}) ? std::nullopt : std::optional(number);
  }
  return std::nullopt;
}

bool has_word(std::string_view text, std::initializer_list<std::string_view> words) {
  // Chinese has no space between words.
  const auto joins = [](char c) { return (c & 0x80) == 0 && is_in_name(c); };
  for (const std::string_view word : words) {
    for (std::size_t at = text.find(word); at != text.npos; at = text.find(word, at + 1)) {
      const std::size_t end = at + word.size();
      if ((at == 0 || !joins(text[at - 1])) && (end == text.size() || !joins(text[end])))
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
      number = parse_start<std::size_t>(line->substr(2)).value_or(number);
    } else if (is_own && number < preprocessed.size()) {
      for (; written + 1 < number; ++written) code += '\n';
      code.append(*line).append(" ");
      ++number;
    }
  }
  return code;
}

}  // namespace cirno
