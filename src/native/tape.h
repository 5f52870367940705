/* The user's compiler reads this file before her generator, so that the generator draws its random
   numbers from a tape. CIRNO_TAPE holds a seed, how many numbers standard input gives, and the most
   that may be drawn. It must compile as C99 and as any C++. */
#include <stdio.h>
#include <stdlib.h>
#ifdef CIRNO_TAPE_CLOCK
#include <time.h>
#endif

static unsigned long long cirno_seed, cirno_given, cirno_most, cirno_draws;

static void cirno_tell_draws(void) {
  fprintf(stderr, "\n\1draws %lu\n", (unsigned long)cirno_draws);
}

static void cirno_open_tape(void) {
  static int is_open;
  char* rest = is_open ? NULL : getenv("CIRNO_TAPE");
  if (rest == NULL) return;
  is_open = 1;
  cirno_seed = strtoul(rest, &rest, 10);
  cirno_given = strtoul(rest, &rest, 10);
  cirno_most = strtoul(rest, &rest, 10);
  atexit(cirno_tell_draws);
}

static unsigned long long cirno_draw(void) {
  unsigned long long bits = 0;
  int digit = 0;
  if (cirno_draws++ == 0) cirno_open_tape();
  if (cirno_most != 0 && cirno_draws > cirno_most) exit(1);
  if (cirno_draws <= cirno_given) {
    while ((digit = getchar()) >= '0') bits = 10 * bits + (digit - '0');
    return bits;
  }
  bits = (cirno_seed << 32) + cirno_draws * 0x9E3779B97F4A7C15ULL;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
  return bits ^ bits >> 31;
}

/* These definitions take the place of the library's. A macro would also hit her own overloads. */
int rand(void) { return (int)(cirno_draw() & RAND_MAX); }

#if defined(CIRNO_TAPE_CLOCK) && !defined(_WIN32)
/* A generator of her own that is seeded by the clock then differs from case to case. */
time_t time(time_t* also) {
  static time_t calls;
  cirno_open_tape();
  calls += 1;
  if (also != NULL) *also = (time_t)cirno_seed + calls;
  return (time_t)cirno_seed + calls;
}
#endif

#if defined(__cplusplus) && !defined(_WIN32)
long random(void) { return (long)(cirno_draw() & 0x7FFFFFFF); }
long lrand48(void) { return random(); }
double drand48(void) { return (double)random() / 2147483648.0; }
#endif

#if defined(CIRNO_TAPE_ENGINES) && __cplusplus >= 201103L
#include <algorithm>
#include <limits>
#include <random>

namespace std {

/* The name keeps apart types that her code may overload on. */
template <class Number, unsigned long long Largest, int Name>
struct cirno_engine {
  typedef Number result_type;
  cirno_engine() {}
  template <class Seed>
  cirno_engine(const Seed&) {}
  template <class... Seed>
  void seed(const Seed&...) {}
  void discard(unsigned long long) {}
  static constexpr Number min() { return 0; }
  static constexpr Number max() { return Largest; }
  Number operator()() { return cirno_draw() & Largest; }
};
typedef cirno_engine<mt19937::result_type, 0xFFFFFFFF, 0> cirno_mt19937;
typedef cirno_engine<mt19937_64::result_type, ~0ULL, 1> cirno_mt19937_64;
typedef cirno_engine<minstd_rand::result_type, 0x7FFFFFFF, 2> cirno_minstd_rand;
typedef cirno_engine<unsigned, 0xFFFFFFFF, 3> cirno_random_device;

/* The library's own rejects small numbers, and so would never get past a run of zeros. */
template <class Number = int>
struct cirno_uniform {
  typedef Number result_type;
  Number least, most;
  explicit cirno_uniform(Number a = 0, Number b = numeric_limits<Number>::max())
      : least(a), most(b) {}
  template <class Engine>
  Number operator()(Engine&) const {
    const unsigned long long range = (unsigned long long)most - (unsigned long long)least + 1;
    return (Number)((unsigned long long)least + (range == 0 ? cirno_draw() : cirno_draw() % range));
  }
};

/* A run of zeros leaves the order as it is. */
template <class Iterator, class Engine>
void cirno_shuffle(Iterator first, Iterator last, Engine&&) {
  for (; last - first > 1; ++first) iter_swap(first, first + cirno_draw() % (last - first));
}

}  // namespace std

#define mt19937 cirno_mt19937
#define mt19937_64 cirno_mt19937_64
#define minstd_rand cirno_minstd_rand
#define default_random_engine cirno_minstd_rand
#define random_device cirno_random_device
#define uniform_int_distribution cirno_uniform
#define shuffle cirno_shuffle
#endif
