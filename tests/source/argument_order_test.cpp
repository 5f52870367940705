#include <gmock/gmock.h>

#include "source/argument_order.h"
#include "source/source_hints.h"
#include "source/source_text.h"

namespace cirno::test {
namespace {

ProgramFacts facts_of(const std::string& source) {
  return {
      .kind = ProgramKind::Cpp, .source = source, .live_code = code_only(source, ProgramKind::Cpp)};
}

TEST(ArgumentOrder, IsToldOfOnlyWhereTwoArgumentsMeet) {
  const auto is_told = [](const std::string& statement) {
    return hint_on_argument_order(facts_of("int p, q;\nint take(int i) { p += i; return i; }\nint "
                                           "via() { return take(1); }\n"
                                           "int own(int p) { p = 1; int q = 2; return q; }\nint "
                                           "read() { return getchar(); }\nint main() { " +
                                           statement + " }"))
        .has_value();
  };
  for (const char* statement : {R"(printf("%d %d", take(1), p);)", "f(p + 1, via());",
                                "cout << take(1) << ' ' << p;", "add(read(), read());"})
    EXPECT_TRUE(is_told(statement)) << statement;
  for (const char* statement :
       {"f(take(1), q);", "f(take(p), 1);", "f(own(1), p, q);", "if (take(1), p) {}",
        "int a = read(), b = read();", "cout << take(1), f(p);", "f((", "f(read(), p);",
        "a[cout++] = p;", "int cout[9];"})
    EXPECT_FALSE(is_told(statement)) << statement;
}

TEST(UndefinedName, IsTheCauseOfALinkersError) {
  ProgramFacts facts = facts_of("int f(int);\nint mian() { return f(1); }");
  facts.compiler_output = "x.o: undefined reference to `f(int)'";
  EXPECT_EQ(cause_of_compile_error(facts, {}).value().where.value().number, 1U);
  facts.compiler_output = "Scrt1.o: undefined reference to `main'";
  EXPECT_THAT(cause_of_compile_error(facts, {}).value().text.en,
              testing::HasSubstr("no function main"));
}

}  // namespace

}  // namespace cirno::test
