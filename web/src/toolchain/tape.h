// The page's compiler reads this after Cirno's tape.h. The C library here defines each of these in
// one file with a function that the tape replaces, so the linker would find that one twice.
void srand(unsigned seed) {}

#ifdef __cplusplus
#include <algorithm>

void srandom(unsigned seed) {}

// This C++ library shuffles with numbers of its own, which are the same in every run.
namespace std {
template <class Iterator, class... Ignored>
void cirno_random_shuffle(Iterator first, Iterator last, Ignored&&...) {
  for (; last - first > 1; ++first) iter_swap(first, first + cirno_draw() % (last - first));
}
}  // namespace std
#define random_shuffle cirno_random_shuffle
#endif
