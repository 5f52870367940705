#include "p7506/formats/read_game.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "base/encoding.h"
#include "base/printable.h"
#include "base/ranges.h"
#include "base/strings.h"
#include "p7506/formats/scanner.h"
#include "p7506/rules/card_names.h"

namespace cirno {
namespace {

bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == 0x7F; }

std::optional<Card> card_in(std::string_view word) {
  const std::optional<Card> card = parse_card(word);
  return card ? card : parse_card(at_half_width(word));
}

bool is_number(std::string_view word) {
  const std::string ascii = at_half_width(word);
  return all_of(ascii, is_digit);
}

bool is_fence(std::string_view word) { return starts_with_any(word, {"```", "~~~"}); }

// What follows a sample's input on a problem's page. The escaped ones are 输出 and 样例 in GBK.
bool starts_output(std::string_view word) {
  return starts_with_any(word, {"输出", "样例", "\xCA\xE4\xB3\xF6", "\xD1\xF9\xC0\xFD", "Output",
                                "Sample", "#", "Round"});
}

bool is_program(std::string_view file, std::string_view first_word) {
  const std::string_view ending = file.substr(std::min(file.rfind('.'), file.size()));
  constexpr std::array<std::string_view, 6> kEndings = {".cpp", ".cc", ".cxx", ".c", ".py", ".exe"};
  return has_item(kEndings, ending) || starts_with_any(first_word, {"#include", "#!", "\177ELF"});
}

// Why a file that starts with this word is no game.
Message not_a_game(std::string_view file, std::string_view first_word) {
  if (is_program(file, first_word)) {
    return tr("this is a program, not a game; to test it, use 'cirno stress'",
              "这是程序，不是输入数据；要测试程序，请使用 'cirno stress'");
  }
  if (first_word == "Round") {
    return tr("this is a log, not a game; the input and the output may be swapped",
              "这是输出，不是输入数据；输入和输出可能放反了");
  }
  return tr("n (players) must be a whole number, not '{}'; the first line is 'n m k'",
            "n（玩家数）应当是正整数，而不是 '{}'；第一行应当是 'n m k'", excerpt(first_word));
}

// Words are read in order, as a judge's solution reads them. A line with a word too few or too many
// shifts all that follows, so an odd layout is kept as a doubt. It becomes the error if the rest
// does not add up, and is forgotten if it does.
class Reader {
 public:
  explicit Reader(ByteSource source) : scanner_(std::move(source)) {}

  LoadedGame read(std::string_view file) {
    advance();
    if (!word_) {
      throw InputFault{{},
                       tr("the input is empty; a game starts with the line 'n m k'",
                          "输入是空的；第一行应当是 'n m k'")};
    }
    skip_title(file);
    const Place start = word_->place;
    header_line_ = start.line;
    const std::size_t players = number({"n (players)", "n（玩家数）"}, kPlayerLimit);
    game_.deal.rounds = number({"m (rounds)", "m（局数）"}, kRoundLimit);
    const Place k_place = word_ ? word_->place : last_end_;
    promised_cards_ = number({"k (cards in the deck)", "k（牌堆张数）"}, kCardLimit);
    title_fault_.reset();
    if (on_same_line()) {
      doubt(word_->place, tr("'{}' follows 'n m k'; the first player starts a new line",
                             "'n m k' 之后多出了 '{}'；第一位玩家应当另起一行", shown()));
    }
    while (game_.names.size() < players) read_player(players);
    read_deck();

    const std::size_t cards = game_.deal.deck.size();
    LoadedGame loaded{std::move(game_), std::string(file), start, last_end_, {}};
    if (word_ && is_fence(word_->text)) advance();
    if (word_) {
      loaded.warning = located(
          file, {word_->place, tr("warning: the game ends before '{}'; the rest is left out",
                                  "警告：输入数据在 '{}' 之前已经结束；其余内容已忽略", shown())});
    }
    if (cards == promised_cards_) return loaded;
    if (card_as_name_ && cards + 4 * (players - seat_of_card_as_name_) == promised_cards_) {
      fail(card_as_name_->place, card_as_name_->what);
    }
    if (doubt_) fail(doubt_->place, doubt_->what);
    loaded.warning = located(
        file, {k_place, tr("warning: k is {0}, but the deck has {1} card{2}; playing what is there",
                           "警告：k 是 {0}，但牌堆实际有 {1} 张牌；按实际的牌进行游戏",
                           promised_cards_, cards, plural(cards))});
    return loaded;
  }

