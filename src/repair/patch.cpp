#include "repair/patch.h"

#include <algorithm>

#include "base/formatted.h"
#include "base/lines.h"
#include "base/ranges.h"
#include "base/strings.h"

namespace cirno {
namespace {

constexpr std::string_view kBlanks = " \t\r";

std::size_t start_of_line(std::string_view bytes, std::size_t offset) {
  return offset == 0 ? 0 : bytes.rfind('\n', offset - 1) + 1;
}

// With its line end.
std::size_t end_of_line(std::string_view bytes, std::size_t offset) {
  return std::min(bytes.find('\n', offset), bytes.size() - 1) + 1;
}

std::string_view indent_at(std::string_view bytes, std::size_t offset) {
  const std::string_view line = bytes.substr(start_of_line(bytes, offset));
  return line.substr(0, line.find_first_not_of(" \t"));
}

Replacement insertion(const Splice& splice, const Tokens& tokens) {
  const std::string_view bytes = tokens.bytes;
  const Token& before = tokens[splice.span.begin - 1];
  const Token& after = tokens[splice.span.begin];
  const std::size_t line_end = end_of_line(bytes, before.end_offset());
  const std::string_view rest = bytes.substr(before.end_offset(), line_end - before.end_offset());
  if (before.line == after.line || contains(rest, "/*") || contains(rest, "\\"))
    return {before.end_offset(), 0, (rest.starts_with(' ') ? " " : "") + splice.text};
  // It is indented as the statement after it, or at the end of a block as the one before.
  const bool is_last =
      after.text == "}" || after.text == "case" || tokens.is(splice.span.begin + 1, ":");
  std::size_t model = is_last ? splice.span.begin - 1 : splice.span.begin;
  while (is_last && !tokens.is_any(model, {"{", "}"}) && model > 1 &&
         !tokens.is_any(model - 1, {";", "{", "}", ":"}))
    --model;
  return {line_end, 0,
          formatted("{}{}{}", indent_at(bytes, tokens[model].offset), splice.text,
                    rest.ends_with("\r\n") ? "\r\n" : "\n")};
}

Replacement replacement(const Splice& splice, const Tokens& tokens) {
  const std::string_view bytes = tokens.bytes;
  const Token& first = tokens[splice.span.begin];
  const Token& next = tokens[splice.span.end];
  const std::size_t end = tokens[splice.span.end - 1].end_offset();
  const std::size_t line = start_of_line(bytes, first.offset);
  const std::size_t after_blanks = std::min(bytes.find_first_not_of(kBlanks, end), bytes.size());
  if (splice.text.empty() && indent_at(bytes, line).size() == first.offset - line &&
      bytes.substr(after_blanks).starts_with('\n'))
    return {line, after_blanks + 1 - line, ""};
  const bool has_blank_before =
      first.offset > 0 && contains(kBlanks, bytes.substr(first.offset - 1, 1));
  if (splice.text.empty() && has_blank_before && next.offset == after_blanks)
    return {first.offset, after_blanks - first.offset, ""};
  if (splice.text.empty() && has_blank_before && bytes.substr(after_blanks).starts_with('\n')) {
    const std::size_t start = bytes.find_last_not_of(kBlanks, first.offset - 1) + 1;
    return {start, end - start, ""};
  }

  const Token& previous = tokens[splice.span.begin - 1];
  const std::string_view left = previous.end_offset() == first.offset ? previous.text : "";
  const std::string_view right = next.offset == end ? next.text : "";
  std::string text(left);
  append_code(text, splice.text);
  append_code(text, right);
  return {first.offset, end - first.offset,
          text.substr(left.size(), text.size() - left.size() - right.size())};
}

bool by_place(const Replacement& a, const Replacement& b) {
  return std::pair(a.offset, a.length) < std::pair(b.offset, b.length);
}

// The same changes, each of whole lines.
Patch by_lines(std::string_view bytes, const Patch& patch) {
  Patch lines;
  for (std::size_t i = 0; i < patch.size();) {
    const std::size_t begin = start_of_line(bytes, patch[i].offset);
    std::size_t end = begin;
    Patch inside;
    for (; i < patch.size() && start_of_line(bytes, patch[i].offset) <= end; ++i) {
      const Replacement& one = patch[i];
      const bool is_whole = one.offset == start_of_line(bytes, one.offset) &&
                            one.end() == start_of_line(bytes, one.end()) &&
                            (one.text.empty() || one.text.ends_with('\n'));
      end = std::max(end, is_whole ? one.end() : end_of_line(bytes, one.end()));
      inside.push_back({one.offset - begin, one.length, one.text});
    }
    lines.push_back({begin, end - begin, patched(bytes.substr(begin, end - begin), inside)});
  }
  return lines;
}

// As `patch` reads a name with a space or a quote in it.
std::string diff_name(std::string_view file) {
  if (!contains_any(file, {" ", "\"", "\t", "\n"})) return std::string(file);
  return '"' +
         replaced(replaced(replaced(replaced(file, "\\", "\\\\"), "\"", "\\\""), "\t", "\\t"), "\n",
                  "\\n") +
         '"';
}

}  // namespace

Patch patch_of(const Edit& edit, const Tokens& tokens) {
  Patch patch;
  for (const Splice& splice : edit.splices)
    patch.push_back(splice.span.empty() ? insertion(splice, tokens) : replacement(splice, tokens));
  std::sort(patch.begin(), patch.end(), by_place);
  return patch;
}

std::string patched(std::string_view bytes, std::span<const Replacement> patch) {
  std::string result;
  std::size_t at = 0;
  for (const Replacement& one : patch) {
    result.append(bytes.substr(at, std::max(at, one.offset) - at)).append(one.text);
    at = std::max(at, one.end());
  }
  return result.append(bytes.substr(at));
}

bool touch(const Patch& one, const Patch& other) {
  return any_of(one, [&](const Replacement& a) {
    return any_of(other,
                  [&](const Replacement& b) { return a.offset <= b.end() && b.offset <= a.end(); });
  });
}

Patch together(Patch one, const Patch& other) {
  one.insert(one.end(), other.begin(), other.end());
  std::stable_sort(one.begin(), one.end(), by_place);
  return one;
}

Patch combined(std::string_view bytes, Patch earlier, const Patch& later) {
  // From the last, so that the offsets of the others hold.
  for (auto next = later.rbegin(); next != later.rend(); ++next) {
    const std::string now = patched(bytes, earlier);
    std::ptrdiff_t growth_before = 0;
    std::ptrdiff_t growth_inside = 0;
    std::size_t begin = next->offset;
    std::size_t end = next->end();
    Patch kept;
    for (const Replacement& one : earlier) {
      const std::size_t at = one.offset + growth_before + growth_inside;
      const std::ptrdiff_t growth = std::ssize(one.text) - static_cast<std::ptrdiff_t>(one.length);
      if (at + one.text.size() >= next->offset && at <= next->end()) {
        begin = std::min(begin, at);
        end = std::max(end, at + one.text.size());
        growth_inside += growth;
        continue;
      }
      if (at < next->offset) growth_before += growth;
      kept.push_back(one);
    }
    const Replacement inside{next->offset - begin, next->length, next->text};
    kept.push_back({begin - growth_before, end - begin - growth_inside,
                    patched(now.substr(begin, end - begin), {&inside, 1})});
    if (bytes.substr(kept.back().offset, kept.back().length) == kept.back().text) kept.pop_back();
    std::sort(kept.begin(), kept.end(), by_place);
    earlier = std::move(kept);
  }
  return earlier;
}

std::size_t offset_before(const Patch& patch, std::size_t offset) {
  for (const Replacement& one : patch) {
    if (offset < one.offset + one.text.size()) return std::min(offset, one.offset);
    offset += one.length - one.text.size();
  }
  return offset;
}

std::vector<Hunk> hunks_of(std::string_view bytes, const Patch& patch) {
  constexpr std::size_t kContext = 3;
  const std::vector<std::string_view> lines = whole_lines(bytes);
  const Patch changes = by_lines(bytes, patch);
  const auto lines_before = [&](std::size_t offset) {
    return whole_lines(bytes.substr(0, offset)).size();
  };
  std::vector<Hunk> hunks;
  for (std::size_t i = 0; i < changes.size();) {
    Hunk& hunk = hunks.emplace_back();
    std::size_t at = std::max(lines_before(changes[i].offset), kContext) - kContext;
    const auto add_old_lines = [&](char sign, std::size_t end) {
      for (; at < end; ++at) hunk.push_back({sign, at + 1, std::string(lines[at])});
    };
    for (; i < changes.size() && lines_before(changes[i].offset) <= at + 2 * kContext; ++i) {
      add_old_lines(' ', lines_before(changes[i].offset));
      add_old_lines('-', lines_before(changes[i].end()));
      for (const std::string_view line : whole_lines(changes[i].text))
        hunk.push_back({'+', at + 1, std::string(line)});
    }
    add_old_lines(' ', std::min(at + kContext, lines.size()));
  }
  return hunks;
}

std::string unified_diff(std::string_view file, std::string_view bytes, const Patch& patch) {
  if (patch.empty()) return "";
  std::string diff = formatted("--- {0}\n+++ {0}\n", diff_name(file));
  std::ptrdiff_t growth = 0;
  for (const Hunk& hunk : hunks_of(bytes, patch)) {
    std::string body;
    std::ptrdiff_t old_lines = 0;
    std::ptrdiff_t new_lines = 0;
    for (const auto& [sign, number, text] : hunk) {
      body += formatted("{}{}{}", sign, text,
                        text.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
      old_lines += sign == '+' ? 0 : 1;
      new_lines += sign == '-' ? 0 : 1;
    }
    const std::size_t first = hunk.front().number;
    diff += formatted("@@ -{},{} +{},{} @@\n{}", first, old_lines, first + growth, new_lines, body);
    growth += new_lines - old_lines;
  }
  return diff;
}

}  // namespace cirno
