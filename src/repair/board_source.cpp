#include "repair/board_source.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/formatted.h"
#include "base/ranges.h"

namespace cirno {
namespace {

// Making so many strings would be most of each run, and no case here is large.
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

// A crash must not take the output with it. Her macros may have claimed any of these words.
constexpr std::string_view kClosing = R"(
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
#undef std
#undef cout
#undef ios_base
#undef setf
#undef unitbuf
static const bool cirno_unit_buffered = (std::cout.setf(std::ios_base::unitbuf), true);
#endif
)";

class Writer {
 public:
  Writer(const Outline& outline, const Sites& sites, const BoardPlan& plan)
      : outline_(outline), tokens_(outline.tokens), sites_(sites.list()), plan_(plan) {
    text = formatted("#line 2 \"{}\"\n", kBoardFileName);
    origins.resize(3);
    write(kOpening, {});
    for (const auto& [edit, switching] : plan.edits) {
      write(switching.definition, {edit});
      for (const Alternative& alternative : switching.alternatives)
        by_site_[alternative.site].emplace_back(edit, &alternative);
    }
    write_source();
    write(kClosing, {});
  }

  using Origin = BoardSource::Origin;

  std::string text;
  std::vector<Origin> origins;  // by line, from 1

 private:
  using Choice = std::pair<std::size_t, const Alternative*>;  // with its edit

  struct Event {
    enum class Kind : std::uint8_t { Close, Gap, Open, Shrink };

    std::size_t offset;
    Kind kind;
    std::ptrdiff_t order;  // what is outside opens first and closes last
    std::size_t site = kNone;
    std::size_t end = 0;  // of the size that shrinks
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
    for (std::size_t number = 0; number < sites_.size(); ++number) {
      const auto& [kind, span, is_watched, variable] = sites_[number];
      if ((!is_watched && !by_site_.contains(number)) || plan_.closed_sites.contains(number))
        continue;
      const auto size = static_cast<std::ptrdiff_t>(8 * span.size() - index(kind));
      events.push_back({tokens_[span.begin].offset,
                        span.empty() ? Event::Kind::Gap : Event::Kind::Open, -size, number});
      if (!span.empty())
        events.push_back({tokens_[span.end - 1].end_offset(), Event::Kind::Close, size, number});
    }
    for (const Span size : needlessly_large())
      events.push_back({tokens_[size.begin].offset, Event::Kind::Shrink, 0, kNone,
                        tokens_[size.end - 1].end_offset()});
    std::sort(events.begin(), events.end(), [](const Event& a, const Event& b) {
      return std::tie(a.offset, a.kind, a.order) < std::tie(b.offset, b.kind, b.order);
    });
    return events;
  }

  // Unless her code counts that far: it might then fill the array.
  std::vector<Span> needlessly_large() const {
    const auto is_large_bound = [&](const Statement& loop) {
      if (loop.kind != Statement::Kind::Loop || loop.children.empty()) return false;
      const std::size_t body = outline_.statements[loop.children[0]].span.begin;
      for (std::size_t token = loop.span.begin; token < body; ++token) {
        if (outline_.value_of(Span::of(token)).value_or(0) >= kLargeArray) return true;
      }
      return false;
    };
    std::vector<Span> dimensions;
    if (!plan_.shrinks_arrays || any_of(outline_.statements, is_large_bound)) return {};
    for (const Variable& array : outline_.variables) {
      if (array.dimensions.size() == 1 && !Type{array.type.name}.is_scalar() &&
          outline_.value_of(array.dimensions[0]).value_or(0) >= kLargeArray)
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
      if (event.kind == Event::Kind::Shrink) {
        write(kSmallerArray, {});
        copy_to(event.end, false);
      } else if (event.kind == Event::Kind::Close) {
        write(sites_[event.site].kind == Site::Kind::Statement ? "}" : "))", {});
      } else {
        open_site(event.site);
      }
    }
    copy_to(bytes.size(), true);
  }

  // The choice is made by halves, since GCC takes time with the square of a long chain. Each
  // alternative has a line of its own, so that an error tells which it is in.
  void write_choice(std::span<const Choice> choices, bool is_statement, const std::string& cast) {
    const auto& [edit, alternative] = choices[choices.size() / 2];
    if (choices.size() == 1) {
      return write(is_statement ? formatted("/*{}*/{{{}}}\n", edit, alternative->code)
                                : formatted("/*{}*/{}({})\n", edit, cast, alternative->code),
                   {edit});
    }
    write(
        is_statement ? formatted("{{if(cirno_edit<{})", edit) : formatted("(cirno_edit<{}?", edit),
        {});
    write_choice(choices.first(choices.size() / 2), is_statement, cast);
    write(is_statement ? "else" : ":", {});
    write_choice(choices.subspan(choices.size() / 2), is_statement, cast);
    write(is_statement ? "}" : ")", {});
  }

  void open_site(std::size_t number) {
    const Site& site = sites_[number];
    const bool is_statement = site.kind <= Site::Kind::Statement;
    const std::string cast =
        site.kind == Site::Kind::Value
            ? formatted("(__typeof__({}))",
                        tokens_.text(site.variable == kNone ? site.span : Span::of(site.variable)))
        : site.kind == Site::Kind::Test   ? "!!"
        : site.kind == Site::Kind::Effect ? "(void)"
                                          : "";
    const auto& alternatives = by_site_[number];
    write(formatted("\n{}cirno_at({}){}\n", is_statement ? "{if(" : "(", number,
                    is_statement ? "){" : "?"),
          {kNone, number});
    if (!alternatives.empty()) write_choice(alternatives, is_statement, cast);
    if (is_statement)
      return write(site.kind == Site::Kind::Gap ? "}}\n" : "}else\n", {kNone, number});
    write(formatted("{}:{}(\n", alternatives.empty() ? "0" : "",
                    site.kind == Site::Kind::Value ? "" : cast),
          {kNone, number});
  }

  const Outline& outline_;
  const Tokens& tokens_;
  const std::vector<Site>& sites_;
  const BoardPlan& plan_;
  std::map<std::size_t, std::vector<Choice>> by_site_;
};

}  // namespace

BoardSource board_source(const Outline& outline, const Sites& sites, const BoardPlan& plan) {
  Writer writer(outline, sites, plan);
  return {std::move(writer.text), std::move(writer.origins)};
}

}  // namespace cirno
