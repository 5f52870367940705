#pragma once

#include "grade_fixture.h"
#include "native/zip.h"

namespace cirno::test {

// The problem is to double a number, and the students write C, which compiles at once.
class HomeworkTest : public GradeTest {
 protected:
  HomeworkTest() {
    for (const int number : {2, 5}) {
      write(formatted("twice/{}.in", number), formatted("{}\n", number));
      write(formatted("twice/{}.out", number), formatted("{}\n", 2 * number));
    }
  }

  static std::string printing(std::string_view value) {
    return formatted(
        "#include <stdio.h>\nint main() {{\n  int n;\n  scanf(\"%d\", &n);\n  printf(\"%d\\n\", "
        "{});  // by Ann\n}}\n",
        value);
  }

  static std::string zip_of(const std::vector<std::pair<std::string, std::string>>& files) {
    std::string bytes;
    ZipWriter zip(sink_into(bytes));
    for (const auto& [name, content] : files) zip.add(name, content);
    zip.finish();
    return bytes;
  }

  Reply on_twice(std::vector<std::string> words) const {
    words.insert(words.begin(), {"grade", "--no-sandbox", "--data", "twice"});
    return cirno(std::move(words));
  }

  // Each student's score, or else what was in the way.
  static Json outcomes(const Reply& reply) {
    const Json all = Json::parse(reply.out);
    Json by_name;
    for (const Json& student : all.at("students"))
      by_name[student.at("name").get<std::string>()] =
          student.value("problem", student.at("score"));
    return by_name;
  }

  const std::string right = printing("2 * n");
  const std::string half_right = printing("2 + n");
};

}  // namespace cirno::test
