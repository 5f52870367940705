#include "grade/yaml.h"

#include <gmock/gmock.h>

#include "base/message.h"

namespace cirno::test {
namespace {

using testing::StartsWith;

std::string flat(const ConfigValue& value) {
  if (value.kind == ConfigValue::Kind::Scalar) return value.text;
  std::vector<std::string> parts;
  parts.reserve(value.parts.size());
  for (const ConfigValue& part : value.parts)
    parts.push_back((part.key.empty() ? "" : part.key + "=") + flat(part));
  return "(" + joined(parts, ",") + ")";
}

std::string yaml_or_refusal(const std::string& text) {
  try {
    return flat(read_yaml(text, "f"));
  } catch (const Error& error) {
    return error.message().en;
  }
}

TEST(Yaml, ReadsTheWaysInWhichPeopleWriteAConfig) {
  for (const char* text :
       {"time: 1s\nlist:\n  - in: a b.in\n    if:\n      - 1\n      - 2\n  - in: '#c'\nnone:\n",
        "---\r\n# 说明\r\ntime: 1s  # it's short\r\n\r\nlist:\r\n- in: \"a b.in\"\r\n  if: "
        "[1,2]\r\n-\r\n  in: \"#c\"\r\nnone: ~\r\n---",
        "  'time':   1s\r  list: [{in: a b.in, if: [ 1, 2 ]}, {in: '#c'}]\r  none: null\r",
        "time:\t1s\t# \xCB\xB5\xC3\xF7 \x1A \xC2\x85 x\n\t\n\t# tab\nlist:\n- \tin: a\n    b.in\n  "
        " if: [1,\n    2]\n- in:\n    '#c'\nnone:"}) {
    EXPECT_EQ(yaml_or_refusal(text), "(time=1s,list=((in=a b.in,if=(1,2)),(in=#c)),none=())")
        << text;
  }
}

TEST(Yaml, ANameKeepsItsBytes) {
  EXPECT_EQ(yaml_or_refusal("[\xB2\xE2.in, 测.in, \"\\u6D4B.in\"]"), "(\xB2\xE2.in,测.in,测.in)");
}

TEST(Yaml, AliasesAndMergeKeysAreWrittenOut) {
  EXPECT_EQ(yaml_or_refusal("a: &a {x: 1, y: 2}\nb: *a\nc: {y: 3, <<: [{x: 4}, *a]}\nd: {<<: *a}"),
            "(a=(x=1,y=2),b=(x=1,y=2),c=(y=3,x=4),d=(x=1,y=2))");
}

TEST(Yaml, AliasesCannotFillTheMemory) {
  std::string text = "a0: &a0 x\n";
  for (int i = 1; i < 60; ++i) text += formatted("a{0}: &a{0} [*a{1}, *a{1}]\n", i, i - 1);
  EXPECT_THAT(yaml_or_refusal(text), testing::HasSubstr("past the limit of 200000 values"));
}

TEST(Yaml, SaysWhereAndWhyItCannotRead) {
  for (const auto& [text, start] : {std::pair{"a:\n\tb: 1", "f:2: YAML is indented with spaces"},
                                    {"a: 1\nb：1\nc: 2", "f:2: this is not YAML"},
                                    {"a:\n    b: 1\n  c: 2", "f:3: this is not YAML"},
                                    {"a: 1\nb: 'x\nc: 2", "f:2: this is not YAML"},
                                    {"a: 1\na: 2", "f:2: 'a' is given twice"},
                                    {"a: 1\nb: &b [*b]", "f:2: there is no anchor &b"},
                                    {"a:\n  <<: 1", "f:2: '<<' needs keys"}})
    EXPECT_THAT(yaml_or_refusal(text), StartsWith(start));
  EXPECT_EQ(yaml_or_refusal("a: " + std::string(9999, '[')), "f:1: it is nested too deeply");
}

}  // namespace
}  // namespace cirno::test
