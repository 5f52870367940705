// unruly MODE [WORD...]: misbehaves in one way. Each mode bounds itself in time, memory and
// processes, so that a fault in the runner cannot take the machine down.
#include <fcntl.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <sys/stat.h>
#endif

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace {

using Clock = std::chrono::steady_clock;
constexpr std::size_t kMebibyte = 1 << 20;
constexpr std::chrono::seconds kLifetime{60};

std::vector<std::string> words;
char static_array[512 * kMebibyte];
volatile int zero = 0;

void play(const std::string& mode);

int number() { return std::stoi(words.at(0)); }

bool alive() {
  static const Clock::time_point end = Clock::now() + kLifetime;
  return Clock::now() < end;
}

void spin() {
  while (alive()) continue;
}

void sleep_on() { std::this_thread::sleep_for(kLifetime); }

void touch(void* memory, std::size_t bytes) {
  for (std::size_t i = 0; i < bytes; i += 4096) static_cast<volatile char*>(memory)[i] = 1;
}

void allocate(int mebibytes) {
  for (int i = 0; i < mebibytes; ++i) touch(new char[kMebibyte], kMebibyte);
}

void write_to(std::FILE* file, int mebibytes) {
  const std::string block(kMebibyte, 'x');
  for (int i = 0; i < mebibytes; ++i) std::fwrite(block.data(), 1, block.size(), file);
  std::fflush(file);
}

void echo() {
  std::vector<char> block(1 << 16);
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stdin)) {
    std::fwrite(block.data(), 1, count, stdout);
  }
}

void recurse(int depth) {
  char frame[1024];
  touch(frame, sizeof frame);
  if (depth < (1 << 20)) recurse(depth + 1);
}

void announce() { std::cout << getpid() << std::endl; }

#ifdef _WIN32
// Starts this program again, with the same standard streams.
void start_child(const std::string& mode) {
  wchar_t self[MAX_PATH];
  GetModuleFileNameW(nullptr, self, MAX_PATH);
  std::wstring line = L"unruly " + std::wstring(mode.begin(), mode.end());
  STARTUPINFOW startup{};
  GetStartupInfoW(&startup);
  PROCESS_INFORMATION child{};
  if (!CreateProcessW(self, line.data(), nullptr, nullptr, TRUE, CREATE_NEW_PROCESS_GROUP, nullptr,
                      nullptr, &startup, &child)) {
    std::abort();
  }
  std::cout << child.dwProcessId << std::endl;
}

void leave_child() { start_child("sleep"); }

// Wine forgets how much memory a process had once it has ended.
void linger() { Sleep(300); }
#else
void start_child(const std::string& mode) {
  if (fork() != 0) return;
  play(mode);
  _exit(0);
}

// Starts a grandchild that leaves the session, announces itself and sleeps.
void leave_child() {
  int announced[2];
  if (pipe(announced) != 0) std::abort();
  if (fork() == 0) {
    setsid();
    if (fork() != 0) _exit(0);
    announce();
    close(announced[1]);
    sleep_on();
    _exit(0);
  }
  close(announced[1]);
  char nothing = 0;
  if (read(announced[0], &nothing, 1) != 0) std::abort();
}

void linger() {}
#endif

