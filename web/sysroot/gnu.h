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
