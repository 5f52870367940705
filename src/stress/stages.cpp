#include "stress/stages.h"

#include <algorithm>
#include <map>
#include <set>
#include "base/ranges.h"
#include "repair/baselines.h"

namespace cirno {
namespace {

// With so many cases, an edit that only suits the shrunk one falls behind.
constexpr std::size_t kCasesOfANamedFault = 12;

void keeping_what_is_found(Report& report, const std::function<void()>& stage) {
  try {
    if (!report.interrupted) stage();
  } catch (const Interrupted&) {
    if (report.faults.empty()) throw;
    report.interrupted = report.more_may_follow = true;
  }
}

std::vector<Case> cases_for_edits(Session& session) {
  std::vector<Case> cases;
  const auto add = [&](Case test) {
    if (!test.is_large()) cases.push_back(std::move(test));
  };
  for (const CaseSource& source : session.options.given) add(source());
  for (const Failure& failure : session.options.earlier) add(failure.test);
  for (const CaseSource& source : session.series->sample(Series::Purpose::Edits)) add(source());
  return cases;
}

// A fault that is not understood, and is mended on the same line as one that is, is a sign of that
// one.
bool is_sign_of(const Fault& sign, const Fault& fault) {
  const auto mended_line = [](const Location& location) {
    return location.mends.empty() || location.leads.empty() ? 0
                                                            : location.leads.front().where.number;
  };
  return !sign.is_understood() && fault.is_understood() && mended_line(sign.location) != 0 &&
         mended_line(sign.location) == mended_line(fault.location);
}

// Each fault without an edit counts with its best line, or the only one with its best two.
void note_shared_blocks(Report& report) {
  const ProgramFacts& program = report.build.program;
  std::map<std::size_t, std::vector<Location*>> by_block;
  for (Fault& fault : report.faults) {
    Location& location = fault.location;
    const std::size_t count =
        std::min<std::size_t>(location.leads.size(), report.faults.size() == 1 ? 2 : 1);
    const bool was_searched = !location.shortfall ||
                              location.shortfall->id == Shortfall::kChainLimit ||
                              location.shortfall->id == Shortfall::kEditLimit;
    for (std::size_t i = 0; i < count && location.mends.empty() && was_searched; ++i) {
      if (const auto line =
              block_around(program.live_code, program.kind, location.leads[i].where.number))
        by_block[*line].push_back(&location);
    }
  }
  for (const auto& [line, locations] : by_block) {
    if (locations.size() > 1) locations.front()->block = source_line(program.source, line);
  }
}

void search_for_lines(Session& session) {
  Report& report = session.report;
  const StressOptions& options = session.options;
  Progress told{
      .stage = Progress::Stage::Locating, .total = options.edit_allowance.edits, .fault = 1};
  const auto tell_of_report = [&] {
    Progress with_report = told;
    with_report.report = &report;
    session.tell(with_report);
  };
  const auto tell = [&](std::size_t symptom, std::size_t edits_tried) {
    told.fault = symptom + 1;
    told.done = edits_tried;
    session.tell(told);
  };
  tell_of_report();

  std::vector<Symptom> symptoms;
  for (const Fault& fault : report.faults) {
    Symptom& symptom = symptoms.emplace_back(
        Symptom{fault.failure, fault.checks, fault.clues, {}, fault.is_understood()});
    if (fault.clues.cases_showing)
      symptom.more_cases = fault.clues.cases_showing(kCasesOfANamedFault, options.seed);
  }
  std::set<std::size_t, std::greater<>> repeats;
  std::vector<Case> cases = cases_for_edits(session);
  Vocabulary vocabulary = session.problem.vocabulary();
  if (vocabulary.is_learnt())
    vocabulary.learn_from(cases_for(symptoms.front(), symptoms, cases),
                          report.build.program.encoding == SourceEncoding::Utf8);
  locate(
      symptoms,
      {session.compiler, session.program.get(), report.build.program, report.build.warnings,
       session.problem, vocabulary, std::move(cases), options.limits, options.edit_allowance, tell},
      [&](std::size_t number, Location location) {
        repeats.insert(location.same_as.begin(), location.same_as.end());
        report.faults[number].location = std::move(location);
        tell_of_report();
      });
  for (std::size_t number = 1; number < report.faults.size(); ++number) {
    for (const Fault& other : report.faults) {
      if (is_sign_of(report.faults[number], other)) repeats.insert(number);
    }
  }
  for (const std::size_t number : repeats) report.faults.erase(report.faults.begin() + number);
  note_shared_blocks(report);
}

}  // namespace

Retry retry(Session& session, std::span<const Failure> earlier) {
  Retry found;
  for (const auto& [test, before] : earlier) {
    Trial now = session.tester().test_one(test).value();
    const bool is_same = now.verdict == before.verdict && now.wrong_line == before.wrong_line;
    found.mendings.push_back(now.verdict == Verdict::AC ? Mending::Mended
                             : is_same                  ? Mending::Unchanged
                                                        : Mending::FailsOtherwise);
    if (now.verdict != Verdict::AC && !found.failure) found.failure = {test, std::move(now)};
  }
  return found;
}

Tester::Found hunt(Session& session, std::size_t tests) {
  std::vector<CaseSource> cases = session.options.given;
  const std::size_t total = std::max(tests, cases.size());
  Tester::Found found;
  const auto fails = [&](const Case& test, const Trial& trial) {
    if (trial.verdict == Verdict::AC) session.series->note_pass(test);
    return trial.verdict != Verdict::AC;
  };
  const auto tell = [&](std::size_t done) {
    session.tell({Progress::Stage::Testing, found.count + done, total});
  };
  do {
    auto [count, failure] = session.tester().find(cases, fails, tell);
    found = {found.count + count, std::move(failure)};
    cases = found.failure || found.count == total ? std::vector<CaseSource>()
                                                  : session.series->next(total - found.count);
  } while (!cases.empty());
  return found;
}

std::optional<Failure> score(Session& session) {
  Report& report = session.report;
  Marking marking;
  keeping_what_is_found(report, [&] {
    session.tell(
        {.stage = Progress::Stage::Scoring, .report = report.faults.empty() ? nullptr : &report});
    Exam exam = session.problem.exam(session.options.seed);
    for (ExamSubtask& subtask : exam.subtasks) {
      for (ExamCase& test : subtask.cases)
        test.limits = report.plan.problem.has_own_tests ? test.limits : session.options.limits;
    }
    marking = mark(session.program.get(), session.problem, exam, {.is_for_the_record = false});
    if (!exam.subtasks.empty()) report.marks = std::move(marking.marks);
  });
  if (marking.smallest_failure && report.faults.empty()) session.use_limits(marking.its_limits);
  return std::move(marking.smallest_failure);
}

void examine(Session& session, Failure failure) {
  const std::optional<std::string> original =
      failure.test.seed != 0 ? std::optional(failure.test.input) : std::nullopt;
  session.report.faults = {session.problem.describe(std::move(failure))};
  keeping_what_is_found(session.report, [&] { session.problem.examine(session); });
  session.report.faults.front().account.original_input = original;
  if (session.report.build.program.kind != ProgramKind::Python) return;
  session.report.diagnosis.word_for_python();
  for (Fault& fault : session.report.faults) fault.diagnosis.word_for_python();
}

void locate(Session& session) {
  Report& report = session.report;
  if (says_input_is_unused(report.faults.front().hints)) {
    report.faults.front().location = {
        .is_final = true,
        .shortfall = {{"input-not-used", tr("the program does not use the input that it is given",
                                            "程序并没有使用给它的输入")}}};
    return;
  }
  keeping_what_is_found(report, [&] { search_for_lines(session); });
  for (Fault& fault : report.faults) {
    if (!std::exchange(fault.location.is_final, true))
      fault.location.shortfall = Shortfall::interrupted();
  }
  // Once an edit is known for each fault, what the compiler only guesses is beside the point.
  const auto is_explained = [](const Fault& fault) {
    return fault.checks.is_steady() && !fault.location.mends.empty();
  };
  if (all_of(report.faults, is_explained)) report.build.drop_guesses();
}

}  // namespace cirno
