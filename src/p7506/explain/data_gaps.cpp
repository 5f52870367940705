#include "p7506/explain/data_gaps.h"

#include "base/ranges.h"
#include "p7506/diagnose/game_tester.h"
#include "p7506/diagnose/misreadings.h"
#include "p7506/diagnose/prediction.h"
#include "p7506/diagnose/size.h"
#include "p7506/explain/coverage_table.h"
#include "p7506/explain/game_terms.h"
#include "p7506/generate/schedule.h"

namespace cirno {
namespace {

// This many lines take a few seconds to play.
constexpr std::size_t kMostLinesToPlay = 80'000'000;
constexpr std::size_t kSituationsNamed = 8;

struct LoggedGame {
  explicit LoggedGame(Game dealt) : game(std::move(dealt)) {
    predict(game, RuleVariant(), [&](const LogLine& line) { return log.push_back(line), true; });
  }

  Game game;
  std::vector<LogLine> log;
};

// Adds the lines that it has played to `work`.
bool shows(const LoggedGame& right, const RuleVariant& variant, std::size_t& work) {
  std::size_t same = 0;
  const PredictionEnd end = predict(right.game, variant, [&](const LogLine& line) {
    return same < right.log.size() && line == right.log[same] && ++same > 0;
  });
  work += same;
  return end == PredictionEnd::Stopped || same < right.log.size();
}

// A rival is a misreading, with those of its forms that no game has told from the rules so far.
struct Rival {
  struct Form {
    const Message* as_if;
    RuleVariant variant;
  };

  const Misreading* misreading;
  std::vector<Form> forms{};
  bool is_partly_shown = false;
};

// Some forms play every valid game rightly, so only those count that Cirno's own games can show.
std::vector<Rival> rivals_in(const Subtask& subtask) {
  const Schedule schedule(1, subtask);
  std::vector<LoggedGame> games;
  while (games.size() < Schedule::kLongGames) games.emplace_back(schedule.game(games.size()));
  std::vector<Rival> rivals;
  std::size_t work = 0;
  for (const Misreading& misreading : misreadings()) {
    rivals.push_back({&misreading});
    for (const MisreadingForm& form : misreading.forms) {
      RuleVariant variant;
      form.bend(variant);
      if (any_of(games, [&](const LoggedGame& game) { return shows(game, variant, work); }))
        rivals.back().forms.push_back({&form.as_if, variant});
    }
  }
  return rivals;
}

class GapFinder {
 public:
  explicit GapFinder(const Subtask& subtask) : subtask_(subtask), rivals_(rivals_in(subtask)) {}

  void add(Game game) {
    coverage_.add(game);
    const std::array<std::size_t, 4> sizes = {game.deal.players(), game.deal.rounds,
                                              game.deal.deck.size(), longest_name(game)};
    for (std::size_t i = 0; i < sizes.size(); ++i) largest_[i] = std::max(largest_[i], sizes[i]);

    const LoggedGame right(std::move(game));
    const auto is_shown = [&](const Rival::Form& form) {
      is_cut_short_ = is_cut_short_ || lines_played_ > kMostLinesToPlay;
      return !is_cut_short_ && shows(right, form.variant, lines_played_);
    };
    for (Rival& rival : rivals_) rival.is_partly_shown |= std::erase_if(rival.forms, is_shown) > 0;
  }

  DataGaps result() && {
    add_sizes();
    add_misreadings();
    add_situations();
    Sheet text;
    if (gaps_.text.parts().empty()) {
      text.say(tr("This data shows every known misreading, and reaches every size and situation.",
                  "这份数据能测出所有已知的常见错误，各种规模和情形也都覆盖到了。"));
    } else {
      text.say(tr("This data has gaps. A program can get full marks on it with these faults:",
                  "这份数据不够强，带有下列错误的程序也可能得满分："));
      text.append(gaps_.text);
      text.say(tr("For stronger data, add the cases of 'cirno suite'.",
                  "可以用 cirno suite 生成更强的数据加进去。"));
    }
    return {std::move(text), std::move(gaps_.ids)};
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
    for (const auto& [misreading, forms, is_partly_shown] : rivals_) {
      if (forms.empty()) continue;
      const char* list = "misreadings";
      Message gap = tr("no game shows it.", "没有一组数据能测出来。");
      if (is_cut_short_) {
        list = "unchecked";
        gap = tr("could not tell, since the data is too large to try it all.",
                 "数据太大，没有检查完，无法确定。");
      } else if (is_partly_shown) {
        list = "partly_shown";
        gap = tr("some forms pass, such as playing as if {}.", "有些写法测不出来，比如「{}」。",
                 *forms.front().as_if);
      }
      const std::string& id = gaps_.ids[list].emplace_back(misreading->id);
      gaps_.text.say_as(Role::Item, tr("{}: {}", "{}：{}", with_short_name(id, terms), gap));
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
  std::array<std::size_t, 4> largest_{};  // by SizeKind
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
    test.is_large() ? large.push_back(&source) : finder.add(game_of(test));
  }
  for (const CaseSource* source : large) finder.add(game_of((*source)()));
  return std::move(finder).result();
}

}  // namespace cirno
