// Moves are matched without their layout, so that a slip in the format does not hide a second
// misreading.
#include "p7506/diagnose/fit.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/precondition.h"
#include "base/ranges.h"
#include "judge/compare.h"
#include "p7506/diagnose/prediction.h"

namespace cirno {
namespace {

// In predicted lines: about a second.
constexpr std::size_t kWorkLimit = 12'000'000;
// More than this fit only where the evidence says next to nothing.
constexpr std::size_t kMostHypotheses = 400;

// Spelling a line out and comparing it costs as much as playing ten, or one for so many bytes.
constexpr std::size_t kBytesPerWork = 4;
// As many as a valid game has.
constexpr std::size_t kMostKnownLines = kMostCards + kMostRounds;

struct Match {
  bool fits;
  std::size_t lines;  // that agree, from the first
  std::size_t work;
};

// A line that the output is known to have in its place.
struct Known {
  LogLine line;
  std::size_t bytes;
};

// While the variant agrees with `known`, no line has to be spelled out. `found` gets the others.
Match match_moves(const RuleVariant& variant, const Observation& observation,
                  std::span<const Known> known = {}, std::vector<Known>* found = nullptr) {
  std::string_view rest = observation.output.value_or("");
  std::size_t lines = 0;
  std::size_t known_bytes = 0;
  const auto comes_next = [&](const LogLine& line) {
    if (!observation.output) return true;
    if (lines < known.size() && known[lines].line == line) {
      known_bytes += known[lines].bytes;
      rest.remove_prefix(known[lines++].bytes);
      return true;
    }
    known = {};
    const std::size_t before = rest.size();
    if (!take_without_layout(rest, without_layout(line.text(observation.game)))) return false;
    ++lines;
    if (found != nullptr && found->size() < kMostKnownLines)
      found->push_back({line, before - rest.size()});
    return true;
  };
  const PredictionEnd end = predict(observation.game, variant, comes_next);
  const bool may_end = end == PredictionEnd::Whole || observation.is_cut;
  if (may_end) skip_layout(rest);
  const bool whole = may_end && observation.output && rest.empty();
  const std::size_t spelled_bytes =
      observation.output.value_or("").size() - rest.size() - known_bytes;
  return {whole || end == PredictionEnd::Partial, lines, 1 + lines + spelled_bytes / kBytesPerWork};
}

// Given that the moves match. An invisible character is no misreading, and has a hint of its own.
bool misformatted(const RuleVariant& variant, const Observation& observation) {
  if (!observation.output) return false;
  LineReader lines(*observation.output);
  const auto comes_next = [&](const LogLine& line) {
    if (observation.is_cut && lines.at_end()) return true;
    const std::string wanted = line.text(observation.game);
    const std::string_view given = lines.next().value_or("");
    return given == wanted || without_invisible(given.substr(0, 4 * wanted.size())) == wanted;
  };
  return predict(observation.game, variant, comes_next) == PredictionEnd::Stopped;
}

class Fitter {
 public:
  explicit Fitter(std::span<const Observation> evidence) {
    for (const Observation& observation : evidence) {
      std::vector<Known> right;
      right.reserve(std::min(observation.game.deal.deck.size(), kMostKnownLines));
      const Match match = match_moves({}, observation, {}, &right);
      clues_.push_back(
          {&observation, !match.fits && observation.output, match.lines, std::move(right)});
    }
    // A false hypothesis falls soonest on a game that goes wrong early.
    stable_sort_by(clues_,
                   [](const Clue& clue) { return std::pair(!clue.wrong, clue.right_lines); });
  }

  Fit run() && {
    search();
    return {std::move(found_), work_ <= kWorkLimit};
  }

 private:
  using Part = Hypothesis::Part;

  void search() {
    if (!clues_.front().wrong) {
      consider({}, {});
      return;
    }
    const std::vector<Part> parts = list_parts();
    const std::vector<HandHabits> habits = all_habits();
    // Of a pair, one part accounts for the first wrong line by itself.
    std::vector<std::pair<const Part*, std::size_t>> leads;
    for (const Part& part : parts) {
      for (std::size_t habit = 0; habit < (part.form.by_place ? habits.size() : 1); ++habit) {
        if (consider({&part}, habits[habit])) leads.emplace_back(&part, habit);
      }
    }
    if (moves_explained_) return;
    for (const auto& [lead, own_habit] : leads) {
      for (const Part& part : parts) {
        if (part.misreading == lead->misreading) continue;
        const bool any_habit = part.form.by_place && !lead->form.by_place;
        for (std::size_t habit = 0; habit < (any_habit ? habits.size() : 1); ++habit) {
          consider({lead, &part}, habits[any_habit ? habit : own_habit]);
        }
      }
    }
  }

  struct Clue {
    const Observation* observation;
    bool wrong;
    std::size_t right_lines;  // before the first wrong one
    std::vector<Known> right;
  };

  static std::optional<Move> first_wrong_move(const Clue& clue) {
    std::optional<Move> wrong;
    for_each_move(clue.observation->game.deal, [&](const Move& move, std::size_t line) {
      if (line == clue.right_lines + 1) wrong = move;
      return line <= clue.right_lines;
    });
    return wrong;
  }

