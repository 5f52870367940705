// Linked into each program: what WASI's libraries leave out. src/toolchain/program.ts has the
// imports.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))
#define UNLESS_HERS __attribute__((weak))

FROM_PAGE("refuel") int cirno_refuel(void);
FROM_PAGE("abort") _Noreturn void cirno_abort(void);
FROM_PAGE("throw") _Noreturn void cirno_throw(void);
FROM_PAGE("outOfMemory") _Noreturn void cirno_out_of_memory(void);

// Keeps the import, for the calls that meter.ts adds.
__attribute__((export_name("cirno_keep"))) int cirno_keep(void) { return cirno_refuel(); }

// As on the judge, where there is no `pause`.
UNLESS_HERS int system(const char* command) { return 127 << 8; }

// The judge's C library still has it.
UNLESS_HERS char* gets(char* line) {
  int length = 0, next;
  while ((next = getchar()) != EOF && next != '\n') line[length++] = (char)next;
  if (next == EOF && length == 0) return 0;
  line[length] = 0;
  return line;
}

// The library's own is a trap, which would pass for a missing return.
_Noreturn void __wrap_abort(void) { cirno_abort(); }

void* __real_sbrk(long bytes);
void* __wrap_sbrk(long bytes) {
  static long left = 256 << 20;  // of the heap
  void* const start = bytes <= left ? __real_sbrk(bytes) : (void*)-1;
  left -= bytes;
  if (start == (void*)-1) cirno_out_of_memory();
  return start;
}

// This C++ library cannot unwind, so a throw ends the run.
void* __cxa_allocate_exception(size_t bytes) { return malloc(bytes); }
void __cxa_free_exception(void* exception) {}
void __cxa_throw(void* exception, void* type, void* destroy) { cirno_throw(); }

// UBSan's handlers, in the words of its usual runtime. Each gets data that starts with a place.
struct Place {
  const char* file;
  unsigned line;
  unsigned column;
};

static _Noreturn void object(const struct Place* place, const char* complaint) {
  fprintf(stderr, "\n%s:%u:%u: runtime error: %s\n", place->file, place->line, place->column,
          complaint);
  _Exit(1);
}

#define HANDLE(check, complaint, ...)                                     \
  void __ubsan_handle_##check(const struct Place* place, ##__VA_ARGS__) { \
    object(place, complaint);                                             \
  }

HANDLE(out_of_bounds_abort, "index out of bounds", long index)
HANDLE(missing_return, "execution reached the end of a value-returning function")
HANDLE(add_overflow_abort, "signed integer overflow", long left, long right)
HANDLE(sub_overflow_abort, "signed integer overflow", long left, long right)
HANDLE(mul_overflow_abort, "signed integer overflow", long left, long right)
HANDLE(negate_overflow_abort, "signed integer overflow", long value)
HANDLE(divrem_overflow_abort, "division by zero, or of the least integer by -1", long left,
       long right)
HANDLE(type_mismatch_v1_abort, "use of a null pointer", long pointer)
HANDLE(load_invalid_value_abort, "load of what is not a valid value for a bool", long value)

// In the judge's build. Only what would crash there does: a null reference, unused, does no harm.
struct NullUse {
  struct Place place;
  const void* type;
  unsigned char alignment;
  unsigned char kind;
};

void __ubsan_handle_type_mismatch_v1(const struct NullUse* use, long pointer) {
  enum { kLoad = 0, kStore = 1, kMemberAccess = 3 };
  if (use->kind == kLoad || use->kind == kStore || use->kind == kMemberAccess)
    *(volatile int*)-1 = 0;
}

// libc++'s checks of its containers. They know no line of hers.
void cirno_library_objects(const char* complaint) {
  if (!getenv("CIRNO_SANITIZED")) return;
  const char* const words = strstr(complaint, "failed: ");
  fprintf(stderr, "\nlibc++: runtime error: %s\n", words ? words + strlen("failed: ") : complaint);
  _Exit(1);
}

__attribute__((constructor)) static void unbuffer(void) {
  if (getenv("CIRNO_UNBUFFERED")) setvbuf(stdout, 0, _IONBF, 0);
}
