#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "custom/helper.h"

namespace cirno {

// A tape holds the random numbers that a generator draws. Cirno shrinks the tape and not the text,
// so every input that it tries is one that the generator itself has printed.
struct Tape {
  std::uint64_t seed = 0;  // it gives the numbers past the start
  std::vector<std::uint64_t> start{};

  // Writes out the first `count` numbers. native/tape.h and native/tape.py make the same ones.
  Tape spelled_out(std::size_t count) const;
};

struct Generated {
  std::string input{};
  std::size_t draws = 0;  // from the tape; 0 if the generator has random numbers of its own
  std::optional<Message> failure{};
  std::string last_words{};
};

struct Generator {
  Helper helper{};
  std::vector<std::string> arguments{};  // {seed} stands for the seed, which is otherwise put last

  // With `most_draws`, a run that draws more is ended: a tape can trap a rejection loop.
  std::vector<Generated> run(std::span<const Tape> tapes, std::size_t most_draws = 0) const;
};

// Counts the numbers and words of an input.
std::size_t items_in(std::string_view input);

}  // namespace cirno
