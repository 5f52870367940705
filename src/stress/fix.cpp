#include "stress/fix.h"

#include <algorithm>
#include <set>

#include "base/lines.h"
#include "base/random.h"
#include "base/ranges.h"
#include "stress/stress.h"

namespace cirno {
namespace {

// Each is a compilation and a run. One mends all the faults that it can see, and a first attempt
// hides some behind others twice at most.
constexpr std::size_t kMostCopies = 8;
// Whoever asks for a fix waits longer than for a report.
constexpr std::size_t kBuildsToFix = 10;
constexpr std::chrono::seconds kTimeToFix{60};
// Apart from the streams of a run.
constexpr std::uint64_t kFreshSeedStream = ~std::uint64_t{2};

// Says whether the program of `now` still makes the mistake that `fault` was named for.
bool still_shows(const Fault& fault, const Session& now) {
  constexpr std::size_t kFreshCases = 40;
  if (!fault.clues.cases_showing || now.report.faults.empty()) return false;
  for (const Fault& other : now.report.faults) {
    if (other.diagnosis.confirmed() && other.diagnosis.ids() == fault.diagnosis.ids()) return true;
  }
  Tester tester = now.tester({2 * Budget::kRunsPerTimeout, std::chrono::seconds(30)});
  for (const Case& test : fault.clues.cases_showing(kFreshCases, now.options.seed)) {
    const std::optional<Trial> trial = tester.test_one(test);
    if (trial && fault.clues.shows(test, *trial)) return true;
  }
  return false;
}

class Fixer {
 public:
  Fixer(const Problem& problem, Compiler& compiler, StressOptions options,
        const ProgressSink& progress)
      : problem_(problem),
        compiler_(compiler),
        options_(std::move(options)),
        progress_(progress),
        seeds_(options_.seed, kFreshSeedStream) {}

  FixReport run() {
    result_.seed = options_.seed;
    result_.last = std::move(test(compiler_)->report);
    result_.original = result_.last.build.program;
    if (!result_.last.faults.empty()) result_.first = result_.last.faults.front().location;
    try {
      while (!result_.interrupted && !passes() && (try_next_mends() || take_back_doubts())) {
      }
    } catch (const Interrupted&) {
      result_.interrupted = true;
    } catch (const CannotConfine& error) {
      result_.shortfall = Shortfall::of(error);
    }
    if (!passes()) take_back_doubts();
    if (result_.interrupted) result_.shortfall = Shortfall::interrupted();
    using Outcome = FixReport::Outcome;
    result_.outcome = result_.patch.empty() ? (passes() ? Outcome::RightAsItIs : Outcome::NotFound)
                                            : (passes() ? Outcome::Fixed : Outcome::Partial);
    return std::move(result_);
  }

 private:
  struct Choice {
    Fault fault;
    Mend mend;  // of the source as it is now
  };

  // An edit that leaves its fault on other cases is the first of two, or else is nonsense. Only a
  // copy that passes can tell, so the result from before such an edit is kept.
  struct Doubts {
    Patch patch;
    std::vector<MendedFault> mended;
    Report last;
    std::vector<Patch> edits;
  };

  bool take_back_doubts() {
    if (!doubts_) return false;
    result_.patch = std::move(doubts_->patch);
    result_.mended = std::move(doubts_->mended);
    result_.last = std::move(doubts_->last);
    for (const Patch& edit : doubts_->edits) refuted_.insert(patched(source(), edit));
    doubts_.reset();
    return true;
  }

  void doubt_where_due(const std::vector<Choice>& choices, const Session& now) {
    if (doubts_) return;
    std::vector<Patch> edits;
    for (const Choice& choice : choices) {
      // Its other edits rank lower still.
      if (!still_shows(choice.fault, now)) continue;
      for (const Mend& mend : choice.fault.location.mends) edits.push_back(mend.patch);
    }
    if (!edits.empty()) doubts_ = {result_.patch, result_.mended, result_.last, std::move(edits)};
  }

