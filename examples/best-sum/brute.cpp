// Tries every start and every end. It is slow, and easy to trust.
#include <algorithm>
#include <cstdio>

int a[1005];

int main() {
  int n = 0;
  std::scanf("%d", &n);
  for (int i = 0; i < n; ++i) std::scanf("%d", &a[i]);
  int best = a[0];
  for (int first = 0; first < n; ++first) {
    int sum = 0;
    for (int last = first; last < n; ++last) best = std::max(best, sum += a[last]);
  }
  std::printf("%d\n", best);
}
