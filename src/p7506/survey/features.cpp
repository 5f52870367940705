#include "p7506/survey/features.h"

#include <algorithm>
#include <array>

#include "base/ranges.h"
#include "p7506/generate/move_in_context.h"
#include "p7506/rules/card_names.h"

namespace cirno {
namespace {

// From kUnderDouble on they are context, but for the cards played.
enum Feature : std::uint8_t {
  kHeading,
  kAfterTheEnd,
  kLoses,
  kPlaysBasic,
  kPlaysEscape,
  kPlaysA,
  kPlaysB,
  kPlaysE,
  kFirstPlace,
  kSecondPlace,
  kThirdPlace,
  kNotFirstPlace,
  kAfterUnsafe,
  kPlaysDrawn,
  kPlaysAfterLoss,
  kPlaysOnceHeldTwice,
  kResultAtLimit,
  kResultNegative,
  kResultZero,
  kNotUnderDouble,
  kOrdinary,
  kFirstRound,
  kAfterBasic,
  kClockwisePlay,
  kUnderDouble,
  kSecondCard,
  kHoldsEscape,
  kHoldsUnsafe,
  kHoldsTwins,
  kTie,
  kPNegative,
  kPBelow100,
  kPBelow1000,
  kPNotZero,
  kPOdd,
  kOpensRound,
  kLaterRound,
  kLastRound,
  kAfterPass,
  kAfterTurn,
  kAfterDouble,
  kAfterUnderDouble,
  kAfterSecondCard,
  kCounterClockwise,
  kWrapsForward,
  kWrapsBack,
  kReachesFirstBack,
  kReachesLast,
  kTurnedOnce,
  kTurnedTwice,
  kDoubledInRound,
  kDoubledBefore,
  kHasDrawn,
  kHasLost,
  kDrewAfterLoss,
  kNotFirstSeat,
  kAlone,
  kThreeOrMore,
  kHolds,
  kPlays = kHolds + kCardCount,
  kFeatureCount = kPlays + kCardCount,
};
static_assert(kFeatureCount <= kFeatureBits);

constexpr std::array<Phrase, kHolds> kFeatureWords = {{
    {"a round starts", "一局开始"},
    {"the game is over", "游戏已经结束"},
    {"the player loses", "玩家应当输掉"},
    {"a basic card is to be played", "应当出基本牌"},
    {"an escape card is to be played", "应当出解牌"},
    {"an A card is to be played", "应当出 A 类牌"},
    {"a B card is to be played", "应当出 B 类牌"},
    {"an E card is to be played", "应当出 E 类牌"},
    {"the card to play is the first in the hand", "应当出的牌在手牌的第一张"},
    {"the card to play is the second in the hand", "应当出的牌在手牌的第二张"},
    {"the card to play is the third in the hand", "应当出的牌在手牌的第三张"},
    {"the card to play is not the first in the hand", "应当出的牌不在手牌的第一张"},
    {"an unsafe card lies before the one to play", "应当出的牌前面有一张不能出的牌"},
    {"the card to play was drawn from the deck", "应当出的牌是从牌堆摸来的"},
    {"the card to play is one of a loser's new cards", "应当出的牌是失败者新摸的牌"},
    {"the card to play has a twin that was played before", "手里原有两张应当出的牌，已经出过一张"},
    {"the right p is 99", "正确的 p 是 99"},
    {"the right p is negative", "正确的 p 是负数"},
    {"the right p is 0", "正确的 p 是 0"},
    {"the player is not under DOUBLE", "玩家没有 DOUBLE 效果"},
    {"it is an ordinary move", "正常出牌"},
    {"it is the first round", "在第一局"},
    {"the last card was a basic one", "上一张是基本牌"},
    {"play is clockwise", "方向是顺时针"},
    {"the player is under DOUBLE", "玩家带有 DOUBLE 效果"},
    {"it is the second card under DOUBLE", "在 DOUBLE 效果下出第二张牌"},
    {"the player holds an escape card", "手里有解牌"},
    {"the player holds an unsafe card", "手里有不能出的牌"},
    {"the player holds two equal cards", "手里有两张相同的牌"},
    {"two cards tie", "有两张牌结果相同"},
    {"p is negative", "p 是负数"},
    {"p is below -100", "p 小于 -100"},
    {"p is below -1000", "p 小于 -1000"},
    {"p is not 0", "p 不是 0"},
    {"p is odd", "p 是奇数"},
    {"it is the first move of a round", "一局的第一步"},
    {"it is not the first round", "不在第一局"},
    {"it is the last round", "在最后一局"},
    {"the last card was PASS", "上一张是 PASS"},
    {"the last card was TURN", "上一张是 TURN"},
    {"the last card was DOUBLE", "上一张是 DOUBLE"},
    {"the last card was played under DOUBLE", "上一张牌是在 DOUBLE 效果下打出的"},
    {"the last card was a second card", "上一张是 DOUBLE 效果下的第二张牌"},
    {"play is counter-clockwise", "方向是逆时针"},
    {"the turn passes from the last seat to the first", "从最后一位玩家轮到第一位"},
    {"the turn passes from the first seat to the last", "从第一位玩家轮到最后一位"},
    {"the turn passes from the second seat to the first", "从第二位玩家轮到第一位"},
    {"the turn passes on to the last seat", "顺时针轮到最后一位玩家"},
    {"TURN has been played in this round", "本局已经出过 TURN"},
    {"TURN has been played twice in this round", "本局已经出过两次 TURN"},
    {"DOUBLE has been played in this round", "本局已经出过 DOUBLE"},
    {"DOUBLE has been played before", "之前出过 DOUBLE"},
    {"the player has drawn before", "玩家之前摸过牌"},
    {"the player has lost before", "玩家之前输过"},
    {"the player has drawn since the first loss", "玩家在第一局结束之后摸过牌"},
    {"the player is not in seat 1", "不是 1 号玩家"},
    {"there is one player", "只有一位玩家"},
    {"there are at least three players", "至少有三位玩家"},
}};

// Follows a game, and remembers where each held card came from.
class FeatureRecorder {
 public:
  explicit FeatureRecorder(const Deal& deal) : deal_(deal), seats_(deal.players()) {}