  bool passes() const {
    return result_.last.verdict() == Verdict::AC && result_.last.sanitizers_objection() == nullptr;
  }
  const std::string& source() const { return result_.last.build.program.bytes; }

  std::unique_ptr<Session> test(Compiler& compiler) {
    const ProgressSink tell = [this](Progress progress) {
      progress.copy = copy_;
      if (progress_) progress_(progress);
    };
    tell({Progress::Stage::Compiling});
    auto session = std::make_unique<Session>(problem_, compiler, compiler.build(), options_, tell);
    const Report& report = session->report;
    if (session->program) test_and_examine(*session);
    if (!report.faults.empty()) locate(*session);
    for (const Fault& fault : report.faults) {
      // A search for chains that failed would go much the same way in the next copy.
      const std::vector<Mend>& mends = fault.location.mends;
      if (fault.location.links_tried > 0 && (mends.empty() || !mends.front().mends_all))
        options_.edit_allowance.links = 0;
    }
    result_.interrupted = report.interrupted;
    for (const Fault& fault : report.faults) result_.edits_tried += fault.location.edits_tried;
    return session;
  }

  // For a program that passes by luck, a larger array is the first guess, and the next copy
  // decides.
  std::vector<Fault> faults_to_mend() {
    const Report& last = result_.last;
    if (last.sanitizers_objection() == nullptr) return last.faults;
    Fault fault = *last.sanitizers_objection();
    std::vector<Mend>& mends = fault.location.mends;
    mends = likely_mends(last.build.program, {fault.failure, fault.checks, fault.clues},
                         last.build.warnings, problem_.vocabulary());
    if (!all_of(mends, [&](const Mend& mend) { return is_refuted(mend); })) return {fault};
    const auto [known, is_new] = sought_with_sanitizers_.try_emplace(source());
    if (is_new) {
      known->second = locate_with_sanitizers(problem_, compiler_, last, options_, progress_);
      result_.edits_tried += known->second.edits_tried;
      std::erase_if(known->second.mends, [](const Mend& mend) { return !mend.mends_all; });
    }
    fault.location = known->second;
    return {fault};
  }

  bool is_refuted(const Mend& mend) const {
    return refuted_.contains(patched(source(), mend.patch));
  }

  std::vector<Choice> choose() {
    std::vector<Choice> choices;
    for (const Fault& fault : faults_to_mend()) {
      // A copy would pass without being right.
      const std::optional<Shortfall>& shortfall = fault.location.shortfall;
      if (shortfall && shortfall->id == Shortfall::kHiddenByConfinement) return {};
      const std::vector<Mend>& mends = fault.location.mends;
      const auto* const best =
          first_where(mends, [&](const Mend& mend) { return !is_refuted(mend); });
      // Two faults on one spot may be one fault, so the second waits for the next copy.
      if (best != nullptr && none_of(choices, [&](const Choice& other) {
            return touch(other.mend.patch, best->patch);
          }))
        choices.push_back({fault, *best});
    }
    // Beside other faults, many a wrong edit helps one that is not understood. So it waits.
    const auto is_obscure = [](const Choice& choice) { return !choice.fault.is_understood(); };
    if (!all_of(choices, is_obscure)) std::erase_if(choices, is_obscure);
    return choices;
  }

  // Whether the edits made a case fail that passed before.
  bool broke_a_case(const Report& now) const {
    const std::unique_ptr<Compiler> compiler =
        now.faults.empty() ? nullptr : compiler_.for_source(source(), false);
    const std::unique_ptr<Executor> before = compiler ? compiler->build().program : nullptr;
    return before && any_of(now.faults, [&](const Fault& fault) {
             return fault.checks.is_steady() && !fault.may_be_overrun() &&
                    Tester(*before, problem_, options_.limits)
                            .test_one(fault.failure.test)
                            .value()
                            .verdict == Verdict::AC;
           });
  }

