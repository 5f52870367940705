// A trial is one run of a program on one case, with its verdict.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <string_view>

#include <algorithm>
#include "base/index.h"
#include "base/message.h"
#include "judge/executor.h"

namespace cirno {

enum class Verdict : std::uint8_t { AC, WA, RE, TLE, MLE, OLE, CE };

constexpr std::string_view name(Verdict verdict) {
  return std::array<std::string_view, 7>{
      "AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"}[index(verdict)];
}

// This says what the judge allows for one case.
struct JudgeLimits {
  std::chrono::milliseconds cpu_time{1000};
  std::size_t memory_mib = 256;
  std::size_t spare_output_bytes = 1 << 20;  // room for debug lines, beyond a few times the answer

  // This limit stops a program that sleeps or waits.
  std::chrono::milliseconds wall_time() const { return 2 * cpu_time + std::chrono::seconds(1); }
  bool operator==(const JudgeLimits&) const = default;
};

// This says where a case came from.
enum class Origin : std::uint8_t { Generated, Given, Exam };

struct Case {
  std::string input;
  std::string expected;
  Origin origin = Origin::Generated;
  std::string file{};      // that it was read from, if any
  std::uint64_t seed = 0;  // that the user's generator made it from, if it did

  // A large case is too slow to be run a thousand times, or to be waited for again and again.
  bool is_large() const { return input.size() > 16 << 10 || expected.size() > 256 << 10; }
  std::size_t lines() const { return std::count(expected.begin(), expected.end(), '\n'); }
};

// A source makes its case when asked, so that thousands of large ones need not be in memory. It may
// be called from any thread.
using CaseSource = std::function<Case()>;

// An opinion is what a comparer has to say beyond right or wrong.
struct Opinion {
  Message remark{};
  double share = 0;      // of the case's points, for an output that is partly right
  bool is_void = false;  // the comparer itself failed, so the trial is no verdict on the program
};

// This is thrown where a void opinion would have to stand as a verdict.
struct CannotJudge : Error {
  using Error::Error;
};

// A comparer decides whether an output is right. This one compares lines, as Luogu does.
class Comparer {
 public:
  virtual ~Comparer() = default;

  struct Result {
    std::size_t wrong_line = 0;  // 0 for a right output
    Opinion opinion{};
  };
  // It may be called from any thread.
  virtual Result compare(const Case& test, const RunResult& run) const;
};

struct Trial {
  Verdict verdict = Verdict::AC;
  RunResult run{};
  std::size_t wrong_line = 0;  // 0 if none
  Opinion opinion{};
};

struct Failure {
  Case test;
  Trial trial;
};

Trial judged(RunResult run, const Case& test, const Comparer& comparer);

}  // namespace cirno
