#include "repair/switchboard.h"

#include <algorithm>
#include <charconv>

#include "core/card.h"
#include "judge/compare.h"
#include "text/encoding.h"
#include "text/formatted.h"
#include "text/strings.h"

namespace cirno {
namespace {

// A compiler reports some errors only once, so that others show in the next attempt.
constexpr int kMostAttempts = 6;
constexpr std::string_view kFileName = "cirno-edits";
constexpr std::string_view kTraceMark = "\x01@";

// Making 300,000 strings would be most of each run, and the games here are far shorter.
constexpr double kLargeArray = 20'000;
constexpr std::string_view kSmallerArray = "16000";

constexpr std::string_view kOpening = R"(#ifdef __cplusplus
extern "C" {
#endif
int cirno_at(int site);
extern int cirno_edit;
#ifdef __cplusplus
}
#endif
)";

// A crash must not take the output with it.
constexpr std::string_view kClosing = R"(
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
static const bool cirno_unit_buffered = (std::cout.setf(std::ios::unitbuf), true);
#endif
)";

// It is a file of its own, so that its headers cannot clash with her names. CIRNO_EDIT holds the
// most steps, the edit or -1 for a trace, and the edit's sites.
constexpr std::string_view kSwitch = R"(
  #include <stdio.h>
  #include <stdlib.h>
  #ifdef __cplusplus
  extern "C" int cirno_at(int site);
  extern "C" int cirno_edit;
  #endif
  int cirno_edit;
  static long steps, most_steps;
  static char is_on[1 << 16], is_seen[1 << 16];
  __attribute__((constructor)) static void cirno_start(void) {
    char* rest = getenv("CIRNO_EDIT");
    if (most_steps != 0) return;
    setvbuf(stdout, 0, _IONBF, 0);
    most_steps = strtol(rest, &rest, 10);
    cirno_edit = strtol(rest, &rest, 10);
    while (*rest) is_on[strtol(rest, &rest, 10)] = 1;
  }
  int cirno_at(int site) {
    if (most_steps == 0) cirno_start();
    if (++steps > most_steps) _Exit(1);
    if (cirno_edit >= 0) return is_on[site];
    if (!is_seen[site]) fprintf(stderr, "\1@%d\n", site);
    if ((steps & (steps - 1)) == 0) fprintf(stderr, "\1@%ld\n", -steps);
    is_seen[site] = 1;
    return 0;
  }
)";

}  // namespace

class Switchboard::Writer {
 public:
  explicit Writer(const Switchboard& board) : board_(board), tokens_(board.outline_.tokens) {
    text = formatted("#line 2 \"{}\"\n", kFileName);
    origins.resize(3);
    write(kOpening, {});
    for (const auto& [edit, switching] : board.alternatives_) {
      write(switching.definition, {edit});
      for (const Alternative& alternative : switching.alternatives)
        by_site_[alternative.site].emplace_back(edit, &alternative);
    }
    write_source();
    write(kClosing, {});
  }

  std::string text;
  std::vector<Origin> origins;  // by line, from 1

 private:
  struct Event {
    enum class Kind : std::uint8_t { Close, Gap, Open, Replace };

    std::size_t offset;
    Kind kind;
    std::ptrdiff_t order;  // what is outside opens first and closes last
    std::size_t site = kNone;
    std::size_t end = 0;
    std::string_view code{};
  };

  void write(std::string_view code, Origin origin) {
    text += code;
    for (const char c : code) {
      if (c != '\n' && origin.source_line != 0 && origins.back().edit == kNone &&
          origins.back().site == kNone)
        origins.back() = origin;
      if (c != '\n' && origin.source_line == 0 && (origin.edit != kNone || origin.site != kNone))
        origins.back() = origin;
      if (c != '\n') continue;
      origins.emplace_back();
      origin.source_line += origin.source_line != 0 ? 1 : 0;
    }
  }

