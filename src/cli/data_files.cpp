#include "cli/data_files.h"

#include <algorithm>
#include <sstream>

#include "base/encoding.h"
#include "base/ranges.h"
#include "base/strings.h"
#include "p7506/rules/card_names.h"
#include "platform/files.h"

namespace cirno::cli {
namespace {

// A damaged game is to be refused as one, so a header and most of a first hand are enough.
bool looks_like_a_game(const std::string& file) {
  constexpr std::size_t kStart = 1'000;
  constexpr std::size_t kWordsOfTitle = 8;
  std::istringstream start(
      at_half_width(without_bom(read_up_to(decoded(platform::open_input(file)), kStart))));
  const std::vector<std::string> words(std::istream_iterator<std::string>(start), {});
  const auto is_number = [](const std::string& word) { return all_of(word, is_digit); };
  const auto is_card = [](const std::string& word) { return parse_card(word).has_value(); };
  for (std::size_t first = 0; first <= kWordsOfTitle && first + 4 + kHandSize <= words.size();
       ++first) {
    const auto header = words.begin() + first;
    if (std::all_of(header, header + 3, is_number) &&
        std::count_if(header + 4, header + 4 + kHandSize, is_card) >= 2)
      return true;
  }
  return false;
}

}  // namespace

DataFolder::DataFolder(const std::string& folder, const std::optional<std::string>& task,
                       const WarningSink& warn) {
  const auto list = [&](const std::string& input, const std::vector<std::string>& answers) {
    tests_.push_back({input, answers, std::make_shared<CaseSource>()});
    return [source = tests_.back().source] { return (*source)(); };
  };
  exam = load_exam(folder, task, list, warn);
}

bool DataFolder::has_a_game() const {
  return any_of(tests_, [](const Test& test) { return looks_like_a_game(test.input); });
}

std::vector<std::string> DataFolder::inputs() const {
  std::vector<std::string> files;
  files.reserve(tests_.size());
  for (const Test& test : tests_) files.push_back(test.input);
  return files;
}

std::vector<CaseSource> DataFolder::load(const CaseLoader& loader) {
  std::multimap<std::uintmax_t, CaseSource> by_size;
  for (const Test& test : tests_) {
    std::error_code error;
    *test.source = loader(test.input, test.answers);
    by_size.emplace(platform::fs::file_size(platform::to_path(test.input), error), *test.source);
  }
  std::vector<CaseSource> cases;
  cases.reserve(by_size.size());
  for (auto& [size, source] : by_size) cases.push_back(std::move(source));
  return cases;
}

std::string read_test_file(const std::string& file) {
  constexpr std::size_t kLongestTest = std::size_t{128} << 20;
  return replaced(platform::read_text(file, kLongestTest), "\r\n", "\n");
}

}  // namespace cirno::cli
