// `stress` and `fix` as the page's worker calls them. src/toolchain/worker.ts declares the same
// names.
#include <emscripten/bind.h>

#include "javascript.h"
#include "own_problem.h"
#include "p7506/problem/game_problem.h"
#include "page_compiler.h"
#include "report/text_report.h"
#include "report_view.h"
#include "stress/stress.h"

namespace cirno::web {
namespace {

// The same for everyone, so that a score changes only when the program does.
constexpr std::uint64_t kSeed = 1;
// Each run that is stopped takes a while, and she is waiting for the first fault.
constexpr std::chrono::seconds kTimeToShrink{6};
// The usual slips are among the first few hundred edits.
constexpr std::size_t kFirstBoard = 500;

StressOptions page_options() {
  StressOptions options{.seed = kSeed};
  options.shrinking_budget.backstop = kTimeToShrink;
  // Each build takes long here, and most of that time goes with the size of the source.
  options.sanitizes_a_named_fault = false;
  options.edit_allowance.links = 0;
  options.edit_allowance.first_board = kFirstBoard;
  return options;
}

// Games and edits go by faster than anyone reads.
ProgressSink telling(const val& tell, bool with_reports) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kEvery{100};
  return [=, last = Clock::time_point{}](const Progress& progress) mutable {
    const bool has_report = with_reports && progress.report != nullptr;
    const bool counts = progress.total > 0;
    if (counts && !has_report && Clock::now() - last < kEvery) return;
    last = Clock::now();
    Json news = {{"doing", describe(progress)}};
    if (progress.stage == Progress::Stage::Testing)
      news["part"] = static_cast<double>(progress.done) / static_cast<double>(progress.total);
    if (has_report) news["report"] = report_view(*progress.report);
    tell(to_js(news));
  };
}

// Remembers the failures of her last version, to say which are mended.
class PageSession {
 public:
  explicit PageSession(val clang) : clang_(std::move(clang)) {}

  val test(const val& job, const val& tell) {
    return with_problem(
        job, [&](const Problem& problem, Compiler& compiler, StressOptions options) {
          options.earlier = earlier_;
          const Report report = stress_test(problem, compiler, options, telling(tell, true));
          if (report.verdict() != Verdict::CE) forget();
          for (const Fault& fault : report.faults) earlier_.push_back(fault.failure);
          return to_js({{"report", report_view(report)}});
        });
  }

  val mend(const val& job, const val& tell) const {
    return with_problem(
        job, [&](const Problem& problem, Compiler& compiler, const StressOptions& options) {
          return to_js({{"fix", fix_view(fix(problem, compiler, options, telling(tell, false)))}});
        });
  }

  void forget() { earlier_.clear(); }

 private:
  // `job` is a Job of src/toolchain/jobs.ts.
  val with_problem(const val& job,
                   const std::function<val(const Problem&, Compiler&, StressOptions)>& work) const {
    return or_error([&] {
      PageCompiler compiler(clang_, job["file"].as<std::string>(), job["source"].as<std::string>());
      StressOptions options = page_options();
      if (job["problem"].isUndefined()) return work(GameProblem(), compiler, options);
      const OwnProblem own(clang_, job["problem"]);
      options.tests += own.tests();
      return work(own.problem(), compiler, options);
    });
  }

  val clang_;
  std::vector<Failure> earlier_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(cirno) {
  emscripten::class_<PageSession>("Session")
      .constructor<val>()
      .function("test", &PageSession::test)
      .function("fix", &PageSession::mend)
      .function("forget", &PageSession::forget);
}

}  // namespace cirno::web
