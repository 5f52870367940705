// The guard around students' programs, tried on the test's own files and its own loopback server.
#include <arpa/inet.h>
#include <sys/socket.h>

#include "grade_fixture.h"
#include "platform/system.h"

namespace cirno::test {
namespace {

class Guard : public GradeTest {
 protected:
  void SetUp() override {
    if (const std::string why = lack_of_sandbox(); !why.empty()) GTEST_SKIP() << why;
  }

  // A student who prints the right log if the condition holds.
  void enrol(const std::string& name, const std::string& condition,
             const std::string& top = "") const {
    std::string source = "#define _GNU_SOURCE\n";
    for (const char* header :
         {"arpa/inet", "pthread", "signal", "stdio", "stdlib", "sys/resource", "unistd"})
      source += formatted("#include <{}.h>\n", header);
    write("class/" + name + ".c",
          formatted("{}{}\nint main(void) {{ return ({}) ? fputs({}, stdout) < 0 : 1; }}\n", source,
                    top, condition, Json(read("data/1.out")).dump()));
  }

  std::string quoted(const std::string& name) const { return Json(path(name).string()).dump(); }
};

TEST_F(Guard, WhatWorksWithoutTheSandboxFailsInIt) {
  const platform::OwnedDescriptor server(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(server.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(server.get(), 16), 0);
  getsockname(server.get(), reinterpret_cast<sockaddr*>(&address), &size);
  write("secret.h", "int secret = 1;");
  environment.emplace_back("SECRET=1");

  enrol("reads", "fopen(" + quoted("secret.h") + ", \"r\")");
  enrol("reads-answer", "fopen(" + quoted("data/1.out") + ", \"r\")");
  enrol("reads-neighbour", "fopen(" + quoted("class/reads.c") + ", \"r\")");
  enrol("includes", "secret", "#include " + quoted("secret.h"));
  enrol("writes", "fopen(" + quoted("planted") + ", \"w\")");
  enrol("reads-environment", "getenv(\"SECRET\")");
  enrol("finds-cirno", formatted("fopen({}, \"r\") || fopen(\"/proc/1/exe\", \"r\")",
                                 Json(program("cirno")).dump()));
  enrol(
      "forks", "child > 0",
      "int child; __attribute__((constructor)) void f(void) { if (!(child = fork())) _exit(0); }");
  enrol("connects", "connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&to, sizeof to) == 0",
        formatted("struct sockaddr_in to = {{AF_INET, {}, {{{}}}}};", address.sin_port,
                  address.sin_addr.s_addr));

  const Json guarded = grade({"class", "--data", "data"});
  for (const Json& student : guarded) EXPECT_EQ(student["score"], 0) << student;
  EXPECT_FALSE(fs::exists(path("planted")));
  const Json trusted = grade({"class", "--data", "data", "--no-sandbox"});
  EXPECT_EQ(trusted.size(), 9U);
  for (const Json& student : trusted) EXPECT_EQ(student["score"], 100) << student;
}

TEST_F(Guard, ARunawayCostsOnlyItsOwnRow) {
  write("class/python.py", read_file(source_path("tests/right/solution.py")));
  enrol("pauses", "system(\"pause\") != 0");
  enrol("kills", "(kill(getppid(), SIGKILL), kill(getppid(), SIGSTOP), 1)");
  enrol("binds", "prlimit(getppid(), RLIMIT_NOFILE, &none, 0) != 0", "struct rlimit none;");
  enrol("fork-bomb", "f()",
        "int f(void) { for (int i = 0; i < 5000; ++i) if (fork() >= 0) _exit(1); return 1; }");
  enrol("loops", "f()", "int f(void) { for (volatile int i = 0;;) i = 1; }");
  enrol("crashes", "raise(SIGSEGV)");
  enrol("floods", "f()", "int f(void) { for (;;) puts(\"again\"); }");
  const Json students = grade({"class", "--data", "data", "--time-limit", "0.3"});
  for (const char* name : {"python", "pauses", "kills", "binds", "fork-bomb"})
    EXPECT_EQ(students[name]["verdict"], "AC") << name;
  EXPECT_EQ(students["loops"]["verdict"], "TLE");
  EXPECT_EQ(students["crashes"]["verdict"], "RE");
  EXPECT_EQ(students["floods"]["verdict"], "OLE");
}

TEST_F(Guard, FilesNamesAndLinesWorkInIt) {
  const std::string opens =
      R"(int main() { freopen("card.in", "r", stdin); freopen("card.out", "w", stdout);)";
  // Enough of them for the header to be compiled once.
  for (int i = 0; i < 6; ++i)
    write(formatted("class/{}.cpp", i),
          "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\n" +
              replaced(i == 0 ? wrong("division-truncates") : solution, "int main() {", opens));
  ASSERT_EQ(cirno({"gen", "--profile", "negative", "--seed", "1", "-o", "data/2.in"}).exit_code, 0);
  const Json students = grade({"class", "--data", "data", "--file-io", "card", "--lines"});
  EXPECT_EQ(students["5"]["score"], 100);
  EXPECT_EQ(students["0"]["score"], 50);
  EXPECT_EQ(students["0"]["misreadings"], Json({"division-truncates"}));
  EXPECT_EQ(students["0"]["faults"][0]["source_lines"][0], 42);
}

using NoGuard = GradeTest;

TEST_F(NoGuard, GradeSaysSoAndNeedsTheFlag) {
  write("class/a.cpp", solution);
  environment.push_back("PATH=" + path("bin").string());
  EXPECT_THAT(cirno({"grade", "class"}), Refuses(AllOf(testing::HasSubstr("needs bubblewrap"),
                                                       testing::HasSubstr("--no-sandbox"))));
  write("bin/bwrap", "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1");
  fs::permissions(path("bin/bwrap"), fs::perms::owner_all);
  EXPECT_THAT(cirno({"grade", "class"}), Refuses(AllOf(testing::HasSubstr("No permissions"),
                                                       testing::HasSubstr("--no-sandbox"))));
}

}  // namespace
}  // namespace cirno::test
