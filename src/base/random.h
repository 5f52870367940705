// These random numbers are the same on every platform and compiler (SplitMix64). To keep them so,
// never draw twice among the operands of one operator or call: their order is unspecified.
#pragma once

#include <cstdint>
#include <iterator>

namespace cirno {

class Random {
 public:
  // Streams of one seed are independent of one another.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
    state_ = next() ^ stream;
    state_ = next();
  }

  // Has the effect of that many calls of next().
  void skip(std::uint64_t count) { state_ += count * kStep; }

  std::uint64_t next() {
    std::uint64_t bits = state_ += kStep;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::uint32_t below(std::uint32_t bound) { return (next() >> 32) * bound >> 32; }
  std::uint32_t between(std::uint32_t least, std::uint32_t most) {
    return least + below(most - least + 1);
  }
  bool one_in(std::uint32_t times) { return below(times) == 0; }

  // Every order of magnitude is about as likely.
  std::uint32_t scale_between(std::uint32_t least, std::uint32_t most) {
    std::uint32_t halvings = 0;
    while ((most - least) >> halvings > 1) ++halvings;
    return between(least, least + ((most - least) >> below(halvings + 1)));
  }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(std::size(items))];
  }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;

  std::uint64_t state_;
};

}  // namespace cirno