  std::vector<Event> events() const {
    std::vector<Event> events;
    const auto replace = [&](Span span, std::string_view code) {
      events.push_back({tokens_[span.begin].offset, Event::Kind::Replace, 0, kNone,
                        tokens_[span.end - 1].end_offset(), code});
    };
    const std::vector<Site>& sites = board_.sites_.list();
    for (std::size_t number = 0; number < sites.size(); ++number) {
      const auto& [kind, span, is_watched] = sites[number];
      if ((!is_watched && !by_site_.contains(number)) || board_.broken_sites_.contains(number))
        continue;
      const auto size = static_cast<std::ptrdiff_t>(8 * span.size() - index(kind));
      events.push_back({tokens_[span.begin].offset,
                        span.empty() ? Event::Kind::Gap : Event::Kind::Open, -size, number});
      if (!span.empty())
        events.push_back({tokens_[span.end - 1].end_offset(), Event::Kind::Close, size, number});
    }
    for (const Span call : board_.guarded_.calls_to_leave_out()) replace(call, "0");
    for (const Span dimension : needlessly_large()) replace(dimension, kSmallerArray);
    std::sort(events.begin(), events.end(), [](const Event& a, const Event& b) {
      return std::tie(a.offset, a.kind, a.order) < std::tie(b.offset, b.kind, b.order);
    });
    return events;
  }

  // Unless her code counts that far: it might then fill the array.
  std::vector<Span> needlessly_large() const {
    const Outline& outline = board_.outline_;
    const auto is_large_bound = [&](const Statement& loop) {
      for (std::size_t token = loop.span.begin;
           loop.kind == Statement::Kind::Loop && !loop.children.empty() &&
           token < outline.statements[loop.children[0]].span.begin;
           ++token) {
        if (outline.value_of(Span::of(token)).value_or(0) >= kLargeArray) return true;
      }
      return false;
    };
    std::vector<Span> dimensions;
    if (std::any_of(outline.statements.begin(), outline.statements.end(), is_large_bound))
      return {};
    for (const Variable& array : outline.variables) {
      if (array.dimensions.size() == 1 && !Type{array.type.name}.is_scalar() &&
          outline.value_of(array.dimensions[0]).value_or(0) >= kLargeArray)
        dimensions.push_back(array.dimensions[0]);
    }
    return dimensions;
  }

  void write_source() {
    const std::string_view bytes = tokens_.bytes;
    std::size_t at = bytes.starts_with(kUtf8Bom) ? kUtf8Bom.size() : 0;
    std::size_t line = 1;
    const auto copy_to = [&](std::size_t offset, bool is_kept) {
      const std::string_view part = bytes.substr(at, std::max(at, offset) - at);
      if (is_kept) write(part, {kNone, kNone, line});
      line += std::count(part.begin(), part.end(), '\n');
      at += part.size();
    };
    for (const Event& event : events()) {
      copy_to(event.offset, true);
      if (event.kind == Event::Kind::Replace) {
        write(event.code, {});
        copy_to(event.end, false);
      } else if (event.kind == Event::Kind::Close) {
        const Site::Kind kind = board_.sites_.list()[event.site].kind;
        write(kind == Site::Kind::Statement ? "}" : "))", {});
      } else {
        open_site(event.site);
      }
    }
    copy_to(bytes.size(), true);
  }

  // Each alternative has lines of its own, so that an error tells which it is in.
  void open_site(std::size_t number) {
    const Site& site = board_.sites_.list()[number];
    const bool is_statement = site.kind <= Site::Kind::Statement;
    const std::string cast = site.kind == Site::Kind::Value
                                 ? formatted("(__typeof__({}))", tokens_.text(site.span))
                             : site.kind == Site::Kind::Test   ? "!!"
                             : site.kind == Site::Kind::Effect ? "(void)"
                                                               : "";
    const auto& alternatives = by_site_[number];
    write(formatted("\n{}cirno_at({}){}\n", is_statement ? "{if(" : "(", number,
                    is_statement ? "){" : "?"),
          {kNone, number});
    for (std::size_t i = 0; i < alternatives.size(); ++i) {
      const auto& [edit, alternative] = alternatives[i];
      write(is_statement ? formatted("if(cirno_edit=={}){{{}}}\n", edit, alternative->code)
            : i + 1 == alternatives.size()
                ? formatted("{}({})\n", cast, alternative->code)
                : formatted("cirno_edit=={}?{}({}):\n", edit, cast, alternative->code),
            {edit});
    }
    if (is_statement)
      return write(site.kind == Site::Kind::Gap ? "}}\n" : "}else\n", {kNone, number});
    write(formatted("{}:{}(\n", alternatives.empty() ? "0" : "",
                    site.kind == Site::Kind::Value ? "" : cast),
          {kNone, number});
  }