  static bool is_unchanged(const Choice& choice, Mending mending, const Report& now) {
    const Fault* const objection = now.sanitizers_objection();
    if (choice.fault.verdict() != Verdict::AC) return mending == Mending::Unchanged;
    return objection != nullptr &&
           objection->checks.sanitizer->what == choice.fault.checks.sanitizer->what;
  }

  // Returns whether there was anything to try.
  bool try_next_mends() {
    std::vector<Choice> choices = choose();
    if (choices.empty()) return false;
    if (copy_ == kMostCopies) {
      result_.shortfall = {"copy-limit", tr("it reached the limit of {} edited copies",
                                            "已达到 {} 份修改副本的上限", kMostCopies)};
      return false;
    }
    if (one_at_a_time_) choices.erase(choices.begin() + 1, choices.end());
    Patch all;
    options_.earlier.clear();
    for (const Choice& choice : choices) {
      all = together(std::move(all), choice.mend.patch);
      options_.earlier.push_back(choice.fault.failure);
    }

    options_.seed = seeds_.below(1'000'000'000);
    ++copy_;
    const std::unique_ptr<Compiler> compiler = compiler_.for_source(patched(source(), all), true);
    const std::unique_ptr<Session> tested = test(*compiler);
    Report& now = tested->report;
    if (result_.interrupted) return false;

    bool has_failed = false;
    for (std::size_t i = 0; now.verdict() != Verdict::CE && i < choices.size(); ++i) {
      if (!is_unchanged(choices[i], now.earlier[i], now)) continue;
      refuted_.insert(patched(source(), choices[i].mend.patch));
      has_failed = true;
    }
    if (!has_failed && (now.verdict() == Verdict::CE || broke_a_case(now))) {
      if (choices.size() == 1) refuted_.insert(patched(source(), choices.front().mend.patch));
      one_at_a_time_ = true;
      return true;
    }
    if (has_failed) return true;
    doubt_where_due(choices, *tested);
    accept(std::move(choices), all, std::move(now));
    return true;
  }

  void accept(std::vector<Choice> choices, const Patch& all, Report now) {
    const std::string& original = result_.original.bytes;
    for (Choice& choice : choices) {
      std::set<std::size_t> lines;
      for (const Replacement& one : choice.mend.patch)
        lines.insert(line_at(original, offset_before(result_.patch, one.offset)));
      std::set<std::size_t> rivals;
      for (const Mend& other : choice.fault.location.mends) {
        const std::size_t line =
            line_at(original, offset_before(result_.patch, other.patch.front().offset));
        if (other.mends_all && other.kind != Edit::Kind::Several &&
            other.patch != choice.mend.patch && !problem_.facts().has_fresh_cases)
          rivals.insert(line);
      }
      result_.mended.push_back({std::move(choice.fault),
                                choice.mend.kind,
                                {lines.begin(), lines.end()},
                                {rivals.begin(), rivals.end()}});
    }
    result_.patch = combined(original, std::move(result_.patch), all);
    result_.last = std::move(now);
    one_at_a_time_ = false;
  }

  const Problem& problem_;
  Compiler& compiler_;
  StressOptions options_;
  const ProgressSink& progress_;
  Random seeds_;
  std::size_t copy_ = 0;

  bool one_at_a_time_ = false;                              // after edits that failed together
  std::set<std::string> refuted_;                           // sources
  std::map<std::string, Location> sought_with_sanitizers_;  // by source
  std::optional<Doubts> doubts_;
  FixReport result_;
};

}  // namespace

FixReport fix(const Problem& problem, Compiler& compiler, StressOptions options,
              const ProgressSink& progress) {
  options.quick = false;
  options.edit_allowance.builds = kBuildsToFix;
  options.edit_allowance.backstop = kTimeToFix;
  // With a fixed set of tests, it matters whether other edits pass too.
  options.edit_allowance.one_mend_is_enough = problem.facts().has_fresh_cases;
  options.tests = std::max(options.tests, StressOptions::kUsualTests + options.given.size());
  return Fixer(problem, compiler, std::move(options), progress).run();
}

}  // namespace cirno
