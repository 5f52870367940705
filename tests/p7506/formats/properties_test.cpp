#include <cctype>

#include "base/encoding.h"
#include "p7506/formats/log.h"
#include "p7506/formats/read_game.h"
#include "support/arbitrary.h"
#include "support/games.h"

namespace cirno::test {
namespace {

using Texts = std::vector<std::string>;

// The game with its warning, or the error.
std::string reading_of(const ByteSource& source) {
  try {
    const LoadedGame loaded = read_game(source, "game.in");
    return input_text(loaded.game) + loaded.warning.value_or(Message{}).en +
           formatted("{}:{}", loaded.deck_end.line, loaded.deck_end.column);
  } catch (const InputError& error) {
    return error.what();
  }
}

// Long plain stretches, for the fast path, between odd places.
std::string respelled(std::string_view clean) {
  const Texts blanks = {"  ", "\t", "\v", "\f", "\u00A0", "\u3000", " \u200B"};
  const Texts line_ends = {"\n", "\r\n", "\r", " \n", "\n\n", "\r\n \t\r\n  "};
  const int rarity = *rc::gen::element(1, 4, 60);
  const std::size_t deck = clean.rfind('\n', clean.size() - 2);
  std::string text = *rc::gen::element<std::string>("", "\n", "\uFEFF");
  bool in_name = false;
  for (std::size_t at = 0; at + 1 < clean.size(); ++at) {
    const char c = clean[at];
    in_name = c == '\n' ? at < deck : in_name && c != ' ';
    if (c == '\n') {
      text += *rc::gen::elementOf(line_ends);
    } else if (in_name || *between(1, rarity) != rarity) {
      text += c;
    } else if (c == ' ') {
      text += *rc::gen::elementOf(at > deck && *between(0, 1) == 1 ? line_ends : blanks);
    } else {
      text += static_cast<char>(std::tolower(c));
    }
  }
  text += *rc::gen::element<std::string>("", "\n", "  ", "\r\n\x1A");
  switch (*between(0, 3)) {
    case 2: return utf16(text, ByteOrder::Little);
    case 3: return utf16(text, ByteOrder::Big);
    default: return text;
  }
}

RC_GTEST_PROP(Reading, IsTheSameHoweverTheGameIsSpelled, ()) {
  Game game = *any_game();
  game.names[0] += *rc::gen::element<std::string>("", "琪露诺", "à", "\U0001F9CA");
  const LoadedGame loaded = read_game(source_of(respelled(input_text(game))), "game.in");
  RC_ASSERT(loaded.game == game);
  RC_ASSERT(!loaded.warning.has_value());
}

RC_GTEST_PROP(Reading, IsTheSameHoweverTheBytesArrive, ()) {
  std::string text = respelled(input_text(*any_game()));
  for (int faults = *between(0, 2); faults > 0; --faults) {
    text[*between<std::size_t>(0, text.size() - 1)] = static_cast<char>(*between(0, 255));
  }
  const std::size_t chunk = *rc::gen::element(1, 2, 3, 71, 72, 73, 200);
  RC_ASSERT(reading_of(in_chunks(text, chunk)) == reading_of(source_of(text)));
}

RC_GTEST_PROP(Log, IsItsLinesOneByOne, ()) {
  Game game = *any_game();
  game.names[0].resize(*between(1, 40), 'x');
  std::string lines = round_line(1) + '\n';
  for_each_move(game.deal, [&](const Move& move, std::size_t /*line*/) {
    if (lines.ends_with("game.\n")) lines += round_line(move.at.round) + '\n';
    lines += move_line(game.names[move.at.seat], move) + '\n';
    return true;
  });
  RC_ASSERT(log_text(game) == lines);
}

}  // namespace
}  // namespace cirno::test