  const Switchboard& board_;
  const Tokens& tokens_;
  std::map<std::size_t, std::vector<std::pair<std::size_t, const Alternative*>>> by_site_;
};

Switchboard::Switchboard(const Outline& outline, const Guarded& guarded, const Sites& sites,
                         std::span<const Edit> edits, std::span<const std::size_t> chosen)
    : outline_(outline), guarded_(guarded), sites_(sites) {
  for (const std::size_t edit : chosen) {
    Sites::Switching switching = sites.switching(edits[edit], formatted("cirno_twin_{}", edit));
    if (!switching.alternatives.empty()) alternatives_[edit] = std::move(switching);
  }
}

std::unique_ptr<Executor> Switchboard::build(Compiler& compiler) {
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    const Writer written(*this);
    DraftBuild built = compiler.build_draft(written.text, kSwitch);
    if (built.program || !leave_out_what_failed(built.errors, written.origins))
      return std::move(built.program);
  }
  return nullptr;
}

bool Switchboard::leave_out_what_failed(std::string_view errors,
                                        const std::vector<Origin>& origins) {
  std::set<std::size_t> edits;
  std::set<std::size_t> sites;
  std::set<std::size_t> source_lines;
  LineReader lines(errors);
  while (const auto line = lines.next()) {
    const bool is_error = contains(*line, " error: ");
    if (!line->starts_with(kFileName) ||
        !(is_error || contains_any(*line, {"from here", "expansion of macro", "requested here"})))
      continue;
    std::size_t number = 0;
    std::from_chars(line->data() + kFileName.size() + 1, line->data() + line->size(), number);
    const Origin origin = number < origins.size() ? origins[number] : Origin{};
    if (origin.edit != kNone) edits.insert(origin.edit);
    if (origin.site != kNone) sites.insert(origin.site);
    if (origin.source_line != 0) source_lines.insert(origin.source_line);
  }
  // An error in her own code comes from a site on its line, unless it follows from another error.
  const std::vector<Site>& all = sites_.list();
  for (const bool takes_statements : {false, true}) {
    for (std::size_t site = 0; site < all.size() && edits.empty(); ++site) {
      if (source_lines.contains(outline_.tokens[all[site].span.begin].line) &&
          !broken_sites_.contains(site) &&
          (takes_statements || all[site].kind > Site::Kind::Statement))
        sites.insert(site);
    }
    if (!sites.empty()) break;
  }
  const std::size_t before = alternatives_.size() - broken_sites_.size();
  if (edits.empty()) broken_sites_.insert(sites.begin(), sites.end());
  std::erase_if(alternatives_, [&](const auto& entry) {
    const std::vector<Alternative>& own = entry.second.alternatives;
    return edits.contains(entry.first) ||
           std::any_of(own.begin(), own.end(),
                       [&](const Alternative& one) { return broken_sites_.contains(one.site); });
  });
  return alternatives_.size() - broken_sites_.size() != before;
}

bool Switchboard::reaches(const Trace& trace, std::size_t edit) const {
  const std::vector<Alternative>& own = alternatives_.at(edit).alternatives;
  return std::any_of(own.begin(), own.end(),
                     [&](const Alternative& one) { return trace.sites.contains(one.site); });
}

std::string Switchboard::setting(std::size_t edit, std::size_t most_steps) const {
  std::string words = formatted("CIRNO_EDIT={} {}", most_steps, edit);
  for (const Alternative& alternative : alternatives_.at(edit).alternatives)
    words += formatted(" {}", alternative.site);
  return words;
}

std::string Switchboard::setting_for_trace(std::size_t most_steps) {
  return formatted("CIRNO_EDIT={} -1", most_steps);
}

Switchboard::Trace Switchboard::trace_in(std::string_view standard_error) {
  Trace trace;
  for (std::size_t at = standard_error.find(kTraceMark); at != std::string_view::npos;
       at = standard_error.find(kTraceMark, at + 1)) {
    long number = 0;
    std::from_chars(standard_error.data() + at + kTraceMark.size(),
                    standard_error.data() + standard_error.size(), number);
    if (number < 0) trace.steps = -number;
    if (number >= 0) trace.sites.insert(number);
  }
  return trace;
}

}  // namespace cirno
