// A record holds what a program did on one game: the lines that it got right, and the first that it
// did not.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <string>

#include "p7506/diagnose/game_tester.h"
#include "p7506/survey/cause.h"

namespace cirno {

struct Deviation {
  std::size_t line;
  Aspect aspect;
  std::string text;
};

struct Record {
  // Judges the moves alone: the output is reworded first.
  Record(PlayedGame played, Trial trial);

  PlayedGame played;
  Trial trial;
  std::string moves;  // the output, reworded
  std::size_t right_lines = 0;
  std::optional<Deviation> deviation;  // none if the output was lost in a crash
  std::size_t misworded_line =
      kNone;  // the first line of the log whose move is right and text is not
  std::size_t first_excused = kNone;  // from this line on, a known cause may be at work

  // Returns the lines that are evidence of something not yet known.
  std::size_t lines_seen() const {
    return std::min(right_lines + (deviation ? 1 : 0), first_excused - 1);
  }
  bool is_open() const { return deviation && deviation->line < first_excused; }
  const Features& features_at_deviation() const { return played.features[deviation->line - 1]; }
};

// Returns the records whose deviation is open. With a cause, it returns only those that it touches.
std::vector<const Record*> open_deviations(const std::deque<Record>& records,
                                           const Cause* touched_by = nullptr);

// This says how a variant fares on the lines where it departs from the rules.
struct Support {
  std::size_t predicted = 0;
  std::size_t refuted = 0;  // the program printed the right line
  std::size_t otherwise = 0;
  std::size_t strayed = 0;  // of the predicted, those whose next few lines were not

  // `going_on` plays those next lines, and may have other known faults in it.
  void add(const Record& record, const RuleVariant& variant, const RuleVariant& going_on);
  void add(const Record& record, const RuleVariant& variant) { add(record, variant, variant); }
};

}  // namespace cirno
