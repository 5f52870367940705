#include "repair/switchboard.h"

#include <algorithm>
#include <charconv>
#include <deque>

#include "base/formatted.h"
#include "base/strings.h"
#include "judge/compare.h"
#include "judge/complaint.h"

namespace cirno {
namespace {

// A compiler reports some errors only once, so that others show in the next attempt.
constexpr int kMostGuidedBuilds = 8;
constexpr int kMostBlindBuilds = 24;
// Each alternative repeats its site's code, so a long expression has room for only some edits.
constexpr std::size_t kMostBytesAtASite = 64 << 10;
constexpr std::string_view kTraceMark = "\x01@";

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

// The lines of a switchboard's source on which the compiler puts an error, or the way to one.
std::vector<BoardSource::Origin> blamed_in(std::string_view errors, const BoardSource& source) {
  std::vector<BoardSource::Origin> blamed;
  LineReader lines(errors);
  while (const auto line = lines.next()) {
    if (!line->starts_with(kBoardFileName) || line->size() == kBoardFileName.size() ||
        !contains_any(*line, {" error: ", "from here", "expansion of macro", "requested here"}))
      continue;
    std::size_t number = 0;
    std::from_chars(line->data() + kBoardFileName.size() + 1, line->data() + line->size(), number);
    if (number < source.origins.size()) blamed.push_back(source.origins[number]);
  }
  return blamed;
}

}  // namespace

Switchboard::Switchboard(const Outline& outline, const Sites& sites, std::span<const Edit> edits,
                         std::span<const std::size_t> chosen, bool shrinks_arrays)
    : outline_(outline), sites_(sites), plan_{.shrinks_arrays = shrinks_arrays} {
  std::vector<std::size_t> bytes_at(sites.list().size());
  for (const std::size_t edit : chosen) {
    const std::size_t first_site = sites.smallest_around(edits[edit].splices.front().span);
    if (first_site != kNone && bytes_at[first_site] > kMostBytesAtASite) {
      shortfall_ =
          Shortfall::long_expression(outline.tokens[sites.list()[first_site].span.begin].line);
      continue;
    }
    Sites::Switching switching = sites.switching(edits[edit], formatted("cirno_twin_{}", edit));
    for (const auto& [site, code] : switching.alternatives) bytes_at[site] += code.size();
    if (!switching.alternatives.empty()) plan_.edits[edit] = std::move(switching);
  }
}

std::unique_ptr<Executor> Switchboard::build(Compiler& compiler) {
  for (int attempt = 0; attempt < kMostGuidedBuilds; ++attempt) {
    const BoardSource source = board_source(outline_, sites_, plan_);
    DraftBuild built = compiler.build_draft(source.text, kSwitch);
    if (built.program) return std::move(built.program);
    if (built.passed_a_limit) return give_up(built);
    if (!leave_out(blamed_in(built.errors, source))) break;
  }
  return build_by_parts(compiler);
}

std::nullptr_t Switchboard::give_up(const DraftBuild& failed) {
  shortfall_ = {
      "build-failed",
      tr("the copy that holds the edits did not compile: {}", "包含各种修改的副本没能通过编译：{}",
         failed.passed_a_limit
             ? tr("the compiler ran out of time or memory", "编译器用时或内存超限")
             : first_complaint_in(failed.errors))};
  return nullptr;
}

std::size_t Switchboard::part_of(std::size_t site) const {
  const Span span = sites_.list()[site].span;
  return outline_.body_around(span.begin).begin;
}

BoardPlan Switchboard::without(const std::function<bool(std::size_t site)>& is_closed) const {
  BoardPlan plan = plan_;
  for (std::size_t site = 0; site < sites_.list().size(); ++site) {
    if (is_closed(site)) plan.closed_sites.insert(site);
  }
  std::erase_if(plan.edits, [&](const auto& entry) {
    const std::vector<Alternative>& own = entry.second.alternatives;
    return std::any_of(own.begin(), own.end(), [&](const Alternative& one) {
      return plan.closed_sites.contains(one.site);
    });
  });
  return plan;
}

void Switchboard::lose_parts(const std::set<std::size_t>& parts) {
  if (parts.empty()) return;
  plan_ = without([&](std::size_t site) { return parts.contains(part_of(site)); });
  std::vector<std::string> lines;
  lost_parts_.insert(parts.begin(), parts.end());
  for (const std::size_t part : lost_parts_) {
    if (part != 0) lines.push_back(std::to_string(outline_.tokens[part].line));
  }
  shortfall_ = {"function-left-out",
                lines.empty() ? tr("the edits outside all functions did not compile",
                                   "函数之外的修改没能通过编译")
                              : tr("the edits did not compile in the function{1} at line{1} {0}",
                                   "第 {0} 行的函数里的修改没能通过编译",
                                   excerpt(joined(lines, ", ")), plural(lines.size()))};
}

// The least is left out that can be to blame: edits, else sites, else whole functions. An error in
// her own code often only follows from one in an edit.
bool Switchboard::leave_out(const std::vector<BoardSource::Origin>& blamed) {
  std::size_t edits = 0;
  std::set<std::size_t> sites;
  std::set<std::size_t> lines;
  for (const BoardSource::Origin& origin : blamed) {
    edits += plan_.edits.erase(origin.edit);
    if (origin.site != kNone) sites.insert(origin.site);
    if (origin.source_line != 0) lines.insert(origin.source_line);
  }
  if (edits > 0) return true;

  const std::vector<Site>& all = sites_.list();
  std::set<std::size_t> parts;
  for (std::size_t site = 0; site < all.size(); ++site) {
    if (plan_.closed_sites.contains(site) ||
        !lines.contains(outline_.tokens[all[site].span.begin].line))
      continue;
    if (all[site].kind > Site::Kind::Statement) sites.insert(site);
    parts.insert(part_of(site));
  }
  if (sites.empty()) {
    lose_parts(parts);
    return !parts.empty();
  }
  plan_ = without([&](std::size_t site) { return sites.contains(site); });
  return true;
}

// This needs no message. It starts from her plain source, and adds the functions' edits by halves.
std::unique_ptr<Executor> Switchboard::build_by_parts(Compiler& compiler) {
  std::set<std::size_t> left_out;
  for (std::size_t site = 0; site < sites_.list().size(); ++site) {
    if (!plan_.closed_sites.contains(site)) left_out.insert(part_of(site));
  }
  const auto build_without = [&](const std::set<std::size_t>& parts) {
    const BoardPlan plan = without([&](std::size_t site) { return parts.contains(part_of(site)); });
    return compiler.build_draft(board_source(outline_, sites_, plan).text, kSwitch);
  };
  DraftBuild best = build_without(left_out);
  if (!best.program) return give_up(best);

  const std::vector<std::size_t> parts(left_out.begin(), left_out.end());
  std::deque<std::span<const std::size_t>> waiting;
  const auto split = [&](std::span<const std::size_t> group) {
    if (group.size() > 1)
      waiting.insert(waiting.end(),
                     {group.first(group.size() / 2), group.subspan(group.size() / 2)});
  };
  split(parts);
  for (int attempt = 0; attempt < kMostBlindBuilds && !waiting.empty(); ++attempt) {
    std::set<std::size_t> fewer = left_out;
    for (const std::size_t part : waiting.front()) fewer.erase(part);
    if (DraftBuild built = build_without(fewer); built.program) {
      best = std::move(built);
      left_out = std::move(fewer);
    } else {
      split(waiting.front());
    }
    waiting.pop_front();
  }
  lose_parts(left_out);
  return std::move(best.program);
}

bool Switchboard::reaches(const Trace& trace, std::size_t edit) const {
  const std::vector<Alternative>& own = plan_.edits.at(edit).alternatives;
  return std::any_of(own.begin(), own.end(),
                     [&](const Alternative& one) { return trace.sites.contains(one.site); });
}

std::string Switchboard::setting(std::size_t edit, std::size_t most_steps) const {
  std::string words = formatted("CIRNO_EDIT={} {}", most_steps, edit);
  for (const Alternative& alternative : plan_.edits.at(edit).alternatives)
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
