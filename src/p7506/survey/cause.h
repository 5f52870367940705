// A cause is one separate fault, as far as it is understood, and the lines of a log that it can
// touch.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "p7506/diagnose/fit.h"
#include "p7506/diagnose/prediction.h"
#include "p7506/survey/features.h"

namespace cirno {

// This is a game with its right log. Lines count from 1.
struct PlayedGame {
  explicit PlayedGame(Game game);

  Game game;
  std::vector<LogLine> log;
  std::vector<Features> features;
};

struct Departure {
  std::size_t line = kNone;
  std::optional<LogLine> instead{};  // unknown where p would leave the limits

  bool operator==(const Departure&) const = default;
};

// Returns the first line before `end` that the variant would print otherwise.
Departure departure(const PlayedGame& played, const RuleVariant& variant, std::size_t end = kNone);

// This says what is wrong with a line, in the order in which a wrong one is best looked into.
enum class Aspect : std::uint8_t { Rounds, Hand, Turn, Effect, Choice, Garbled };

// A fault shows where a variant departs from the rules, or where a condition holds. The first of
// either is what describes it; later ones were added for its other signs.
struct Cause {
  std::optional<Hypothesis> misreading{};  // of one part
  std::vector<RuleVariant> variants{};
  std::vector<Features> conditions{};
  CardSet misplayed{};                       // cards whose effect is wrong
  std::function<void(RuleVariant&)> bend{};  // makes the first variant of any other
  std::string_view mistake{};  // the forms of one misreading or mistake of design share it
  // A model that holds only in some phases has this one for all of them.
  std::shared_ptr<const Cause> broader{};
  Message what{};  // that it does, for a variant without a name
  Aspect aspect = Aspect::Choice;
  Features envelope{};   // the context that nearly all its wrong lines share
  bool is_sharp = true;  // nearly every line that it can touch is wrong

  static Cause modelled_by(std::function<void(RuleVariant&)> bend);

  bool is_modelled() const { return bend != nullptr; }
  bool is_same_mistake(const Cause& other) const {
    return !mistake.empty() && mistake == other.mistake;
  }
  std::size_t first_line_in(const PlayedGame& played, std::size_t end = kNone) const;

  // Returns the cause without the signs that were added later.
  Cause first_sign() const;
  // Says whether its first sign shows on this line.
  bool touches(const PlayedGame& played, std::size_t line) const;
};

class Causes {
 public:
  Causes() = default;
  explicit Causes(std::vector<Cause> list);

  const std::vector<Cause>& list() const { return list_; }
  const RuleVariant& together() const { return together_; }
  Causes without(std::size_t number) const;

  // Up to this line, the program has no known reason to go wrong.
  std::size_t first_line_in(const PlayedGame& played) const;

 private:
  std::vector<Cause> list_;
  RuleVariant together_;  // two faults can show where neither would alone
};

}  // namespace cirno