 private:
  void advance() {
    if (word_) last_end_ = word_->end;
    word_ = scanner_.next_word();
  }
  bool on_same_line() const { return word_ && word_->place.line == last_end_.line; }
  std::string shown() const { return excerpt(word_->text); }

  void doubt(Place place, Message what) {
    if (!doubt_) doubt_ = {place, std::move(what)};
  }
  [[noreturn]] void fail(Place place, Message what) {
    doubt(place, std::move(what));
    throw title_fault_.value_or(*doubt_);
  }

  // A game copied from a page comes with lines such as "输入 #1" or a Markdown fence. If no header
  // follows them, they were no title.
  void skip_title(std::string_view file) {
    constexpr int kMostTitleWords = 64;
    if (is_number(word_->text)) return;
    title_fault_ = {word_->place, not_a_game(file, word_->text)};
    for (int words = 0; words < kMostTitleWords; ++words) {
      advance();
      if (!word_) break;
      if (!on_same_line() && is_number(word_->text)) return;
    }
    throw InputFault(*title_fault_);
  }

  std::size_t number(Phrase what, std::size_t limit) {
    if (!word_) {
      fail(last_end_, tr("the input ends before {}; the first line is 'n m k'",
                         "输入在 {}之前就结束了；第一行应当是 'n m k'", what));
    }
    const std::string text = at_half_width(word_->text);
    if (!is_number(text)) {
      fail(word_->place, tr("{} must be a whole number, not '{}'; the first line is 'n m k'",
                            "{}应当是正整数，而不是 '{}'；第一行应当是 'n m k'", what, shown()));
    }
    std::size_t value = 0;
    const auto error = std::from_chars(text.data(), text.data() + text.size(), value).ec;
    if (error != std::errc{} || value > limit || word_->text.size() > kLongestWord) {
      fail(word_->place, tr("{} is {}, past Cirno's limit of {}", "{}是 {}，超过了 Cirno 的上限 {}",
                            what, shown(), limit));
    }
    if (value == 0)
      fail(word_->place, tr("{} is 0; it must be at least 1", "{}是 0，至少应为 1", what));
    advance();
    return value;
  }

  void read_player(std::size_t players) {
    const std::size_t seat = game_.names.size();
    if (!word_) {
      if (card_as_name_) fail(card_as_name_->place, card_as_name_->what);
      fail(last_end_, tr("player {} of {} is missing: the input ends here",
                         "缺少第 {} 位玩家（共 {} 位）：输入到这里就结束了", seat + 1, players));
    }
    check_name();
    std::optional<InputFault> missing;
    if (card_in(word_->text) && !on_same_line()) {
      missing = {word_->place,
                 tr("player {} of {} is missing: this line starts with the card '{}', not a name",
                    "缺少第 {} 位玩家（共 {} 位）：这一行以牌 '{}' 开头，而不是名字", seat + 1,
                    players, shown())};
      if (!card_as_name_) {
        card_as_name_ = missing;
        seat_of_card_as_name_ = seat;
      }
    }
    const bool own_line = !on_same_line();
    game_.names.push_back(word_->text);
    advance();
    read_hand(own_line, missing);
  }

  void check_name() {
    const std::string& text = word_->text;
    if (text.size() > kLongestWord) {
      fail(word_->place, tr("the name '{}' is past Cirno's limit of {} bytes",
                            "名字 '{}' 超过了 Cirno 的上限 {} 字节", shown(), kLongestWord));
    }
    if (any_of(text, is_control)) {
      fail(word_->place, tr("the name '{}' has a control character; a name is made of letters",
                            "名字 '{}' 中有控制字符；名字应当由字母组成", shown()));
    }
  }

