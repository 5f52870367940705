#include "p7506/diagnose/misreadings.h"

#include <algorithm>
#include <set>

#include "base/precondition.h"
#include "base/ranges.h"
#include "p7506/rules/card_names.h"
#include "p7506/rules/rule_names.h"

namespace cirno {
namespace {

using Rules = OfficialRules;
using PhaseRules = RuleVariant::PhaseRules;
using Forms = std::vector<MisreadingForm>;
using Phases = std::vector<Phase>;

struct Scope {
  Phases phases;
  Phrase words;
};

Scope everywhere() { return {{kAllPhases.begin(), kAllPhases.end()}, {"", ""}}; }
Scope outside_double() {
  return {{Phase::Normal, Phase::SecondCard}, {" outside DOUBLE", "没有 DOUBLE 效果时，"}};
}
Scope under_double() { return {{Phase::UnderDouble}, {" under DOUBLE", "带有 DOUBLE 效果时，"}}; }

// A program with a branch for each phase can have a slip in one of them alone.
Forms in_each_scope(const std::function<Forms(const Scope&)>& forms_in) {
  const Forms broad = forms_in(everywhere());
  Forms forms = broad;
  for (const Scope& scope :
       {outside_double(), under_double(),
        Scope{{Phase::Normal}, {" in an ordinary move", "正常出牌时，"}},
        Scope{{Phase::SecondCard}, {" for the second card", "出第二张牌时，"}}}) {
    for (MisreadingForm& form : forms_in(scope)) {
      form.broader = std::make_shared<MisreadingForm>(broad[forms.size() % broad.size()]);
      forms.push_back(std::move(form));
    }
  }
  return forms;
}

Phrase place_words(ByPlace by_place) {
  return by_place == ByPlace::First ? Phrase{"first", "最前"} : Phrase{"last", "最后"};
}

template <class Value>
std::function<void(RuleVariant&)> sets(Value RuleVariant::*field,
                                       std::type_identity_t<Value> value) {
  return [=](RuleVariant& variant) { variant.*field = value; };
}

template <class Value>
std::function<void(RuleVariant&)> sets(const Phases& phases, Value PhaseRules::*field,
                                       std::type_identity_t<Value> value) {
  return [=](RuleVariant& variant) {
    for (const Phase phase : phases) variant.in(phase).*field = value;
  };
}

// The form again, with one more thing bent.
MisreadingForm also(MisreadingForm form, const std::function<void(RuleVariant&)>& more) {
  form.bend = [first = form.bend, more](RuleVariant& variant) {
    first(variant);
    more(variant);
  };
  return form;
}

Forms with_variation(const MisreadingForm& form, const std::function<void(RuleVariant&)>& more) {
  return {form, also(form, more)};
}

// Which letter wins each pair that can tie. Orders that agree in this play alike.
std::vector<bool> tie_winners(const LetterOrder& order) {
  std::vector<bool> winners;
  for (const Letter a : Rules::kHighestTies) {
    for (const Letter b : Rules::kHighestTies) {
      if (a < b && b != Letter::B) winners.push_back(rank_in(order, a) > rank_in(order, b));
    }
  }
  return winners;
}

Forms tie_forms(const Scope& scope, const LetterOrder& right, const LetterOrder& other_mode) {
  Forms forms;
  std::set<std::vector<bool>> seen = {tie_winners(right)};
  const auto add_order = [&](const LetterOrder& order) {
    if (!seen.insert(tie_winners(order)).second) return;
    forms.push_back({sets(scope.phases, &PhaseRules::ties, order),
                     tr("ties{} went in the order {}", "{}结果相同的牌按 {} 的顺序选择",
                        scope.words, spelled(order))});
  };
  add_order(other_mode);
  for (const ByPlace by_place : {ByPlace::First, ByPlace::Last}) {
    forms.push_back({sets(scope.phases, &PhaseRules::ties_by_place, by_place),
                     tr("a tie{} went to the card that comes {} in the hand",
                        "{}若结果相同则选手牌中排在{}的那张", scope.words, place_words(by_place)),
                     true});
  }
  LetterOrder order = {Letter::A, Letter::B, Letter::C, Letter::D, Letter::E};
  do {
    add_order(order);
  } while (std::next_permutation(order.begin(), order.end()));
  return forms;
}

Forms highest_tie_forms() {
  Forms forms = tie_forms(outside_double(), Rules::kHighestTies, Rules::kLowestTies);
  forms.push_back({sets({Phase::SecondCard}, &PhaseRules::ties, Rules::kLowestTies),
                   tr("ties for the second card still went in DOUBLE's order",
                      "第二张牌结果相同时仍按 DOUBLE 效果下的顺序选择")});
  return forms;
}

Forms escape_forms(const Scope& scope) {
  Forms forms;
  for (const ByPlace by_place : {ByPlace::First, ByPlace::Last}) {
    forms.push_back({sets(scope.phases, &PhaseRules::escapes_by_place, by_place),
                     tr("the escape card played{} were the {} in the hand",
                        "{}打出的是手牌中排在{}的解牌", scope.words, place_words(by_place)),
                     true});
  }
  for (EscapeOrder order = Rules::kEscapes; std::next_permutation(order.begin(), order.end());) {
    forms.push_back({sets(scope.phases, &PhaseRules::escapes, order),
                     tr("escape cards{} went in the order {}", "{}解牌按 {} 的顺序选择",
                        scope.words, spelled(order))});
  }
  return forms;
}

Forms starter_forms() {
  using Starter = RuleVariant::Starter;
  const Message next =
      tr("the seat after the loser started the next round", "下一局由失败者的下一位先出");
  return {{sets(&RuleVariant::starter, Starter::FirstSeat),
           tr("seat 1 started every round", "每一局都由 1 号玩家先出")},
          {sets(&RuleVariant::starter, Starter::NextClockwise), next},
          {sets(&RuleVariant::starter, Starter::NextInPlay), next},
          {sets(&RuleVariant::starter, Starter::InRotation),
           tr("the seats took turns to start", "各位玩家轮流先出")}};
}

Forms redraw_forms() {
  Forms forms;
  for (std::size_t place = 0; place < kHandSize; ++place) {
    forms.push_back(
        {sets(&RuleVariant::only_place_redrawn, place),
         tr("the loser replaced one card and kept two", "失败者只换一张牌，留下另外两张"), true});
  }
  return forms;
}

Forms limit_forms() {
  Forms forms;
  constexpr Score kRight = Rules::kLargestSafeP;
  for (const Score limit : {kRight + 1, kRight - 1}) {
    forms.push_back({sets(&RuleVariant::largest_safe, {limit, limit}),
                     tr("the largest safe p were {}", "p 最大可以到 {}", limit)});
    const auto broader = std::make_shared<MisreadingForm>(forms.back());
    forms.push_back({sets(&RuleVariant::largest_safe, {limit, kRight}),
                     tr("the largest safe p outside DOUBLE were {}",
                        "没有 DOUBLE 效果时，p 最大可以到 {}", limit),
                     false, broader});
    forms.push_back({sets(&RuleVariant::largest_safe, {kRight, limit}),
                     tr("the largest safe p under DOUBLE were {}",
                        "带有 DOUBLE 效果时，p 最大可以到 {}", limit),
                     false, broader});
  }
  forms.push_back(
      {sets(&RuleVariant::largest_in_loss_test, kRight - 1),
       tr("a player who can only reach {} lost", "最小只能让 p 变成 {} 的玩家算输", kRight)});
  forms.push_back(also({sets(&RuleVariant::largest_in_loss_test, kRight),
                        tr("{} were safe when choosing a card", "选牌时 p 可以到 {}", kRight + 1)},
                       sets(&RuleVariant::largest_safe, {kRight + 1, kRight})));
  return forms;
}

Forms cancel_forms() {
  Forms forms;
  for (const CardSet cards :
       {CardSet{Card::Pass, Card::Turn}, CardSet{Card::Pass}, CardSet{Card::Turn}}) {
    forms.push_back({sets(&RuleVariant::cancels_double, cards),
                     tr("{} ended DOUBLE", "{} 会让 DOUBLE 效果消失",
                        Message(list_cards(cards, " or "), list_cards(cards, " 或 ")))});
  }
  return forms;
}

Forms stacking_forms() {
  using Stacking = RuleVariant::Stacking;
  Forms forms;
  for (const Stacking stacking : {Stacking::AddsOne, Stacking::AddsTwo, Stacking::Doubles}) {
    forms.push_back({sets(&RuleVariant::stacking, stacking),
                     tr("DOUBLE on top of DOUBLE added to the cards owed",
                        "DOUBLE 效果会叠加，要出的牌越来越多")});
    forms.push_back(also(forms.back(), sets(&RuleVariant::stacked_cards_highest, true)));
    for (const std::size_t form : {forms.size() - 2, forms.size() - 1}) {
      forms.push_back(also(forms[form], sets(&RuleVariant::stacked_cards_basic, true)));
    }
  }
  return forms;
}

Forms second_lowest_forms() {
  const Phases second = {Phase::SecondCard};
  Forms forms =
      with_variation({sets(second, &PhaseRules::aim, Aim::Lowest),
                      tr("the second card also made p smallest", "第二张牌也要让 p 最小")},
                     sets(second, &PhaseRules::ties, Rules::kLowestTies));
  forms.push_back(also(forms.back(), sets(second, &PhaseRules::escapes_first, true)));
  forms.push_back(also(forms[1], sets(second, &PhaseRules::forgets_escapes, true)));
  return forms;
}

Forms division_forms(const Scope& scope) {
  return {{sets(scope.phases, &PhaseRules::division_truncates, true),
           tr("D2 rounded toward zero{}", "{}D2 向零取整", scope.words)}};
}

Forms skip_forms(const Scope& scope) {
  return {{sets(scope.phases, &PhaseRules::pass_skips, true),
           tr("PASS{} skipped the next player too", "{}PASS 会把下一位玩家也跳过", scope.words)}};
}

Forms late_turn_forms(const Scope& scope) {
  return {{sets(scope.phases, &PhaseRules::turns_late, true),
           tr("the next player{} were picked before TURN took effect",
              "{}TURN 生效之前就定好了下一位玩家", scope.words)}};
}

Forms common_floor_forms() {
  Forms forms;
  // What people write for "less than any result". With > or >=, each gives two floors.
  constexpr std::array<Score, 13> kUsualStarts = {0,    -1,   -10,    -99,    -100,   -128,  -200,
                                                  -500, -999, -1'000, -2'000, -5'000, -9'999};
  for (const Score start : kUsualStarts) {
    for (const Score floor : {start + 1, start}) {
      for (MisreadingForm& form : floor_forms(floor)) forms.push_back(std::move(form));
    }
  }
  return forms;
}

Forms stuck_forms(const Scope& scope) {
  return {{sets(scope.phases, &PhaseRules::escape_needs_safe_basic, true),
           tr("a player with no safe basic card{} lost even with an escape card",
              "{}没有能出的基本牌就输了，即使手里还有解牌", scope.words)}};
}

Forms losing_card_forms() {
  Forms forms;
  for (const bool moves_p : {true, false}) {
    for (const std::optional<Aim> aim : {std::optional<Aim>{}, {Aim::Lowest}, {Aim::Highest}}) {
      for (const ByPlace by_place : {ByPlace::First, ByPlace::Last, ByPlace::No}) {
        forms.push_back(
            {sets(&RuleVariant::losing_card, RuleVariant::LosingCard{aim, by_place, moves_p}),
             tr("the loser's card went into the log", "失败者也要输出一张牌"),
             by_place != ByPlace::No});
        forms.push_back(also(forms.back(), sets(&RuleVariant::loser_draws_extra, true)));
      }
    }
  }
  // Every other form so far draws no extra card; those may also sit in one branch only.
  for (std::size_t form = 0, in_any_phase = forms.size(); form < in_any_phase; form += 2) {
    for (const auto& [only, other] :
         {std::pair{under_double(), outside_double()}, {outside_double(), under_double()}}) {
      forms.push_back(also(forms[form], sets(other.phases, &PhaseRules::may_log_loss, false)));
      forms.back().as_if =
          tr("the loser's card went into the log{}", "{}失败者也要输出一张牌", only.words);
      forms.back().broader = std::make_shared<MisreadingForm>(forms[form]);
    }
  }
  return forms;
}

std::vector<Misreading> make_registry() {
  const Phases under = {Phase::UnderDouble};
  return {
      {"division-truncates", Clause::CardEffect,
       tr("`p / 2` rounds toward zero, but D2 rounds down. Write `p >> 1`.",
          "`p / 2` 是向零取整，而 D2 要向下取整。请改用 `p >> 1`。"),
       in_each_scope(division_forms),
       tr("`int(p / 2)` rounds toward zero, but D2 rounds down. Write `p // 2`.",
          "`int(p / 2)` 是向零取整，而 D2 要向下取整。请改用 `p // 2`。")},
      {"tie-order", Clause::HighestTie,
       tr("Outside DOUBLE, compare the results first and then the letters: {}.",
          "没有 DOUBLE 效果时，先比较结果，再按 {} 的顺序选择。", spelled(Rules::kHighestTies)),
       highest_tie_forms()},
      {"double-tie-order", Clause::LowestTie,
       tr("DOUBLE has an order of its own for ties: {}.",
          "带有 DOUBLE 效果时，结果相同的牌另有一套顺序：{}。", spelled(Rules::kLowestTies)),
       tie_forms(under_double(), Rules::kLowestTies, Rules::kHighestTies)},
      {"escape-order", Clause::Escape,
       tr("Search the whole hand for each escape card in turn: {}.",
          "请按 {} 的顺序，依次在整副手牌里查找解牌。", spelled(Rules::kEscapes)),
       in_each_scope(escape_forms)},
      {"direction-kept",
       Clause::RoundStart,
       tr("Set the direction back to clockwise when a round starts.",
          "每局开始时，要把方向重置为顺时针。"),
       {{sets(&RuleVariant::keeps_direction, true),
         tr("the direction carried over into the next round", "出牌方向会延续到下一局")}}},
      {"double-kept", Clause::RoundStart,
       tr("Clear the DOUBLE flag when a round starts.", "每局开始时，要清除 DOUBLE 标记。"),
       with_variation({sets(&RuleVariant::keeps_double, {false, true, false}),
                       tr("DOUBLE carried over into the next round", "DOUBLE 效果会延续到下一局")},
                      sets(&RuleVariant::keeps_double, {false, true, true}))},
      {"p-kept",
       Clause::RoundStart,
       tr("Set p to 0 when a round starts.", "每局开始时，要把 p 清零。"),
       {{sets(&RuleVariant::keeps_p, true),
         tr("p carried over into the next round", "p 会延续到下一局")}}},
      {"wrong-starter", Clause::RoundStart,
       tr("Remember who lost, and let her start the next round.",
          "记下本局的失败者，下一局由失败者先出。"),
       starter_forms()},
      {"loser-draws-one", Clause::Loss,
       tr("Replace all three of the loser's cards from the deck.",
          "失败者的三张手牌要全部弃掉，再从牌堆摸三张。"),
       redraw_forms()},
      {"limit", Clause::Highest,
       tr("A card is safe exactly when its result is `<= {}`.",
          "能不能出一张牌，判断条件应当是结果 `<= {}`。", Rules::kLargestSafeP),
       limit_forms()},
      {"escape-cancels-double", Clause::DoubleEscape,
       tr("Keep the DOUBLE flag after any escape card: it moves to the next player.",
          "打出任何解牌之后都要保留 DOUBLE 标记：它会转移给下一位玩家。"),
       cancel_forms()},
      {"double-prefers-basic",
       Clause::DoubleEscape,
       tr("Under DOUBLE, look for an escape card before any basic card.",
          "带有 DOUBLE 效果时，先找解牌，再考虑基本牌。"),
       {{sets(under, &PhaseRules::escapes_first, false),
         tr("basic cards came before escape cards under DOUBLE",
            "带有 DOUBLE 效果时也是先出基本牌")}}},
      {"double-plays-highest", Clause::Lowest,
       tr("Choose the first card under DOUBLE by the smallest result.",
          "带有 DOUBLE 效果时，第一张牌要选结果最小的。"),
       with_variation({sets(under, &PhaseRules::aim, Aim::Highest),
                       tr("the first card under DOUBLE made p largest",
                          "带有 DOUBLE 效果时，第一张牌也要让 p 最大")},
                      sets(under, &PhaseRules::ties, Rules::kHighestTies))},
      {"double-stacks", Clause::DoubleEscape,
       tr("Keep DOUBLE as a flag, not a counter: it always asks for two cards.",
          "DOUBLE 用一个标记记录即可，不要计数：永远只需要出两张牌。"),
       stacking_forms()},
      {"second-card-lowest", Clause::SecondCard,
       tr("Clear DOUBLE after the first card, and choose the second like any normal move.",
          "第一张牌打出后就清除 DOUBLE 标记，第二张牌按通常的策略选择。"),
       second_lowest_forms()},
      {"second-card-missing",
       Clause::SecondCard,
       tr("After a basic card under DOUBLE, let the same player move once more.",
          "带有 DOUBLE 效果时打出基本牌之后，同一位玩家还要再出一张。"),
       {{sets(&RuleVariant::second_card_missing, true),
         tr("one basic card settled DOUBLE", "DOUBLE 效果下只需要出一张基本牌")}}},
      {"second-card-passes-double", Clause::SecondCard,
       tr("Clear DOUBLE as soon as the first card is played.",
          "第一张牌一打出，就要清除 DOUBLE 标记。"),
       with_variation({sets(&RuleVariant::second_card_passes_double, true),
                       tr("an escape card played second passed DOUBLE on",
                          "第二张牌如果是解牌，DOUBLE 效果还会转移给下一位")},
                      sets({Phase::SecondCard}, &PhaseRules::escapes_first, true))},
      {"draw-late", Clause::Draw,
       tr("Draw right after the first card: the new card can be the second.",
          "打出第一张牌后要立即摸牌：新摸到的牌可以作为第二张打出。"),
       with_variation({sets(&RuleVariant::draws_late, true),
                       tr("both cards under DOUBLE were played before drawing",
                          "DOUBLE 效果下要出完两张牌才摸牌")},
                      sets(&RuleVariant::loser_draws_extra, true))},
      {"turn-late", Clause::NextPlayer,
       tr("Reverse the direction first, then work out the next seat.",
          "要先反转方向，再计算下一位玩家。"),
       in_each_scope(late_turn_forms)},
      {"pass-skips-next", Clause::NextPlayer,
       tr("PASS skips only its own player: move on by one seat.",
          "PASS 只跳过自己：之后照常轮到下一位玩家。"),
       in_each_scope(skip_forms)},
      {"low-p-ignored", Clause::Highest,
       tr("p can fall to -9999. Start the search for the best result from something like -1e9.",
          "p 最低可以到 -9999。求最大值时，初值请设为 -1e9 这样足够小的数。"),
       common_floor_forms()},
      {"loses-holding-escape", Clause::Escape,
       tr("Look for an escape card before you declare the loss.",
          "判定失败之前，要先看看手里有没有解牌。"),
       in_each_scope(stuck_forms)},
      {"losing-card-printed", Clause::Loss,
       tr("Decide the loss before you print: the loser plays no card.",
          "先判断是否失败，再输出：失败者不出牌。"),
       losing_card_forms()},
      {"format",
       Clause::Format,
       tr("Copy the three kinds of line exactly, with ASCII punctuation and no space after the "
          "comma.",
          "请逐字照抄三种输出格式：使用半角标点，逗号后面没有空格。"),
       {{[](RuleVariant& /*variant*/) {},
         tr("spaces, letter case or punctuation did not matter", "空格、大小写或标点可以随意")}}},
  };
}

const Misreading& named(std::string_view id) {
  const auto* const found =
      first_where(misreadings(), [&](const Misreading& entry) { return entry.id == id; });
  precondition(found != nullptr, "the id is in the registry");
  return *found;
}

}  // namespace

std::vector<MisreadingForm> floor_forms(Score floor) {
  const MisreadingForm highest{
      [=](RuleVariant& variant) { variant.lowest_counted[index(Aim::Highest)] = floor; },
      tr("results of about {0} and below did not count", "最大值初值不够小，{1}被漏掉了", floor - 1,
         floor >= -1 ? "负数结果" : formatted("小于 {} 左右的结果", floor))};
  Forms forms = with_variation(highest, sets(&RuleVariant::lowest_counted, {floor, floor}));
  for (const auto fallback :
       {RuleVariant::Fallback::FirstCard, RuleVariant::Fallback::FirstSafeCard}) {
    forms.push_back(also(highest, sets(&RuleVariant::if_none_counts, fallback)));
    forms.back().by_place = true;
  }
  return forms;
}

const std::vector<Misreading>& misreadings() {
  static const std::vector<Misreading> registry = make_registry();
  return registry;
}

const Misreading& format_misreading() { return named("format"); }
const Misreading& floor_misreading() { return named("low-p-ignored"); }

}  // namespace cirno
