#include "p7506/problem/game_fault.h"

#include "p7506/explain/wrong_line_text.h"
#include "p7506/problem/clues.h"
#include "p7506/rules/rule_names.h"

namespace cirno {

std::optional<Clause> GameFault::clause() const {
  if (misreading) return misreading->parts.front().misreading->clause;
  return wrong_line ? std::optional(wrong_line->clause) : std::nullopt;
}

void GameFault::set_failure(GameFailure found) {
  failure = std::move(found);
  std::string_view output = failure.trial.run.output;
  // After a crash the last line may be cut short, and the rest lost in a buffer.
  if (verdict() != Verdict::WA) output = output.substr(0, output.rfind('\n') + 1);
  wrong_line = find_wrong_line(failure.game, output);
  if (verdict() != Verdict::WA && wrong_line && !wrong_line->actual) wrong_line.reset();
}

Sheet why_wrong(const WrongLine& wrong, const Game& game, bool has_hint, bool saw_game) {
  Sheet why;
  if (!has_hint || (wrong.clause != Clause::Format && saw_game))
    add_deciding_clause(why, wrong, game);
  return why;
}

Fault general_fault(const GameFault& fault, std::span<const GameFault> all,
                    const Subtask& subtask) {
  const auto& [game, trial] = fault.failure;
  Fault general{
      {case_of(game), trial},       {}, fault.checks, fault.diagnosis, fault.shrinking, fault.hints,
      clues_to(fault, all, subtask)};
  Account& account = general.account;
  account.size = tr("n = {}, m = {}, k = {}", "n = {}，m = {}，k = {}", game.deal.players(),
                    game.deal.rounds, game.deal.deck.size());
  if (fault.size) account.limiting_size = id(*fault.size);
  if (const std::optional<WrongLine>& wrong = fault.wrong_line) {
    account.difference = difference_in(game, general.failure.test.expected, *wrong);
    account.rule = id(wrong->clause);
    account.why = why_wrong(*wrong, game, !fault.hints.empty(),
                            trial.run.read_input_file.value_or(trial.run.read_input));
    if (wrong->move) account.explain_options = formatted("--round {}", wrong->move->at.round);
    if (fault.is_reworded)
      account.caveats.push_back(
          tr("(Shown with the format mended.)", "（下面的输出已改成正确的格式。）"));
  }
  if (fault.is_of_forgiving_build)
    account.caveats.push_back(tr("(Seen in a build without -O2, which prints each line at once.)",
                                 "（这是不开 O2、不缓冲输出时的结果。）"));
  return general;
}

}  // namespace cirno