  // `missing` is the better explanation of an odd line whose first word is a card.
  void read_hand(bool own_line, const std::optional<InputFault>& missing) {
    const auto odd_line = [&](Place place, const Message& what) {
      missing ? doubt(missing->place, missing->what) : doubt(place, what);
    };
    const auto owner = [&] { return excerpt(game_.names.back()); };
    Hand& hand = game_.deal.hands.emplace_back();
    bool wrapped = !own_line;
    for (std::size_t held = 0; held < kHandSize; ++held) {
      if (!on_same_line()) {
        const Message what = tr("'{0}' has {1} card{2}; a player's line is a name and three cards",
                                "'{0}' 只有 {1} 张手牌；玩家所在的行应当是名字和三张牌", owner(),
                                held, plural(held));
        odd_line(last_end_, what);
        wrapped = wrapped || held == 0;
        if (!word_ || !wrapped) fail(last_end_, what);
      }
      const std::optional<Card> card = card_in(word_->text);
      if (!card) fail(word_->place, not_a_hand_card(held));
      hand[held] = *card;
      advance();
    }
    if (on_same_line()) {
      odd_line(word_->place, tr("'{0}' follows the hand of '{1}'; a hand is three cards",
                                "'{1}' 的手牌之后多出了 '{0}'；手牌只有三张", shown(), owner()));
    }
  }

  bool could_be_name() const { return none_of(word_->text, is_digit); }

  Message not_a_hand_card(std::size_t held) const {
    if (held > 0 || !could_be_name()) return unknown_card(word_->text);
    return tr("{}; if this is part of the name, write the name as one word",
              "{}；如果这是名字的一部分，请去掉名字中的空格", unknown_card(word_->text));
  }

  void read_deck() {
    std::array<Card, 1 << 12> cards;
    for (; word_; advance()) {
      const std::optional<Card> card = card_in(word_->text);
      if (!card && ends_game()) return;
      // In a game pasted as one line, the odd layout is not what is wrong.
      if (!card && word_->place.line == header_line_) doubt_.reset();
      if (!card) fail(word_->place, not_a_deck_card());
      cards[0] = *card;
      const std::size_t count = 1 + scanner_.plain_cards(std::span(cards).subspan(1));
      add_to_deck(std::span(cards).first(count));
      word_->end = scanner_.place();
    }
  }

  bool ends_game() const {
    return is_fence(word_->text) || (!on_same_line() && game_.deal.deck.size() == promised_cards_ &&
                                     starts_output(word_->text));
  }

  Message not_a_deck_card() const {
    const std::string& text = word_->text;
    if (game_.deal.deck.empty() && !on_same_line() && could_be_name()) {
      return tr("{}; if this is one more player, raise n from {}",
                "{}；如果这是另一位玩家，请把 n（现在是 {}）改大", unknown_card(text),
                game_.names.size());
    }
    return unknown_card(text);
  }

  void add_to_deck(std::span<const Card> cards) {
    std::vector<Card>& deck = game_.deal.deck;
    const std::size_t size = deck.size() + cards.size();
    if (size > kCardLimit) {
      throw InputFault{word_->place, tr("the deck is past Cirno's limit of {} cards",
                                        "牌堆超过了 Cirno 的上限 {} 张", kCardLimit)};
    }
    if (size > deck.capacity()) {
      // Growing by fours toward k, the last copy is of a quarter of the deck, and a false k costs
      // nothing.
      std::size_t capacity = size <= promised_cards_ ? promised_cards_ : kCardLimit;
      while (capacity / 4 >= size) capacity /= 4;
      deck.reserve(capacity);
    }
    deck.insert(deck.end(), cards.begin(), cards.end());
  }

  Scanner scanner_;
  std::optional<Word> word_;
  Place last_end_;
  Game game_;
  std::size_t header_line_ = 0;
  std::size_t promised_cards_ = 0;
  std::optional<InputFault> title_fault_;
  std::optional<InputFault> doubt_;
  std::optional<InputFault> card_as_name_;
  std::size_t seat_of_card_as_name_ = 0;
};

}  // namespace

void LoadedGame::require_playable(const GameOutcome& outcome) const {
  if (outcome.ending == GameEnding::DeckRanOut || outcome.ending == GameEnding::Overflow) {
    throw InputError(file, {deck_end, unplayable(outcome, game.deal)});
  }
}

LoadedGame read_game(ByteSource source, std::string_view file) {
  try {
    return Reader(std::move(source)).read(file);
  } catch (const InputFault& fault) {
    throw InputError(file, fault);
  }
}

}  // namespace cirno
