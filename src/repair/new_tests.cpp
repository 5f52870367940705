#include "repair/new_tests.h"

#include <array>

namespace cirno {

std::vector<Test> new_tests(const Proposals& to, std::size_t token, std::size_t values) {
  struct Comparison {
    std::string_view mark;
    std::string_view number;
    Cost cost;
  };
  constexpr std::array<Comparison, 9> kWithNumbers = {{{"==", "0", 0},
                                                       {"!=", "0", 1},
                                                       {">", "0", 0},
                                                       {"<", "0", 2},
                                                       {">=", "0", 2},
                                                       {"==", "1", 2},
                                                       {">", "1", 3},
                                                       {"!=", "1", 4},
                                                       {"==", "2", 8}}};
  std::vector<const Node*> near = to.operands_near(token);
  near.resize(std::min(near.size(), values));
  std::vector<Test> tests;
  for (std::size_t i = 0; i < near.size(); ++i) {
    const std::string code = to.outline.text(*near[i]);
    const Type& type = near[i]->type;
    const Cost cost = kRare + static_cast<Cost>(i);
    if (type.name == "bool") {
      tests.insert(tests.end(), {{code, cost}, {'!' + code, cost}});
      continue;
    }
    for (const auto& [mark, number, more] : kWithNumbers) {
      if (type.name != "char")
        tests.push_back({code + to.spaced(mark) + std::string(number), cost + more});
    }
    for (const char* mark : {"==", "!="}) {
      if (type.name == "int")
        tests.push_back({code + to.spaced("%") + "2" + to.spaced(mark) + "0", cost + kTypical});
    }
    for (std::size_t j = 0; j < i; ++j) {
      if (near[j]->type != type) continue;
      for (const char* mark : {"==", "!=", "<", ">", "<=", ">="})
        tests.push_back(
            {to.outline.text(*near[j]) + to.spaced(mark) + code, cost + 3 + static_cast<Cost>(j)});
    }
  }
  return tests;
}

}  // namespace cirno
