// GCC's own names that students use. It is read before each C++ source.
#pragma once
#pragma clang system_header

namespace std {

template <class T>
constexpr T __gcd(T a, T b) {
  return b == 0 ? a : __gcd<T>(b, a % b);
}

template <class T>
constexpr T __lg(T n) {
  return 63 - __builtin_clzll(n);
}

}  // namespace std

namespace __gnu_cxx {}

// As with GCC, only a standard before C++14 has it.
#if __cplusplus >= 201402L
extern "C" char* gets(char*) __attribute__((unavailable));
#endif
