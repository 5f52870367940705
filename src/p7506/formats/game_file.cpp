#include "p7506/formats/game_file.h"

#include "base/formatted.h"
#include "p7506/rules/card_names.h"

namespace cirno {

std::string input_text(const Game& game) {
  const Deal& deal = game.deal;
  std::string text = formatted("{} {} {}\n", deal.players(), deal.rounds, deal.deck.size());
  for (Seat seat = 0; seat < deal.players(); ++seat) {
    text += game.names[seat] + ' ' + list_cards(deal.hands[seat]) + '\n';
  }
  return text.append(list_cards(deal.deck)).append("\n");
}

}  // namespace cirno
