#include "repair/python_workshop.h"

#include <algorithm>

#include "base/formatted.h"
#include "base/lines.h"
#include "base/printable.h"
#include "base/strings.h"
#include "judge/compare.h"
#include "repair/python_player.h"
#include "repair/python_replies.h"
#include "repair/suspicion.h"
#include "repair/wording.h"

namespace cirno {

// These are the files of python/, by name.
std::map<std::string, std::string> python_scripts();

namespace {

// The scripts are in the folder of the run, and her own modules must not stand in for Python's.
constexpr std::string_view kLister = "import sys; sys.path[0] = ''; import listing; listing.main()";
constexpr RunLimits kLimitsToList{.cpu_time = std::chrono::seconds(30),
                                  .wall_time = std::chrono::seconds(60),
                                  .memory_bytes = std::size_t{1} << 30,
                                  .output_bytes = std::size_t{64} << 20};
constexpr Cost kForLineOfTraceback = 6;

// Each line is a field of the Vocabulary in proposals.py.
std::string vocabulary_text(const Vocabulary& vocabulary) {
  std::string text;
  const auto add_line = [&](const auto& items) {
    for (const auto& item : items) text += formatted("{}\t", item);
    text += '\n';
  };
  std::vector<std::string> sayings;
  for (const Saying& saying : vocabulary.sayings) {
    if (saying.is_usual) sayings.push_back(saying.text);
  }
  add_line(vocabulary.numbers);
  add_line(std::vector<long long>(vocabulary.limit ? 1 : 0, vocabulary.limit.value_or(0)));
  add_line(vocabulary.words);
  add_line(vocabulary.keywords);
  add_line(vocabulary.orders);
  add_line(sayings);
  add_line(vocabulary.decimals);
  add_line(vocabulary.characters);
  return text;
}

Edit::Kind kind_named(std::string_view id) {
  auto kind = Edit::Kind::Several;
  while (kind != Edit::Kind::Operator && name_of(kind).id != id)
    kind = static_cast<Edit::Kind>(index(kind) - 1);
  return kind;
}

}  // namespace

std::optional<Shortfall> PythonWorkshop::list_edits(const Vocabulary& vocabulary) {
  RunResult run;
  const auto keep = [&](RunResult result) { return run = std::move(result), true; };
  const auto task = [&](std::size_t /*number*/) {
    return Executor::Task{
        vocabulary_text(vocabulary), kLimitsToList, keep, "", {}, python_scripts()};
  };
  compiler().build_draft(bytes(), kLister).program->run({1, task});
  if (run.ending == RunEnding::CpuLimit || run.errors.starts_with("too-long"))
    return {{"too-long", tr("the source is too long to edit", "源代码太长，无法尝试修改")}};
  if (!run.succeeded()) {
    const std::string_view errors(run.errors.data(), run.errors.find_last_not_of("\r\n") + 1);
    return {{"unreadable", tr("the source could not be taken apart: {}", "无法分析这份源代码：{}",
                              excerpt(errors.substr(errors.rfind('\n') + 1), kScreenWidth))}};
  }
  read_edits(run.output, vocabulary);
  return std::nullopt;
}

void PythonWorkshop::read_edits(std::string_view listing, const Vocabulary& vocabulary) {
  const std::string restart_word = without_layout(vocabulary.restart_word);
  for (Replies replies(listing); !replies.at_end() && replies.is_whole();) {
    const std::string_view kind = replies.word();
    Listed edit{kind_named(kind), replies.number<Cost>()};
    edit.sites.resize(replies.number());
    for (std::size_t& site : edit.sites) site = replies.number();
    edit.patch.resize(replies.number());
    for (Replacement& one : edit.patch)
      one = {replies.number(), replies.number(), std::string(replies.bytes(replies.number()))};
    if (kind != "string") {
      edits_.push_back(std::move(edit));
      continue;
    }
    // This is no edit: its patch holds the text of a string as it is.
    const auto& [offset, length, text] = edit.patch.front();
    for (const auto& [other, cost] : rewordings(text, vocabulary)) {
      if (other != text)
        edits_.push_back({Edit::Kind::Text, cost, edit.sites, {{offset, length, other}}});
    }
    if (!restart_word.empty() && contains(without_layout(text), restart_word))
      restart_lines_.push_back(edit.sites.front());
  }
}

std::vector<Workshop::Offer> PythonWorkshop::offers(
    const Symptom& symptom, std::span<const CompilerWarning> /*warnings*/) const {
  const std::string_view errors = symptom.failure.trial.run.errors;
  const std::string_view last_frame =
      errors.substr(std::min(errors.rfind("\", line "), errors.size()));
  std::vector<Offer> offers;
  offers.reserve(edits_.size());
  for (const Listed& edit : edits_) {
    const std::size_t line = edit.sites.front();
    Cost discount = discount_for_clues(symptom.clues, edit.kind, line, restart_lines_);
    if (!last_frame.empty() && last_frame.starts_with(formatted("\", line {},", line)))
      discount += kForLineOfTraceback;
    // The cheapest of these are for a slow queue and for deep recursion.
    const bool suits_size = edit.kind == Edit::Kind::Declaration && edit.cost < kTypical &&
                            symptom.failure.test.is_large();
    offers.push_back({edit.cost - discount, suits_size || discount >= kTypical});
  }
  return offers;
}

std::vector<Workshop::Spot> PythonWorkshop::spots_of(std::size_t edit) const {
  const std::string_view text = bytes();
  constexpr std::string_view kSpace = " \t\r\n";
  std::vector<Spot> changed;
  std::vector<Spot> added;
  for (const Replacement& one : edits_[edit].patch) {
    if (one.length > 0 || !contains(one.text, "\n")) {
      changed.push_back({line_at(text, one.offset)});
      continue;
    }
    const std::size_t before = text.substr(0, one.offset).find_last_not_of(kSpace);
    const std::size_t after = text.find_first_not_of(kSpace, one.offset);
    if (before != text.npos) added.push_back({line_at(text, before), Evidence::AdditionMends});
    if (after != text.npos) added.push_back({line_at(text, after), Evidence::AdditionBefore});
  }
  // A move is shown where it is from.
  return changed.empty() ? added : changed;
}

Board PythonWorkshop::board_with(std::span<const std::size_t> edits) {
  Board board;
  board.program = std::make_unique<PythonPlayer>(
      compiler().build_draft(bytes(), python_scripts().at("player.py")).program,
      [this](std::size_t edit) { return patch_of(edit); }, file_io_);
  for (const std::size_t edit : edits) board.sites[edit] = edits_[edit].sites;
  return board;
}

}  // namespace cirno
