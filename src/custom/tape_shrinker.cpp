#include "custom/tape_shrinker.h"

#include <algorithm>
#include <chrono>
#include <unordered_set>

#include "base/fingerprint.h"
#include "base/random.h"

namespace cirno {
namespace {

// The work is counted in runs of the generator. The clock is for one that is slow to start.
constexpr std::size_t kMostGenerated = 4'000;
constexpr std::chrono::seconds kBackstop{20};
constexpr std::size_t kSeedsWithoutTape = 1'000;
constexpr std::size_t kGroup = 16;
// Only so much of a tape is edited, and only on a short one is each number looked at.
constexpr std::size_t kLongestTape = 4'000;
constexpr std::size_t kShortTape = 80;
constexpr std::size_t kHead = 8;

bool is_smaller(const std::string& a, const std::string& b) {
  return std::forward_as_tuple(items_in(a), a.size(), a) <
         std::forward_as_tuple(items_in(b), b.size(), b);
}

class TapeShrinker {
 public:
  TapeShrinker(Failure failure, const Generator& generator, const Answerer& answerer,
               Tester& program)
      : best_(std::move(failure)),
        generator_(generator),
        answerer_(answerer),
        program_(program),
        random_(best_.test.seed),
        tape_{best_.test.seed} {}

  Shrunk run() && {
    const Generated first = generator_.run({&tape_, 1}).front();
    take_tape(tape_, first.draws);
    most_draws_ = 4 * draws_ + 10'000;
    const std::size_t items = items_in(best_.test.input);
    fewest_items_ = items;
    const bool has_tape = draws_ > 0;
    // A case of an earlier run is shrunk already, and its tape is gone.
    const bool is_its_tape = first.input == best_.test.input;
    if (!has_tape) try_many_seeds();
    for (bool goes_on = has_tape; goes_on && has_budget();) {
      const std::string before = best_.test.input;
      const std::size_t items_before = items_in(before);
      const std::vector<Count> counts = find_counts();
      if (!redraw(counts) && (is_its_tape || has_moved_)) {
        for (const Count& count : counts) delete_items(count);
        if (items_in(best_.test.input) == items_before) lower_numbers();
      }
      goes_on = items_in(best_.test.input) < items_before ||
                best_.test.input.size() + kHead < before.size();
    }
    return {std::move(best_), has_time() && program_.completion() == Completion::Complete, has_tape,
            fewest_items_ == items};
  }

 private:
  // A count is a number on the tape that decides how much more is drawn or printed.
  struct Count {
    std::size_t place;
    std::size_t width;  // the draws that one item takes; 0 if that is not known
  };

  bool has_time() const { return std::chrono::steady_clock::now() < deadline_; }
  bool has_budget() const {
    return generated_ < kMostGenerated && has_time() &&
           program_.completion() == Completion::Complete;
  }

  void take_tape(const Tape& tape, std::size_t draws) {
    tape_ = tape.spelled_out(std::min(draws, kLongestTape));
    draws_ = draws;
  }

  Tape with(std::size_t place, std::uint64_t number) const {
    Tape tape = tape_;
    tape.start[place] = number;
    return tape;
  }

  std::vector<Generated> generate(std::span<const Tape> tapes) {
    generated_ += tapes.size();
    std::vector<Generated> all = generator_.run(tapes, most_draws_);
    for (const Generated& made : all) {
      if (!made.failure) fewest_items_ = std::min(fewest_items_, items_in(made.input));
    }
    return all;
  }

  // The verdict stays, and so does the kind of a crash, so that shrinking cannot slide to another
  // fault.
  bool is_same_failure(const Trial& trial) const {
    return trial.verdict == best_.trial.verdict && trial.run.crash == best_.trial.run.crash &&
           !trial.opinion.is_void;
  }

  enum class Outcome : std::uint8_t { NoneSmaller, NoneFails, Shrunk };

  // Takes the smallest of these inputs that fails in the same way.
  Outcome try_inputs(std::span<const Tape> tapes, const std::vector<Generated>& made) {
    std::vector<std::size_t> order;
    bool any_is_smaller = false;
    for (std::size_t i = 0; i < made.size(); ++i) {
      if (made[i].failure || !is_smaller(made[i].input, best_.test.input)) continue;
      any_is_smaller = true;
      if (tried_.insert(fingerprint(made[i].input)).second) order.push_back(i);
    }
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
      return is_smaller(made[a].input, made[b].input);
    });
    std::vector<std::string> inputs;
    inputs.reserve(order.size());
    for (const std::size_t i : order) inputs.push_back(made[i].input);
    std::vector<Case> cases;
    std::vector<std::size_t> sources;
    auto source = order.begin();
    for (Answer& answer : answerer_(std::move(inputs))) {
      if (!answer.failure) {
        cases.push_back(std::move(answer.test));
        sources.push_back(*source);
      }
      ++source;
    }
    std::vector<Trial> trials =
        program_.test(cases, [&](const Trial& trial) { return is_same_failure(trial); });
    if (trials.empty() || !is_same_failure(trials.back()))
      return any_is_smaller ? Outcome::NoneFails : Outcome::NoneSmaller;
    const std::size_t found = sources[trials.size() - 1];
    best_ = {std::move(cases[trials.size() - 1]), std::move(trials.back())};
    best_.test.seed = tapes[found].seed;
    take_tape(tapes[found], made[found].draws);
    has_moved_ = true;
    return Outcome::Shrunk;
  }