  bool round(std::uint32_t number) {
    Features& line = lines.emplace_back();
    line.set(kHeading);
    add_table(line, number);
    turns_ = 0;
    doubled_in_round_ = false;
    return true;
  }

  [[gnu::flatten]] bool move(const Move& move) {
    Features& line = lines.emplace_back();
    add_table(line, move.at.round);
    add_choice(line, move);
    add_position(line, move);
    add_past(line, move);
    remember(move);
    return true;
  }

  std::vector<Features> lines;

 private:
  struct SeatHistory {
    std::array<bool, kHandSize> drawn{};
    std::array<bool, kHandSize> drawn_on_loss{};
    std::array<bool, kHandSize> lost_its_twin{};
    bool has_lost = false;
    bool drew_after_loss = false;
  };

  void add_table(Features& line, std::uint32_t round) const {
    line[kFirstRound] = round == 1;
    line[kLaterRound] = round > 1;
    line[kLastRound] = round == deal_.rounds;
    line[kAlone] = deal_.players() == 1;
    line[kThreeOrMore] = deal_.players() >= 3;
  }

  void add_choice(Features& line, const Move& move) const {
    const auto is_unsafe = [&](Card card) { return !is_playable(move.at, card); };
    for (const Card card : move.hand) line.set(kHolds + index(card));
    line[kHoldsEscape] = any_of(move.hand, is_escape);
    line[kHoldsUnsafe] = any_of(move.hand, is_unsafe);
    line[kHoldsTwins] = move.hand[0] == move.hand[1] || move.hand[0] == move.hand[2] ||
                        move.hand[1] == move.hand[2];
    line[kLoses] = move.loses();
    if (move.loses()) return;
    const std::size_t place = move.choice.place;
    line.set(kPlays + index(move.card))
        .set(kFirstPlace + place)
        .set(is_basic(move.card) ? kPlaysBasic : kPlaysEscape);
    line[kNotFirstPlace] = place > 0;
    line[kAfterUnsafe] = std::any_of(move.hand.begin(), move.hand.begin() + place, is_unsafe);
    line[kPlaysDrawn] = seats_[move.at.seat].drawn[place];
    line[kPlaysAfterLoss] = seats_[move.at.seat].drawn_on_loss[place];
    line[kPlaysOnceHeldTwice] = seats_[move.at.seat].lost_its_twin[place];
    if (!is_basic(move.card)) return;
    line[kPlaysA] = letter(move.card) == Letter::A;
    line[kPlaysB] = letter(move.card) == Letter::B;
    line[kPlaysE] = letter(move.card) == Letter::E;
    line[kTie] = is_tie(move);
    line[kResultAtLimit] = move.p == OfficialRules::kLargestSafeP;
    line[kResultNegative] = move.p < 0;
    line[kResultZero] = move.p == 0;
  }

