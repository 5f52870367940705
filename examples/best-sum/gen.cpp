// Prints one random input.
#include <cstdio>
#include <cstdlib>
#include <ctime>

int main() {
  std::srand(std::time(nullptr));
  const int n = std::rand() % 100 + 1;
  std::printf("%d\n", n);
  for (int i = 0; i < n; ++i) std::printf("%d ", std::rand() % 100 - 98);
  std::printf("\n");
}
