// This file is linked into a board, by the user's own compiler, as C or as C++. It is a file of its
// own, so that its headers cannot clash with her names. See board.h for CIRNO_EDIT.
#define _GNU_SOURCE 1  // NOLINT(bugprone-reserved-identifier)
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <signal.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#ifdef __cplusplus
extern "C" int cirno_at(int site);
extern "C" int cirno_edit;
#endif

int cirno_edit;
static long steps, most_steps;
static char is_on[1 << 16], is_seen[1 << 16];

#ifdef __linux__
// Her own functions may be called write or wait, and would be linked in the place of the library's.
#include <sys/syscall.h>

// Returns in a new process for each setting, and gives it that one.
static char* play_in_turn(char* settings) {
  const char* const last = strrchr(settings, ';');
  const long milliseconds = last != NULL ? atol(last + 1) : 0;
  struct itimerval limit = {{0, 0}, {0, 0}};
  if (last == NULL) return settings;
  limit.it_value.tv_sec = milliseconds / 1000;
  limit.it_value.tv_usec = milliseconds % 1000 * 1000;
  for (; settings < last; settings = strchr(settings, ';') + 1) {
    int status = 0;
    const char* mark = "\1#x\1";
    const pid_t play = fork();
    if (play == 0) setitimer(ITIMER_PROF, &limit, NULL);
    if (play <= 0) return settings;
    waitpid(play, &status, 0);
    if (WIFEXITED(status)) mark = WEXITSTATUS(status) == 0 ? "\1#0\1" : "\1#1\1";
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) mark = "\1#t\1";
    syscall(SYS_write, 1, mark, strlen(mark));
    lseek(0, 0, SEEK_SET);
  }
  _Exit(0);
}
#else
static char* play_in_turn(char* settings) { return settings; }
#endif

__attribute__((constructor)) static void cirno_start(void) {
  char* rest = getenv("CIRNO_EDIT");
  if (most_steps != 0) return;
  setvbuf(stdout, 0, _IONBF, 0);
  rest = play_in_turn(rest);
  most_steps = strtol(rest, &rest, 10);
  cirno_edit = (int)strtol(rest, &rest, 10);
  while (*rest == ' ') is_on[strtol(rest, &rest, 10)] = 1;
}

int cirno_at(int site) {
  if (most_steps == 0) cirno_start();
  if (++steps > most_steps) _Exit(1);
  if (cirno_edit >= 0) return is_on[site];
  if (!is_seen[site]) fprintf(stderr, "\1@%d\n", site);
  if ((steps & (steps - 1)) == 0) fprintf(stderr, "\1@%ld\n", -steps);
  is_seen[site] = 1;
  return 0;
}
