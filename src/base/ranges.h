// These algorithms take a whole range, as those of std::ranges do, which the page's library lacks.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace cirno {

template <class Range, class Test>
constexpr bool any_of(const Range& range, Test test) {
  return std::any_of(range.begin(), range.end(), test);
}

template <class Range, class Test>
constexpr bool all_of(const Range& range, Test test) {
  return std::all_of(range.begin(), range.end(), test);
}

template <class Range, class Test>
constexpr bool none_of(const Range& range, Test test) {
  return std::none_of(range.begin(), range.end(), test);
}

template <class Range, class Test>
constexpr std::ptrdiff_t count_if(const Range& range, Test test) {
  return std::count_if(range.begin(), range.end(), test);
}

template <class Range, class Item>
constexpr bool has_item(const Range& range, const Item& item) {
  return std::find(range.begin(), range.end(), item) != range.end();
}

// Returns null if no item passes. The range may not be a temporary, which the result would outlive.
template <class Range, class Test>
constexpr auto* first_where(Range& range, Test test) {
  const auto found = std::find_if(range.begin(), range.end(), test);
  return found == range.end() ? nullptr : &*found;
}

// Puts the least key first. `key` is a function of an item, or a pointer to a member.
template <class Range, class Key>
void stable_sort_by(Range& range, Key key) {
  std::stable_sort(range.begin(), range.end(), [&](const auto& a, const auto& b) {
    return std::invoke(key, a) < std::invoke(key, b);
  });
}

}  // namespace cirno
