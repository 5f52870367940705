#include "repair/switchboard.h"

#include <deque>

#include "base/formatted.h"
#include "base/lines.h"
#include "base/numbers.h"
#include "base/ranges.h"
#include "base/strings.h"
#include "judge/complaint.h"

namespace cirno {

std::string_view switch_source();  // the text of switch.c

namespace {

// A compiler reports some errors only once, so that others show in the next attempt.
constexpr int kMostGuidedBuilds = 8;
constexpr int kMostBlindBuilds = 24;
// Each alternative repeats its site's code, so a long expression has room for only some edits.
constexpr std::size_t kMostBytesAtASite = 256 << 10;

// The lines of a switchboard's source on which the compiler puts an error, or the way to one.
std::vector<BoardSource::Origin> blamed_in(std::string_view errors, const BoardSource& source) {
  std::vector<BoardSource::Origin> blamed;
  LineReader lines(errors);
  while (const auto line = lines.next()) {
    if (!line->starts_with(kBoardFileName) || line->size() == kBoardFileName.size() ||
        !contains_any(*line, {" error: ", "from here", "expansion of macro", "requested here"}))
      continue;
    const std::size_t number =
        parse_start<std::size_t>(line->substr(kBoardFileName.size() + 1)).value_or(0);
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

Board Switchboard::build(Compiler& compiler) && {
  Board board{.program = build_program(compiler), .shortfall = std::move(shortfall_)};
  for (const auto& [edit, switching] : plan_.edits) {
    for (const Alternative& alternative : switching.alternatives)
      board.sites[edit].push_back(alternative.site);
  }
  return board;
}

std::unique_ptr<Executor> Switchboard::build_program(Compiler& compiler) {
  for (int attempt = 0; attempt < kMostGuidedBuilds; ++attempt) {
    const BoardSource source = board_source(outline_, sites_, plan_);
    DraftBuild built = compiler.build_draft(source.text, switch_source());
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
    return any_of(own,
                  [&](const Alternative& one) { return plan.closed_sites.contains(one.site); });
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
    return compiler.build_draft(board_source(outline_, sites_, plan).text, switch_source());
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

}  // namespace cirno