  std::vector<Part> list_parts() const {
    std::vector<Part> parts;
    for (const Misreading& misreading : misreadings()) {
      if (&misreading == &format_misreading()) continue;
      for (const MisreadingForm& form : misreading.forms) parts.push_back({&misreading, form});
    }
    std::optional<Score> highest_ignored;
    for (const Clue& clue : clues_) {
      const std::optional<Move> move = clue.wrong ? first_wrong_move(clue) : std::nullopt;
      if (move && is_basic(move->card) && move->p < 0)
        highest_ignored = std::max(highest_ignored, move->p);
    }
    if (highest_ignored) {
      for (MisreadingForm& form : floor_forms(*highest_ignored + 1))
        parts.push_back({&floor_misreading(), std::move(form)});
    }
    // In case the work runs out, those that visibly change the wrong move go first.
    if (const std::optional<Move> move = first_wrong_move(clues_.front())) {
      std::stable_partition(parts.begin(), parts.end(), [&](const Part& part) {
        RuleVariant variant;
        part.form.bend(variant);
        return part.misreading->forms.size() <= kHandSize ||
               choose(variant, move->at, move->hand).place != move->choice.place;
      });
    }
    return parts;
  }

  // Returns whether the hypothesis gets past the first wrong line of the first clue.
  bool consider(std::initializer_list<const Part*> parts, const HandHabits& habits) {
    if (work_ > kWorkLimit || found_.size() == kMostHypotheses) return false;
    RuleVariant variant;
    variant.habits = habits;
    for (const Part* part : parts) part->form.bend(variant);
    const auto match_on = [&](const Clue& clue) {
      const Match match = match_moves(variant, *clue.observation, clue.right);
      work_ += match.work;
      return match;
    };
    // Where only a long game goes wrong, the short ones that go right refute far sooner.
    for (const Clue& clue : clues_) {
      if (clue.right_lines * clues_.size() < clues_.front().right_lines && !match_on(clue).fits)
        return false;
    }
    for (const Clue& clue : clues_) {
      const Match match = match_on(clue);
      if (&clue == &clues_.front() && clue.wrong && match.lines <= clue.right_lines) return false;
      if (!match.fits) return true;
    }
    moves_explained_ = true;
    Hypothesis hypothesis{.parts = {}, .habits = habits};
    for (const Part* part : parts) hypothesis.parts.push_back(*part);
    if (any_of(clues_,
               [&](const Clue& clue) { return misformatted(variant, *clue.observation); })) {
      hypothesis.parts.push_back({&format_misreading(), format_misreading().forms.front()});
    }
    if (!hypothesis.parts.empty() && hypothesis.parts.size() <= 2)
      found_.push_back(std::move(hypothesis));
    return true;
  }

  std::vector<Clue> clues_;
  std::vector<Hypothesis> found_;
  std::size_t work_ = 0;
  bool moves_explained_ = false;
};

}  // namespace

RuleVariant Hypothesis::variant() const {
  RuleVariant variant;
  variant.habits = habits;
  for (const Part& part : parts) part.form.bend(variant);
  return variant;
}

std::vector<std::string_view> Hypothesis::ids() const { return diagnosis(0).ids(); }

Diagnosis Hypothesis::diagnosis(std::size_t fresh_games) const {
  Diagnosis named{.status = Diagnosis::Status::Named, .fresh_cases = fresh_games};
  for (const Misreading& misreading : misreadings()) {
    for (const Part& part : parts) {
      if (part.misreading == &misreading)
        named.mistakes.push_back({misreading.id, part.form.as_if, misreading.advice,
                                  &misreading == &format_misreading(), misreading.python_advice});
    }
  }
  return named;
}

Fit fit(std::span<const Observation> evidence) {
  precondition(!evidence.empty(), "there is evidence to fit");
  return Fitter(evidence).run();
}

Diagnosis diagnose(const Game& game, std::string_view output) {
  // Every round of a whole output ends with a loss, and only the last line of a cut one is broken.
  const std::string loss = loss_line("");
  std::size_t losses = 0;
  std::string_view last;
  for (LineReader lines(output); !lines.at_end();) {
    last = lines.next().value_or("");
    losses += last.ends_with(loss) ? 1 : 0;
  }
  const Observation whole{game, output};
  Fit found = fit({&whole, 1});
  const bool is_broken = !last.empty() && !last.ends_with('.') && !last.ends_with(':');
  const Observation cut{game, is_broken ? output.substr(0, last.data() - output.data()) : output,
                        true};
  if (found.hypotheses.empty() && losses < game.deal.rounds) found = fit({&cut, 1});
  const auto& [fitting, tried_all] = found;
  if (fitting.empty())
    return {tried_all ? Diagnosis::Status::NoneFits : Diagnosis::Status::Undecided};
  Diagnosis likeliest = fitting.front().diagnosis(0);
  std::vector<std::string_view> ids = likeliest.ids();
  for (const Hypothesis& hypothesis : fitting) {
    for (const std::string_view id : hypothesis.ids()) {
      if (!has_item(ids, id)) ids.push_back(id);
    }
  }
  likeliest.rivals.assign(ids.begin() + likeliest.mistakes.size(), ids.end());
  return likeliest;
}

}  // namespace cirno
