#include "p7506/generate/names.h"

#include <array>
#include <string_view>

#include "base/precondition.h"
#include "p7506/rules/promises.h"

namespace cirno {
namespace {

constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

constexpr std::array<std::string_view, kMostPlayers> kFriends = {
    "Cirno",  "Reimu",  "Marisa", "Rumia",  "Sakuya", "Youmu",  "Alice",  "Chen",
    "Ran",    "Yukari", "Suika",  "Mystia", "Keine",  "Tewi",   "Reisen", "Eirin",
    "Kaguya", "Mokou",  "Aya",    "Yuuka",  "Nitori", "Sanae",  "Kanako", "Suwako",
    "Tenshi", "Satori", "Koishi", "Kogasa", "Letty",  "Meiling"};

constexpr std::array<std::string_view, 10> kTraps = {"PASS", "TURN", "DOUBLE", "A",    "D",
                                                     "E",    "pass", "Round",  "used", "lost"};

std::string random_name(std::size_t size, Random& random) {
  std::string name(size, ' ');
  for (char& letter : name) letter = random.pick(kAlphabet);
  return name;
}

}  // namespace

std::vector<std::string> plain_names(Seat players) {
  precondition(players <= kMostPlayers, "names are for a valid game");
  return {kFriends.begin(), kFriends.begin() + players};
}

std::vector<std::string> make_names(Naming naming, Seat players, Random& random) {
  std::vector<std::string> names = plain_names(players);
  for (Seat seat = 0; seat < players; ++seat) {
    switch (naming) {
      case Naming::Letters: names[seat] = kAlphabet[seat]; break;
      case Naming::Friendly: break;
      case Naming::Any: names[seat] = random_name(random.between(1, kLongestName), random); break;
      case Naming::Longest: names[seat] = random_name(kLongestName, random); break;
      case Naming::Tricky: names[seat] = kTraps[random.below(seat == 1 ? 3 : kTraps.size())]; break;
    }
  }
  if (naming == Naming::Tricky && players > 2) names.back() = names.front();
  return names;
}

}  // namespace cirno
