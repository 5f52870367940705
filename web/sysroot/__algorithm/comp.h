// Stands before libc++'s header of this name. GCC's sort and unique take an operator that is not
// const, which students often write; libc++'s own comparators do not.
#pragma once
#pragma clang system_header

#define __less __const_less
#define __equal_to __const_equal_to
#include_next <__algorithm/comp.h>
#undef __less
#undef __equal_to

_LIBCPP_BEGIN_NAMESPACE_STD

template <class _Left = void, class _Right = _Left>
struct __less {
  template <class _A, class _B>
  constexpr bool operator()(_A&& __a, _B&& __b) const {
    return __a < __b;
  }
};

struct __equal_to {
  template <class _A, class _B>
  constexpr bool operator()(_A&& __a, _B&& __b) const {
    return __a == __b;
  }
};

_LIBCPP_END_NAMESPACE_STD
