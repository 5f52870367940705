#include "p7506/explain/data_gaps.h"

#include "p7506/diagnose/fit.h"
#include "p7506/diagnose/game_tester.h"
#include "p7506/diagnose/prediction.h"
#include "p7506/diagnose/size.h"
#include "p7506/explain/coverage_table.h"
#include "p7506/explain/game_terms.h"
#include "p7506/generate/schedule.h"

namespace cirno {
namespace {

// This many lines take a few seconds to play.
constexpr std::size_t kMostLinesToPlay = 80'000'000;
constexpr std::size_t kLargeDeck = 20'000;
constexpr std::size_t kSituationsNamed = 8;

// A rival is one form of a misreading, which no game has told from the rules so far.
struct Rival {
  const Misreading* misreading;
  const MisreadingForm* form;
  RuleVariant variant;
};

std::vector<LogLine> right_log_of(const Game& game) {
  std::vector<LogLine> log;
  predict(game, RuleVariant(), [&](const LogLine& line) { return log.push_back(line), true; });
  return log;
}

// Adds the lines that it has played to `work`.
bool shows(const Game& game, std::span<const LogLine> right, const Rival& rival,
           std::size_t& work) {
  std::size_t same = 0;
  const PredictionEnd end = predict(game, rival.variant, [&](const LogLine& line) {
    return same < right.size() && line == right[same] && ++same > 0;
  });
  work += same;
  return end == PredictionEnd::Stopped || same < right.size();
}

// Some forms play every valid game rightly, so only those count that Cirno's own games can show.
std::vector<Rival> rivals_in(const Subtask& subtask) {
  std::vector<std::pair<Game, std::vector<LogLine>>> games;
  const Schedule schedule(1, subtask);
  for (std::size_t number = 0; number < Schedule::kLongGames; ++number) {
    const Game game = schedule.game(number);
    games.emplace_back(game, right_log_of(game));
  }
  std::vector<Rival> rivals;
  std::size_t work = 0;
  for (const Misreading& misreading : misreadings()) {
    for (const MisreadingForm& form : misreading.forms) {
      const Rival rival{&misreading, &form, Hypothesis{{{&misreading, form}}, {}}.variant()};
      if (std::any_of(games.begin(), games.end(),
                      [&](const auto& one) { return shows(one.first, one.second, rival, work); }))
        rivals.push_back(rival);
    }
  }
  return rivals;
}

class GapFinder {
 public:
  explicit GapFinder(const Subtask& subtask) : subtask_(subtask), rivals_(rivals_in(subtask)) {
    for (const Rival& rival : rivals_) ++forms_[rival.misreading];
  }

  void add(const Game& game) {
    coverage_.add(game);
    const std::array<std::size_t, 4> sizes = {game.deal.players(), game.deal.rounds,
                                              game.deal.deck.size(), longest_name(game)};
    for (std::size_t i = 0; i < sizes.size(); ++i) largest_[i] = std::max(largest_[i], sizes[i]);

    const std::vector<LogLine> right = right_log_of(game);
    std::erase_if(rivals_, [&](const Rival& rival) {
      is_cut_short_ = is_cut_short_ || lines_played_ > kMostLinesToPlay;
      return !is_cut_short_ && shows(game, right, rival, lines_played_);
    });
  }

  DataGaps result() && {
    add_sizes();
    add_misreadings();
    add_situations();
    DataGaps all{{}, std::move(gaps_.ids)};
    const bool has_gaps = !gaps_.text.parts().empty();
    all.text.say(
        has_gaps
            ? tr("This data has gaps. A program can get full marks on it with these faults:",
                 "这份数据不够强，带有下列错误的程序也可能得满分：")
            : tr("This data shows every known misreading, and reaches every size and situation.",
                 "这份数据能测出所有已知的常见错误，各种规模和情形也都覆盖到了。"));
    all.text.append(gaps_.text);
    if (has_gaps)
      all.text.say(tr("For stronger data, add the cases of 'cirno suite'.",
                      "可以用 cirno suite 生成更强的数据加进去。"));
    return all;
  }

