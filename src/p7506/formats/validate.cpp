#include "p7506/formats/validate.h"

#include <algorithm>
#include <vector>

#include "base/encoding.h"
#include "base/numbers.h"
#include "base/printable.h"
#include "base/ranges.h"
#include "p7506/rules/card_names.h"

namespace cirno {
namespace {

// The largest valid game, without trailing blanks, is about 2 MiB.
constexpr std::size_t kLargestFile = std::size_t{16} << 20;
constexpr std::string_view kBlanks = " \t";

class Validator {
 public:
  Validator(std::string_view text, const Subtask& subtask) : text_(text), subtask_(subtask) {}

  void run() {
    check_encoding();
    const std::size_t players = number("n", subtask_.most_players);
    space(tr("m", "m"));
    deal_.rounds = number("m", kMostRounds);
    space(tr("k", "k"));
    const std::size_t cards = number("k", kMostCards);
    line_end(tr("'n m k'", "'n m k'"));
    while (deal_.hands.size() < players) player();
    deck(cards);
    at_ = std::min(text_.find_first_not_of(" \t\n", at_), text_.size());
    reject_cr();
    if (at_ < text_.size()) {
      fail(at_, tr("'{}' follows the deck, which ends the file",
                   "牌堆之后不应再有内容，却出现了 '{}'", excerpt(next_word())));
    }
    if (text_.size() > kLargestFile) {
      fail(at_, tr("the file is past the limit of {} MiB", "文件超过了 {} MiB 的上限",
                   kLargestFile >> 20));
    }
    play_through();
  }

 private:
  // All that comes before a fault is ASCII, so a byte is a column.
  [[noreturn]] void fail(std::size_t offset, Message what) const {
    const std::string_view before = text_.substr(0, offset);
    const std::size_t lines = std::count(before.begin(), before.end(), '\n');
    throw InputFault{{lines + 1, offset - (before.rfind('\n') + 1) + 1}, std::move(what)};
  }

  void check_encoding() const {
    if (text_.empty())
      fail(0, tr("the file is empty; it starts with 'n m k'", "文件是空的；第一行应当是 'n m k'"));
    if (is_utf16(text_)) {
      fail(0, tr("the file is UTF-16; save it as ASCII or UTF-8",
                 "文件是 UTF-16 编码；请另存为 ASCII 或 UTF-8"));
    }
    if (text_.starts_with(kUtf8Bom)) {
      fail(0, tr("the file starts with a byte order mark; save it without a BOM",
                 "文件以 BOM 开头；请另存为不带 BOM 的格式"));
    }
  }

  void reject_cr() const {
    if (text_.substr(at_).starts_with('\r')) {
      fail(at_, tr("the line ends with CR; test data has LF line ends",
                   "行末有 CR；测试数据应当使用 LF 换行"));
    }
  }

  std::string_view next_word() const {
    const std::string_view rest = text_.substr(at_);
    return rest.substr(0, rest.find_first_of(" \t\r\n"));
  }

  std::string_view word(const Message& expected) {
    const std::string_view word = next_word();
    if (word.empty()) {
      reject_cr();
      const Phrase found = at_ == text_.size()  ? Phrase{"the end of the file", "文件末尾"}
                           : text_[at_] == '\n' ? Phrase{"an empty line", "空行"}
                                                : Phrase{"an extra blank", "多余的空白"};
      fail(at_, tr("expected {}, found {}", "此处应当是 {}，却是{}", expected, found));
    }
    word_start_ = at_;
    at_ += word.size();
    return word;
  }

  bool only_blanks_left_on_line() const {
    const std::size_t next = text_.find_first_not_of(kBlanks, at_);
    return next == text_.npos || text_[next] == '\n' || text_[next] == '\r';
  }

  void space(const Message& next) {
    if (only_blanks_left_on_line()) fail(at_, tr("the line ends before {}", "这一行缺少 {}", next));
    if (text_[at_] != ' ')
      fail(at_, tr("a tab; words are separated by one space",
                   "此处是制表符；各项之间应当用一个空格分隔"));
    ++at_;
  }

  void line_end(const Message& after) {
    at_ = std::min(text_.find_first_not_of(kBlanks, at_), text_.size());
    reject_cr();
    if (at_ == text_.size()) return;
    if (text_[at_] != '\n') {
      fail(at_, tr("'{0}' follows {1}; the line should end there",
                   "{1} 之后应当换行，却出现了 '{0}'", excerpt(next_word()), after));
    }
    ++at_;
  }

