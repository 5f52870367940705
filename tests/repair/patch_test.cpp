#include "repair/patch.h"

#include <gmock/gmock.h>

#include "base/random.h"

namespace cirno::test {
namespace {

// With a statement before the token of that text, or in its place.
std::string after_splice(std::string_view source, std::string_view at, std::size_t tokens_taken,
                         std::string text) {
  const Tokens tokens = tokens_of(source).value();
  std::size_t token = 0;
  while (!tokens.is(token, at)) ++token;
  return patched(
      source,
      patch_of({Edit::Kind::Addition, 0, {{{token, token + tokens_taken}, std::move(text)}}},
               tokens));
}

TEST(Patch, KeepsHerLayout) {
  const std::string source = "{\r\n\ta;  // one\r\n\tb; c;\r\n}\r\n";
  EXPECT_EQ(after_splice(source, "b", 0, "x;"), "{\r\n\ta;  // one\r\n\tx;\r\n\tb; c;\r\n}\r\n");
  EXPECT_EQ(after_splice(source, "c", 0, "x;"), "{\r\n\ta;  // one\r\n\tb; x; c;\r\n}\r\n");
  EXPECT_EQ(after_splice(source, "}", 0, "x;"), "{\r\n\ta;  // one\r\n\tb; c;\r\n\tx;\r\n}\r\n");
  EXPECT_EQ(after_splice(source, "b", 4, ""), "{\r\n\ta;  // one\r\n}\r\n");
  EXPECT_EQ(after_splice("return-1;", "-", 2, "1"), "return 1;");
}

TEST(Patch, IsADiffOfWholeLines) {
  EXPECT_EQ(unified_diff("my card.cpp", "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\nend",
                         {{2, 0, "new\n"}, {25, 1, "N"}}),
            "--- \"my card.cpp\"\n+++ \"my card.cpp\"\n@@ -1,4 +1,5 @@\n 1\n+new\n 2\n 3\n 4\n"
            "@@ -9,4 +10,4 @@\n 9\n 10\n 11\n-end\n\\ No newline at end of file\n+eNd\n\\ No "
            "newline at end of file\n");
}

TEST(Patch, OfAPatchedTextCombinesIntoOneOfTheOriginal) {
  Random random(7506);
  for (int trial = 0; trial < 2000; ++trial) {
    const std::string original = "abcdefghijklmnopqrstuvwxyz";
    std::string text = original;
    Patch all;
    for (int round = 0; round < 4; ++round) {
      Patch next;
      for (std::size_t at = random.below(12); at + 3 < text.size();
           at = next.back().end() + 1 + random.below(20)) {
        const std::size_t length = random.below(4);
        next.push_back({at, length, std::string(random.below(4), static_cast<char>('0' + round))});
      }
      text = patched(text, next);
      all = combined(original, all, next);
      ASSERT_EQ(patched(original, all), text);
    }
  }
}

}  // namespace
}  // namespace cirno::test
