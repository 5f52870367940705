#include "p7506/formats/valid_game.h"

#include "base/printable.h"
#include "p7506/formats/scanner.h"
#include "p7506/formats/validate.h"

namespace cirno {
namespace {

// A valid game with any blanks that people use, in UTF-16, is far smaller.
constexpr std::size_t kLargestSpelling = std::size_t{64} << 20;

// Both texts have the same words from their headers on.
Place in_users_text(Place place, std::string_view clean, std::string_view users,
                    Place users_start) {
  Scanner ours(source_of(clean));
  Scanner theirs(source_of(users));
  Word their_word = theirs.next_word().value();
  while (their_word.place < users_start) their_word = theirs.next_word().value();
  Word our_word = ours.next_word().value();
  while (our_word.end < place) {
    std::optional<Word> next = ours.next_word();
    if (!next) break;
    our_word = std::move(*next);
    their_word = theirs.next_word().value();
  }
  return our_word.place < place ? their_word.end : their_word.place;
}

}  // namespace

LoadedGame read_valid_game(const ByteSource& source, std::string_view file) {
  const std::string bytes = read_up_to(source, kLargestSpelling);
  if (bytes.size() > kLargestSpelling) {
    throw Error(tr("'{}' is past the limit of {} MiB; a valid game is far smaller",
                   "'{}' 超过了 {} MiB 的上限；合法的输入远没有这么大", printable(file),
                   kLargestSpelling >> 20));
  }
  LoadedGame loaded = read_game(source_of(bytes), file);
  const std::string clean = input_text(loaded.game);
  if (std::optional<InputFault> fault = validate(source_of(clean))) {
    fault->place = in_users_text(fault->place, clean, bytes, loaded.start);
    throw InputError(file, *fault);
  }
  return loaded;
}

}  // namespace cirno