const std::map<std::string, void (*)()> kModes = {
    {"exit", [] { std::exit(number()); }},
    {"echo", echo},
    {"words",
     [] {
       for (const std::string& word : words) std::cout << '[' << word << ']';
     }},
    {"variables",
     [] {
       for (const std::string& name : words) std::cout << '[' << std::getenv(name.c_str()) << ']';
     }},
    {"write-then-echo",
     [] {
       write_to(stdout, number());
       write_to(stderr, number());
       echo();
     }},
    {"spin", spin},
    {"spin-in-thread", [] { std::thread(spin).join(); }},
    {"thread", [] { std::thread(echo).join(); }},
    {"sleep", sleep_on},
    {"nap", [] { std::this_thread::sleep_for(std::chrono::milliseconds(number())); }},
    {"print", [] { write_to(stdout, number()); }},
    {"flood",
     [] {
       while (alive()) std::fputs("0123456789", stdout);
     }},
    {"flood-errors",
     [] {
       while (alive()) std::fputs("0123456789", stderr);
     }},
    {"debug",
     [] {
       const std::string line = std::string(1023, 'd') + '\n';
       for (std::size_t i = 0; i < number() * kMebibyte; i += line.size()) std::cerr << line;
       echo();
     }},
    {"file", [] { write_to(std::fopen("written", "wb"), number()); }},
    {"files",
     [] {
       for (int i = 0; i < number(); ++i) write_to(std::fopen(std::to_string(i).c_str(), "wb"), 1);
     }},
    {"allocate",
     [] {
       allocate(number());
       linger();
     }},
    {"allocate-at-once",
     [] {
       touch(std::malloc(number() * kMebibyte), number() * kMebibyte);
       linger();
     }},
    {"allocate-untouched",
     [] {
       while (alive()) new char[1024 * kMebibyte];
     }},
    {"allocate-unchecked",
     [] {
       for (int i = 0; i < 200'000; ++i) touch(std::malloc(1024 * kMebibyte), 1);
     }},
    {"allocate-and-ignore",
     [] {
       for (int i = 0; i < 1000; ++i) zero = std::malloc(1024 * kMebibyte) == nullptr;
       spin();
     }},
    {"allocate-impossible", [] { std::vector<char>().reserve(std::size_t{1} << 60); }},
    {"reserve", [] { std::vector<char>().reserve(number() * kMebibyte); }},
    {"static",
     [] {
       touch(static_array, number() * kMebibyte);
       linger();
     }},
    {"local-array",
     [] {
       char local[200 * 1000 * 1000];
       touch(local, sizeof local);
     }},
    {"recurse", [] { recurse(0); }},
    {"null", [] { touch(nullptr, 1); }},
    {"divide", [] { zero = number() / zero; }},
    {"abort", [] { std::abort(); }},
    {"throw", [] { throw std::runtime_error("uncaught"); }},
    {"trap", [] { __builtin_trap(); }},
    {"leave-child", leave_child},
    {"leave-child-and-sleep",
     [] {
       if (!words.empty() && std::freopen(words[0].c_str(), "w", stdout) == nullptr) std::abort();
       leave_child();
       announce();
       sleep_on();
     }},
    {"spin-in-child",
     [] {
       start_child("spin");
       sleep_on();
     }},
    {"hold-memory",
     [] {
       allocate(16);
       sleep_on();
     }},
    {"allocate-in-children",
     [] {
       for (int i = 0; i < number(); ++i) start_child("hold-memory");
       sleep_on();
     }},
#ifdef _WIN32
    {"set-event", [] { SetEvent(LongToHandle(number())); }},
#else
    {"share-with-children",
     [] {
       allocate(number());
       for (int i = 0; i < 3; ++i) start_child("sleep");
       std::exit(std::system("sleep 0.1"));
     }},
    {"map-input",
     [] {
       struct stat input {};
       fstat(STDIN_FILENO, &input);
       const void* bytes = mmap(nullptr, input.st_size, PROT_READ, MAP_SHARED, STDIN_FILENO, 0);
       std::fwrite(bytes, 1, input.st_size, stdout);
     }},
    {"reopen", [] { std::ofstream("/dev/stdout") << std::ifstream("/dev/stdin").rdbuf(); }},
    {"work",
     [] {
       while (std::clock() < number() * (CLOCKS_PER_SEC / 1000)) continue;
     }},
    {"write-when-told",
     [] {
       std::ofstream(words.at(0)) << getpid();
       while (alive() && std::filesystem::exists(words[0])) usleep(1000);
       write_to(stdout, 1);
       write_to(stderr, 1);
     }},
    {"stop", [] { std::raise(SIGSTOP); }},
    {"signal-group", [] { kill(0, SIGTERM); }},
    {"inheritance",
     [] {
       sigset_t blocked;
       sigprocmask(SIG_BLOCK, nullptr, &blocked);
       for (int signal = 1; signal <= SIGSYS; ++signal) {
         if (sigismember(&blocked, signal) == 1) std::cout << "blocked " << signal << '\n';
         if (std::signal(signal, SIG_DFL) == SIG_IGN) std::cout << "ignored " << signal << '\n';
       }
       for (int file = 3; file < 1024; ++file) {
         if (fcntl(file, F_GETFD) >= 0) std::cout << "open " << file << '\n';
       }
       if (getsid(0) != getpid()) std::cout << "in another's session\n";
     }},
#endif
};

void play(const std::string& mode) { kModes.at(mode)(); }

}  // namespace

#ifdef _WIN32
int wmain(int count, wchar_t** arguments) {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  for (int i = 2; i < count; ++i) words.push_back(std::filesystem::path(arguments[i]).string());
  play(std::filesystem::path(arguments[1]).string());
  return 0;
}
#else
int main(int count, char** arguments) {
  words.assign(arguments + 2, arguments + count);
  play(arguments[1]);
}
#endif
