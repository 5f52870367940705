#include "p7506/explain/lesson_text.h"

#include "p7506/explain/clauses.h"
#include "p7506/explain/explain.h"
#include "p7506/rules/rule_names.h"
#include "report/fault_text.h"
#include "report/side_by_side.h"

namespace cirno {

std::string lesson_text(const Lesson& lesson, const TextStyle& style) {
  TerminalText out(style);
  const Clause clause = lesson.mistake.misreading->clause;
  out.say(tr("[{}] {}", "[{}] {}", id(clause), statement(clause)));
  out.gap();
  out.game(lesson.game);
  out.gap();
  if (!add_side_by_side(out, lesson.game, lesson.wrong_log, lesson.wrong_line.number,
                        {"with the mistake", "写错时"}))
    out.wrong_line(lesson.wrong_line);
  out.gap();
  if (const auto& move = lesson.wrong_line.move; move && lesson.wrong_line.clause == move->clause())
    out.add(explain_choice(*move, lesson.game.names[move->at.seat], style.language));
  out.gap();
  add_misreading(out, lesson.mistake);
  return std::move(out).take();
}

}  // namespace cirno
