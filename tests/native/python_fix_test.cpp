// Lines and `cirno fix` for Python, with the real interpreter, on a problem that is quick to test.
#include "native/fixture.h"

namespace cirno::test {
namespace {

// The problem is to halve a number, rounding down.
class PythonFix : public Sources {
 protected:
  PythonFix() {
    for (const int number : {7, -7, -1, 40, -21}) {
      write(formatted("data/{}.in", number + 50), formatted("{}\n", number));
      write(formatted("data/{}.out", number + 50), formatted("{}\n", number >> 1));
    }
  }

  // Returns the edited copy.
  std::string mended(std::string_view source, std::vector<std::string> more = {}) const {
    write("my.py", source);
    more.insert(more.begin(), {"fix", "my.py", "--data", "data", "-o", "mended.py"});
    const Reply reply = cirno(std::move(more));
    EXPECT_THAT(reply, Exits(0, AllOf(HasSubstr("Fixed"), Not(HasSubstr("sanitizer"))), ""));
    EXPECT_EQ(read("my.py"), source);
    return reply.exit_code == 0 ? read("mended.py") : "";
  }
};

TEST_F(PythonFix, StressQuotesTheLine) {
  write("my.py", "import os\n\nn = int(os.read(0, 99))\nhalf = int(n / 2)\nprint(half)\n");
  EXPECT_EQ(stress("my.py", {"--data", "data"}).at("faults").at(0).at("source_lines").at(0), 4);
}

TEST_F(PythonFix, KeepsGbkLineEndsTabsAndComments) {
  const std::string before = "# coding: gbk\r\nh=0\r\ndef \xB0\xEB(n):\r\n";
  const std::string after = "\th=n//2  # \xB3\xF6\r\n\xB0\xEB(int(open(0).read()))\r\nprint(h)";
  EXPECT_EQ(mended(before + after), before + "\tglobal h\r\n" + after);
}

TEST_F(PythonFix, KeepsAByteOrderMarkAndUsesContestFiles) {
  const std::string source =
      "\xEF\xBB\xBF数 = int(open('a.in').read())\nprint(数 / 2, file=open('a.out', 'w'))\n";
  EXPECT_EQ(mended(source, {"--file-io", "a"}), replaced(source, " / ", " // "));
}

TEST_F(PythonFix, OutlivesEditsThatLoopOrEndTheInterpreter) {
  const std::string source = R"(import os, sys
n = int(sys.stdin.buffer.read())
if n > n: os._exit(3)
while n < n:
    try: pass
    except: pass
print(n % 2)
)";
  EXPECT_EQ(mended(source), replaced(source, "%", "//"));
}

TEST_F(PythonFix, EditedCopiesImportHerModulesAndChangeNoFile) {
  write("kept", "hers");
  write("reading.py", "numbers = [int(input())]\n");
  const std::string source = formatted(R"(import os
from reading import numbers
n = numbers.pop()
if n > n: open('{0}/kept', 'w').write('lost')
if n > n: open('{0}/created', 'w')
if n > n: os.remove('{0}/kept')
if n > n: os.system('rm {0}/kept')
print(n % 2)
)",
                                       platform::to_utf8(folder()));
  EXPECT_EQ(mended(source), replaced(source, "n % 2", "n // 2"));
  EXPECT_EQ(read("kept"), "hers");
  EXPECT_THAT(files(), ElementsAre("data", "kept", "mended.py", "my.py", "reading.py", "tmp"));
}

TEST_F(PythonFix, APauseStaysAndStandardOutputMayBeOpenedByName) {
  const std::string source =
      "import os\nprint(int(input()) % 2, file=open('/dev/stdout', 'w'))\nos.system('')\n";
  EXPECT_EQ(mended(source), replaced(source, "%", "//"));
}

TEST_F(PythonFix, AdviceIsForPython) {
  write("my.py",
        replaced(read_file(source_path("tests/class/tune/lists.py")), "p // x", "int(p / x)"));
  EXPECT_THAT(cirno({"stress", "my.py", "--seed", "1", "--quick"}).out,
              AllOf(HasSubstr("`p // 2`"), Not(HasSubstr(">>"))));
}

}  // namespace
}  // namespace cirno::test