  static void add_position(Features& line, const Move& move) {
    const Position& at = move.at;
    line[kOrdinary] = at.phase == Phase::Normal;
    line[kUnderDouble] = at.phase == Phase::UnderDouble;
    line[kNotUnderDouble] = at.phase != Phase::UnderDouble;
    line[kSecondCard] = at.phase == Phase::SecondCard;
    line[kPNegative] = at.p < 0;
    line[kPBelow100] = at.p < -100;
    line[kPBelow1000] = at.p < -1'000;
    line[kPNotZero] = at.p != 0;
    line[kPOdd] = at.p % 2 != 0;
    line.set(at.direction == kClockwise ? kClockwisePlay : kCounterClockwise);
    line[kNotFirstSeat] = at.seat != 0;
  }

  void add_past(Features& line, const Move& move) const {
    const SeatHistory& seat = seats_[move.at.seat];
    line[kHasDrawn] = seat.drawn != decltype(seat.drawn){};
    line[kHasLost] = seat.has_lost;
    line[kDrewAfterLoss] = seat.drew_after_loss;
    line[kDoubledInRound] = doubled_in_round_;
    line[kDoubledBefore] = doubled_;
    line[kTurnedOnce] = turns_ >= 1;
    line[kTurnedTwice] = turns_ >= 2;
    line[kOpensRound] = previous_.loses();
    if (previous_.loses()) return;
    line[kAfterBasic] = is_basic(previous_.card);
    line[kAfterPass] = previous_.card == Card::Pass;
    line[kAfterTurn] = previous_.card == Card::Turn;
    line[kAfterDouble] = previous_.card == Card::Double;
    line[kAfterUnderDouble] = previous_.at.phase == Phase::UnderDouble;
    line[kAfterSecondCard] = previous_.at.phase == Phase::SecondCard;
    if (move.at.phase == Phase::SecondCard) return;
    const bool clockwise = move.at.direction == kClockwise;
    const bool first = move.at.seat == 0;
    const bool last = move.at.seat + 1 == deal_.players();
    line[kWrapsForward] = clockwise && first;
    line[kReachesLast] = clockwise && last;
    line[kWrapsBack] = !clockwise && last;
    line[kReachesFirstBack] = !clockwise && first;
  }

  void remember(const Move& move) {
    SeatHistory& seat = seats_[move.at.seat];
    for (std::size_t place = 0; place < kHandSize; ++place) {
      const bool replaced = move.loses() || place == move.choice.place;
      seat.lost_its_twin[place] =
          !replaced && (seat.lost_its_twin[place] || move.hand[place] == move.card);
      if (!replaced) continue;
      seat.drawn[place] = true;
      seat.drawn_on_loss[place] = move.loses();
    }
    seat.has_lost = seat.has_lost || move.loses();
    seat.drew_after_loss = move.loses() || move.at.round > 1;
    doubled_in_round_ = doubled_in_round_ || move.card == Card::Double;
    doubled_ = doubled_ || doubled_in_round_;
    turns_ += move.card == Card::Turn ? 1 : 0;
    previous_ = move;
  }

  const Deal& deal_;
  std::vector<SeatHistory> seats_;
  Move previous_{};  // before the first move, a loss
  int turns_ = 0;
  bool doubled_in_round_ = false;
  bool doubled_ = false;
};

Message words_for(std::size_t feature) {
  if (feature < kHolds) return kFeatureWords[feature];
  if (feature < kPlays) return tr("the player holds {}", "手里有 {}", kCardNames[feature - kHolds]);
  return tr("{} is to be played", "应当出 {}", kCardNames[feature - kPlays]);
}

}  // namespace

std::vector<Features> features_of_lines(const Deal& deal) {
  FeatureRecorder recorder(deal);
  play(deal, recorder);
  recorder.lines.emplace_back().set(kAfterTheEnd);
  return std::move(recorder.lines);
}

const Features& context_features() {
  static const Features context = ~Features() << kUnderDouble & ~(~Features() << kPlays);
  return context;
}

Features place_features() { return ~Features() << kFirstPlace & ~(~Features() << kPlaysDrawn); }
Features holding(Card card) { return Features().set(kHolds + index(card)); }
Features playing(Card card) { return Features().set(kPlays + index(card)); }

Message describe(const Features& condition) {
  Message text;
  for (std::size_t feature = kFeatureCount; feature-- > 0;) {
    if (condition[feature])
      text = text.empty() ? words_for(feature)
                          : tr("{} and {}", "{}，并且{}", text, words_for(feature));
  }
  return text;
}

}  // namespace cirno
