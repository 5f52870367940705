#include "p7506/explain/lesson.h"

#include "base/ranges.h"
#include "base/strings.h"
#include "p7506/diagnose/model_tester.h"
#include "p7506/explain/clauses.h"
#include "p7506/explain/explain.h"
#include "p7506/explain/wrong_line_text.h"
#include "p7506/formats/log.h"
#include "p7506/generate/schedule.h"
#include "p7506/rules/rule_names.h"
#include "p7506/shrink/shrink.h"

namespace cirno {
namespace {

// Everyone gets the same game: the best of those that the first few seeds lead to.
constexpr std::uint64_t kSeedsTried = 3;
constexpr std::size_t kCandidatesAtATime = 300;

GameFailure small_failure(ModelTester& model, std::uint64_t seed) {
  const Schedule schedule(seed, kWholeProblem);
  GameFailure failure;
  for (std::size_t number = 0; failure.trial.verdict == Verdict::AC; ++number) {
    failure.game = schedule.game(number);
    failure.trial = model.test_one(failure.game).value();
  }
  Random random(seed);
  return drop_spare_cards(
      shrink(failure, any_wrong_answer, {model, kWholeProblem, random, kCandidatesAtATime}), model);
}

}  // namespace

void add_lesson(Sheet& out, const Lesson& lesson) {
  const auto& [mistake, game, wrong] = lesson;
  const Clause clause = mistake.misreading->clause;
  out.say(tr("[{}] {}", "[{}] {}", id(clause), statement(clause)));
  out.gap();
  out.input(input_text(game));
  out.gap();
  part::Difference difference = difference_in(game, log_text(game), wrong);
  difference.whose = {"with the mistake", "写错时"};
  out.add(std::move(difference));
  out.gap();
  if (wrong.move && wrong.clause == wrong.move->clause())
    add_choice(out, *wrong.move, game.names[wrong.move->at.seat]);
  out.gap();
  add_mistake(out, Hypothesis{{mistake}, {}}.diagnosis(0).mistakes.front());
}

std::optional<Lesson> lesson_on(std::string_view wanted) {
  const auto* const found = first_where(misreadings(), [&](const Misreading& misreading) {
    return misreading.id == wanted || id(misreading.clause) == wanted;
  });
  if (found == nullptr) return std::nullopt;
  // `format` plays by the rules, so it borrows any short game.
  const bool is_format = found == &format_misreading();
  const Misreading& played = is_format ? misreadings().front() : *found;
  ModelTester model(Hypothesis{{{&played, played.forms.front()}}, {}}.variant());
  GameFailure best = small_failure(model, 0);
  for (std::uint64_t seed = 1; seed < kSeedsTried; ++seed) {
    GameFailure other = small_failure(model, seed);
    if (other.trial.wrong_line < best.trial.wrong_line) best = std::move(other);
  }
  const std::string wrong_log =
      is_format ? replaced(log_text(best.game), ",", ", ") : best.trial.run.output;
  return Lesson{
      {found, found->forms.front()}, best.game, find_wrong_line(best.game, wrong_log).value()};
}

}  // namespace cirno