 private:
  void add_sizes() {
    const std::array<std::size_t, 4> limits = {subtask_.most_players, kMostRounds, kMostCards,
                                               kLongestName};
    constexpr std::array<Phrase, 4> kCounted = {{{"players", "位玩家"},
                                                 {"rounds", "局"},
                                                 {"cards in its deck", "张牌"},
                                                 {"letters in a name", "个字母的名字"}}};
    std::vector<std::string>& ids = gaps_.ids["sizes"];
    for (std::size_t i = 0; i < limits.size(); ++i) {
      if (largest_[i] >= limits[i]) continue;
      ids.emplace_back(id(static_cast<SizeKind>(i)));
      gaps_.text.say_as(
          Role::Item,
          tr("size-{0} (an array too small): no game has over {1} {2}, where {3} are allowed.",
             "size-{0}（数组开小了）：数据里最多只有 {1} {2}，而题目最多有 {3} {2}。", ids.back(),
             largest_[i], kCounted[i], limits[i]));
    }
  }

  void add_misreadings() {
    for (const char* list : {"misreadings", "partly_shown", "unchecked"}) gaps_.ids[list];
    const std::vector<Term> terms = game_terms();
    for (auto first = rivals_.begin(); first != rivals_.end();) {
      const Misreading& misreading = *first->misreading;
      const auto end = std::find_if(first, rivals_.end(), [&](const Rival& rival) {
        return rival.misreading != &misreading;
      });
      const bool is_whole = end - first == forms_.at(&misreading);
      gaps_.ids[is_cut_short_ ? "unchecked"
                : is_whole    ? "misreadings"
                              : "partly_shown"]
          .emplace_back(misreading.id);
      const Message named = with_short_name(std::string(misreading.id), terms);
      gaps_.text.say_as(
          Role::Item,
          is_cut_short_ ? tr("{}: could not tell, since the data is too large to try it all.",
                             "{}：数据太大，没有检查完，无法确定。", named)
          : is_whole ? tr("{}: no game shows it.", "{}：没有一组数据能测出来。", named)
                     : tr("{}: some forms pass, such as playing as if {}.",
                          "{}：有些写法测不出来，比如「{}」。", named, first->form->as_if));
      first = end;
    }
  }

  void add_situations() {
    std::vector<std::string>& ids = gaps_.ids["situations"];
    for (const Situation* situation : coverage_.missing(subtask_.cards, subtask_.most_players))
      ids.push_back(situation->id);
    if (ids.empty()) return;
    std::vector<std::string> some(ids.begin(),
                                  ids.begin() + std::min(ids.size(), kSituationsNamed));
    if (some.size() < ids.size()) some.emplace_back("...");
    gaps_.text.say_as(Role::Item, tr("Any slip in the {} situation{} that no game reaches: {}",
                                     "有 {0} 种情形从未出现，这些地方写错也测不出来：{2}",
                                     ids.size(), plural(ids.size()), joined(some, ", ")));
    gaps_.text.add(coverage_table(coverage_, subtask_));
  }

  Subtask subtask_;
  Coverage coverage_;
  std::vector<Rival> rivals_;
  std::map<const Misreading*, std::ptrdiff_t> forms_;  // among the rivals at the start
  std::array<std::size_t, 4> largest_{};               // by SizeKind

  std::size_t lines_played_ = 0;
  bool is_cut_short_ = false;
  DataGaps gaps_;
};

}  // namespace

DataGaps gaps_in(std::span<const CaseSource> games, const Subtask& subtask) {
  GapFinder finder(subtask);
  // The small games go first, since they rule out most rivals at little cost.
  std::vector<const CaseSource*> large;
  for (const CaseSource& source : games) {
    const Case test = source();
    test.input.size() > 4 * kLargeDeck ? large.push_back(&source) : finder.add(game_of(test));
  }
  for (const CaseSource* source : large) finder.add(game_of((*source)()));
  return std::move(finder).result();
}

}  // namespace cirno
