#include "p7506/survey/record.h"

#include <utility>

#include "base/lines.h"
#include "p7506/diagnose/wrong_line.h"
#include "p7506/formats/log_parser.h"

namespace cirno {
namespace {

Aspect aspect_of(const WrongLine& wrong) {
  if (!wrong.move || !wrong.actual) return Aspect::Rounds;
  const ParsedLine said = parse_log_line(*wrong.actual);
  if (said.kind == ParsedLine::Kind::Round) return Aspect::Rounds;
  switch (wrong.clause) {
    case Clause::Format: return Aspect::Garbled;
    case Clause::CardEffect: return Aspect::Effect;
    case Clause::RoundStart:
    case Clause::NextPlayer:
    case Clause::SecondCard: return Aspect::Turn;
    default:
      return said.card != Card::None && !holds(wrong.move->hand, said.card) ? Aspect::Hand
                                                                            : Aspect::Choice;
  }
}

// Two faults can print the same first wrong line, and part ways within a few more.
bool strays_after_deviation(const Record& record, const RuleVariant& variant) {
  constexpr std::size_t kLinesFollowed = 4;
  LineReader lines(record.moves);
  std::size_t number = 0;
  bool strays = false;
  predict(record.played.game, variant, [&](const LogLine& wanted) {
    const auto line = lines.next();
    if (++number > record.deviation->line && line)
      strays = *line != wanted.text(record.played.game);
    return line && !strays && number < record.deviation->line + kLinesFollowed;
  });
  return strays;
}

}  // namespace

Record::Record(PlayedGame game, Trial judged) : played(std::move(game)), trial(std::move(judged)) {
  right_lines = played.features.size();
  std::string_view output = trial.run.output;
  const bool ended = trial.run.succeeded();
  if (!ended) output = output.substr(0, output.rfind('\n') + 1);
  moves = trial.verdict == Verdict::AC ? output : reworded(output);
  if (trial.verdict == Verdict::AC) return;
  const std::optional<WrongLine> wrong = find_wrong_line(played.game, moves);
  if (wrong) right_lines = wrong->number - 1;
  if (wrong && (ended || wrong->actual))
    deviation = {wrong->number, aspect_of(*wrong), wrong->actual.value_or("")};
  const std::optional<WrongLine> as_written = find_wrong_line(played.game, output);
  if (as_written && as_written->number <= right_lines) misworded_line = as_written->number;
}

std::vector<const Record*> open_deviations(const std::deque<Record>& records,
                                           const Cause* touched_by) {
  std::vector<const Record*> open;
  for (const Record& record : records) {
    if (record.is_open() && (touched_by == nullptr ||
                             touched_by->first_line_in(record.played) <= record.deviation->line))
      open.push_back(&record);
  }
  return open;
}

void Support::add(const Record& record, const RuleVariant& variant, const RuleVariant& going_on) {
  const Departure found = departure(record.played, variant, record.lines_seen() + 1);
  if (found.line == kNone) return;
  if (found.line <= record.right_lines) {
    ++refuted;
  } else if (found.instead) {
    const bool is_predicted = found.instead->text(record.played.game) == record.deviation->text;
    ++(is_predicted ? predicted : otherwise);
    strayed += is_predicted && strays_after_deviation(record, going_on) ? 1 : 0;
  }
}

}  // namespace cirno