  std::size_t number(const char* variable, std::size_t most) {
    const std::string_view text = word({variable, variable});
    const std::size_t value = parse_whole<std::size_t>(text).value_or(0);
    if (value < 1 || value > most) {
      const bool of_subtask = most == subtask_.most_players && most != kMostPlayers;
      fail(word_start_, tr("{0} is '{1}'; {2} promises 1 <= {0} <= {3}",
                           "{0} 是 '{1}'；{2}保证 1 <= {0} <= {3}", variable, excerpt(text),
                           of_subtask ? subtask_name() : tr("the problem", "题目"), most));
    }
    if (text[0] == '0')
      fail(word_start_, tr("'{}' has a leading zero; write {}", "'{}' 有前导零；应当写作 {}",
                           excerpt(text), value));
    return value;
  }

  Message subtask_name() const { return tr("subtask {}", "子任务 {} ", subtask_.number); }

  Card card(const Message& expected) {
    const std::string_view text = word(expected);
    const std::optional<Card> card = parse_card(text);
    if (!card) fail(word_start_, unknown_card(text));
    if (text != name(*card))
      fail(word_start_, tr("'{}' must be written {}", "'{}' 应当写作 {}", text, name(*card)));
    if (!subtask_.cards.has(*card)) {
      fail(word_start_, tr("{0}; {1} promises no {2}", "出现了 {0}；{1}保证没有 {2}", text,
                           subtask_name(), list_cards(CardSet::all() - subtask_.cards, ", ")));
    }
    card_starts_.push_back(word_start_);
    return *card;
  }

  void player() {
    const std::size_t number = deal_.hands.size() + 1;
    const std::string_view name = word(tr("the name of player {}", "{} 号玩家的名字", number));
    if (name.size() > kLongestName || !all_of(name, is_letter)) {
      fail(word_start_, tr("player {} is named '{}'; a name is 1 to {} ASCII letters",
                           "{} 号玩家的名字是 '{}'；名字应当是 1 到 {} 个英文字母", number,
                           excerpt(name), kLongestName));
    }
    Hand& hand = deal_.hands.emplace_back();
    for (std::size_t place = 0; place < kHandSize; ++place) {
      const Message expected = tr("card {1} of the three that '{0}' holds",
                                  "'{0}' 三张手牌中的第 {1} 张", name, place + 1);
      space(expected);
      hand[place] = card(expected);
    }
    line_end(tr("a hand of three cards", "3 张手牌"));
  }

  void deck(std::size_t cards) {
    const Message expected = tr("a card of the deck", "k 张牌中的一张");
    deal_.deck.push_back(card(expected));
    while (deal_.deck.size() < cards) {
      if (only_blanks_left_on_line()) {
        fail(at_, tr("k is {0}, but the deck's one line ends after {1} card{2}",
                     "k 是 {0}，但牌堆这一行只有 {1} 张牌", cards, deal_.deck.size(),
                     plural(deal_.deck.size())));
      }
      space(expected);
      deal_.deck.push_back(card(expected));
    }
    line_end(tr("the k = {} cards of the deck", "k = {} 张牌", cards));
  }

  void play_through() const {
    // For each place in each hand, which card of the file lies there.
    std::vector<std::size_t> origins(deal_.hands.size() * kHandSize);
    std::size_t next_card = 0;
    for (std::size_t& origin : origins) origin = next_card++;
    const GameOutcome outcome = for_each_move(deal_, [&](const Move& move, std::size_t line) {
      std::size_t* const held = &origins[move.at.seat * kHandSize];
      if (move.p < kLowestP) {
        fail(card_starts_[held[move.choice.place]],
             tr("this {0} takes p to {1} in round {2}, at line {3} of the log; the problem "
                "promises |p| < {4}",
                "这张 {0} 在第 {2} 局（输出的第 {3} 行）使 p 变为 {1}；题目保证 |p| < {4}",
                name(move.card), *move.p, move.at.round, line, 1 - kLowestP));
      }
      for (std::size_t place = 0; place < kHandSize; ++place) {
        if (move.loses() || place == move.choice.place) held[place] = next_card++;
      }
      return true;
    });
    if (outcome.drawn > deal_.deck.size()) {
      fail(card_starts_.back() + name(deal_.deck.back()).size(), unplayable(outcome, deal_));
    }
  }

  std::string_view text_;
  const Subtask& subtask_;
  std::size_t at_ = 0;
  std::size_t word_start_ = 0;
  Deal deal_;
  std::vector<std::size_t> card_starts_;
};

}  // namespace

std::optional<InputFault> validate(const ByteSource& source, const Subtask& subtask) {
  try {
    Validator(read_up_to(source, kLargestFile), subtask).run();
    return std::nullopt;
  } catch (const InputFault& fault) {
    return fault;
  }
}

}  // namespace cirno