  // Stops after the first group that brings a smaller failure.
  bool try_tapes(std::span<const Tape> tapes) {
    for (; !tapes.empty() && has_budget(); tapes = tapes.subspan(std::min(kGroup, tapes.size()))) {
      const std::span<const Tape> group = tapes.first(std::min(kGroup, tapes.size()));
      if (try_inputs(group, generate(group)) == Outcome::Shrunk) return true;
    }
    return false;
  }

  std::uint64_t new_seed() { return random_.between(1, 999'999'999); }

  void try_many_seeds() {
    std::vector<Tape> tapes(kGroup);
    for (std::size_t tried = 0; tried < kSeedsWithoutTape && has_budget(); tried += kGroup) {
      for (Tape& tape : tapes) tape.seed = new_seed();
      try_tapes(tapes);
    }
  }

  std::vector<Count> find_counts() {
    const std::size_t places = std::min(draws_, draws_ <= kShortTape / 2 ? draws_ : kHead);
    std::vector<Tape> probes;
    probes.reserve(places);
    for (std::size_t place = 0; place < places; ++place)
      probes.push_back(with(place, tape_.start[place] - 1));
    const std::vector<Generated> made = generate(probes);
    const std::size_t items = items_in(best_.test.input);
    std::vector<Count> counts;
    for (std::size_t place = 0; place < places; ++place) {
      const std::size_t draws = made[place].draws;
      if (draws != draws_ || items_in(made[place].input) != items)
        counts.push_back({place, draws < draws_ && !made[place].failure ? draws_ - draws : 0});
    }
    return counts;
  }

  // Makes the counts small and draws all else anew. This gets past the many tapes in which no
  // single step leads to a smaller failure.
  bool redraw(const std::vector<Count>& counts) {
    constexpr std::uint32_t kLargestCount = 1'000'000;
    constexpr std::uint32_t kSmallCount = 6;
    constexpr std::array<std::uint32_t, 4> kRanges = {0, 3, 0,
                                                      10};  // of the other numbers; 0 is any
    if (counts.empty()) return false;
    for (std::uint32_t size = 0; size < kLargestCount && has_budget(); size += 1 + size / 2) {
      std::vector<Tape> tapes(size <= kSmallCount && size > 0 ? 2 * kGroup : kGroup);
      for (std::size_t i = 0; i < tapes.size(); ++i) {
        const std::uint32_t range = kRanges[i % kRanges.size()];
        tapes[i] = Tape{new_seed()}.spelled_out(range == 0 ? kHead : 2 * kShortTape);
        for (std::uint64_t& number : tapes[i].start) number = range == 0 ? number : number % range;
        for (const Count& count : counts) {
          if (count.place < kHead)
            tapes[i].start[count.place] = random_.one_in(2) ? size : random_.below(size + 1);
        }
      }
      const Outcome outcome = try_inputs(tapes, generate(tapes));
      if (outcome != Outcome::NoneFails) return outcome == Outcome::Shrunk;
    }
    return false;
  }

  // Lowers a count, and deletes the draws of as many items.
  void delete_items(const Count& count) {
    const auto [place, width] = count;
    for (std::size_t items = width == 0 ? 0 : std::max<std::size_t>(draws_ / width / 2, 1);
         items > 0 && place < tape_.start.size() && has_budget();) {
      const std::size_t length = items * width;
      const std::size_t step = draws_ <= kShortTape && items == 1 ? 1 : length;
      std::vector<Tape> tapes;
      for (std::size_t end = tape_.start.size();
           end > place + length && tape_.start[place] >= items && tapes.size() < kShortTape;
           end -= step) {
        Tape& tape = tapes.emplace_back(with(place, tape_.start[place] - items));
        // Where the tape is too long to edit, the last items go.
        if (draws_ > kLongestTape) break;
        tape.start.erase(tape.start.begin() + (end - length), tape.start.begin() + end);
      }
      if (length >= tape_.start.size() && tape_.start[place] >= items)
        tapes.push_back(with(place, tape_.start[place] - items));
      if (!try_tapes(tapes)) items /= 2;
    }
  }

  void lower_numbers() {
    for (std::size_t place = 0;
         place < tape_.start.size() && (draws_ <= kShortTape || place < kHead); ++place) {
      std::vector<Tape> tapes;
      for (const std::uint64_t number : {0, 1, 2, 3, 5, 8}) {
        if (number < tape_.start[place]) tapes.push_back(with(place, number));
      }
      try_tapes(tapes);
    }
  }

  Failure best_;
  const Generator& generator_;
  const Answerer& answerer_;
  Tester& program_;
  Random random_;
  Tape tape_;
  std::size_t draws_ = 0;
  std::size_t most_draws_ = 0;
  bool has_moved_ = false;
  std::size_t fewest_items_ = 0;
  std::unordered_set<std::uint64_t> tried_;
  std::size_t generated_ = 0;
  std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + kBackstop;
};

}  // namespace

Shrunk shrink_by_tape(Failure failure, const Generator& generator, const Answerer& answerer,
                      Tester& program) {
  return TapeShrinker(std::move(failure), generator, answerer, program).run();
}

}  // namespace cirno
