// Prints the largest sum of one or more numbers in a row. It has a fault, for Cirno to find.
#include <algorithm>
#include <cstdio>

int main() {
  int n = 0;
  std::scanf("%d", &n);
  int best = 0;
  int sum = 0;
  for (int i = 0; i < n; ++i) {
    int x = 0;
    std::scanf("%d", &x);
    sum = std::max(sum, 0) + x;
    best = std::max(best, sum);
  }
  std::printf("%d\n", best);
}
