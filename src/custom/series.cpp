#include "custom/series.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "base/fingerprint.h"
#include "base/printable.h"
#include "base/random.h"
#include "base/strings.h"

namespace cirno {
namespace {

constexpr std::size_t kSampleSize = 100;
constexpr std::size_t kSanitizedSample = 30;

class GeneratedSeries final : public Series {
 public:
  GeneratedSeries(Generator generator, Answerer answerer, std::uint64_t seed)
      : generator_(std::move(generator)), answerer_(std::move(answerer)), seeds_(seed) {}

  std::vector<CaseSource> next(std::size_t most) override {
    while (dealt_ == made_.size()) make_group(most);
    std::vector<CaseSource> cases;
    for (; dealt_ < made_.size() && cases.size() < most; ++dealt_) cases.push_back(made_[dealt_]);
    // The first cases stay for the samples.
    if (dealt_ == made_.size()) made_.resize(dealt_ = std::min(dealt_, kept_));
    return cases;
  }

  std::vector<CaseSource> sample(Purpose purpose) override {
    const std::size_t wanted = purpose == Purpose::Edits ? kSampleSize : kSanitizedSample;
    try {
      while (kept_ < wanted && kept_ == made_.size() && kept_bytes_ < kMostBytes &&
             skipped() < kFewestToJudge)
        make_group(wanted - kept_);
    } catch (const Error&) {
      // The sample is then smaller. What was found so far must not be lost over it.
    }
    return {made_.begin(), made_.begin() + std::min(kept_, wanted)};
  }

  SeriesSummary summary() const override {
    SeriesSummary summary{.different_inputs = inputs_.size(), .skipped = skipped()};
    const std::string name = printable(generator_.helper.file);
    const std::size_t usable = attempts_ - skipped();
    if (usable == 0) return summary;
    summary.coverage.say(
        tr("{0} made {1} different input{3}, of {2} item{4}.",
           "{} 生成了 {} 组不同的数据，每组有 {} 个数或单词。", name, inputs_.size(),
           fewest_items_ == most_items_ ? tr("{}", "{}", most_items_)
                                        : tr("{} to {}", "{} 到 {}", fewest_items_, most_items_),
           plural(inputs_.size()), plural(most_items_)));
    if (!has_an_answer_)
      summary.remarks.say(tr("Warning: every answer was empty.", "警告：所有的答案都是空的。"));
    for (const auto& [key, skip] : skips_)
      summary.remarks.say(tr("Skipped {0} of {1} cases, on which {2}.",
                             "{1} 组数据中跳过了 {0} 组：{2}。", skip.count, attempts_, skip.why));
    if (usable >= kFirstGroup && usable > kFirstGroup * (inputs_.size() - 1)) {
      summary.remarks.say(
          tr("Warning: {0} keeps giving the same input: {1} different in {2} runs. Let it take "
             "its seed from its argument, as with srand(atoi(argv[1])).",
             "警告：{0} 总是生成相同的数据，运行 {2} 次只得到 {1} "
             "种。请让它从命令行参数读取随机种子，比如 srand(atoi(argv[1]))。",
             name, inputs_.size(), usable));
    }
    if (is_unrepeatable_)
      summary.remarks.say(
          tr("Note: {} gave two different inputs for one seed, so --seed does not repeat this run.",
             "注意：{} 用同一个随机种子生成了不同的数据，所以 --seed 无法重现这次对拍。", name));
    return summary;
  }

 private:
  // Groups start small, since most wrong programs fail early, and grow as far as memory allows.
  static constexpr std::size_t kFirstGroup = 6;
  static constexpr std::size_t kLargestGroup = 250;
  static constexpr std::size_t kMostBytes = 32 << 20;
  static constexpr std::size_t kFewestToJudge = 40;

  struct Skip {
    Message why;
    std::string last_words;
    std::string shortest_input;
    std::size_t count = 0;
  };

  std::size_t skipped() const {
    std::size_t count = 0;
    for (const auto& [key, skip] : skips_) count += skip.count;
    return count;
  }

  void skip(const Message& why, const std::string& last_words, const std::string& input = "") {
    Skip& known = skips_.try_emplace(why.en, Skip{why, last_words, input}).first->second;
    ++known.count;
    if (input.size() < known.shortest_input.size()) known = {why, last_words, input, known.count};
  }

  void add(Case test) {
    const std::size_t items = items_in(test.input);
    fewest_items_ = std::min(fewest_items_, items);
    most_items_ = std::max(most_items_, items);
    inputs_.insert(fingerprint(test.input));
    has_an_answer_ = has_an_answer_ || items_in(test.expected) > 0;
    const std::size_t bytes = test.input.size() + test.expected.size();
    most_bytes_ = std::max(most_bytes_, bytes);
    if (kept_ == made_.size() && kept_ < kSampleSize && kept_bytes_ < kMostBytes) {
      ++kept_;
      kept_bytes_ += bytes;
    }
    made_.emplace_back(
        [shared = std::make_shared<const Case>(std::move(test))] { return *shared; });
  }

  void make_group(std::size_t most) {
    constexpr std::uint32_t kLargestSeed = 999'999'999;  // it fits an int
    const bool is_first = attempts_ == 0;
    const std::size_t room = std::clamp<std::size_t>(kMostBytes / most_bytes_, 2, kLargestGroup);
    std::vector<Tape> tapes(std::min(most, is_first ? kFirstGroup : std::min(attempts_, room)));
    for (Tape& tape : tapes) tape.seed = seeds_.between(1, kLargestSeed);
    attempts_ += tapes.size();
    if (is_first) tapes.push_back(tapes.front());
    std::vector<Generated> generated = generator_.run(tapes);
    if (is_first) {
      is_unrepeatable_ = generated.back().input != generated.front().input;
      generated.pop_back();
    }

    std::vector<std::string> inputs;
    std::vector<std::uint64_t> seeds;
    for (std::size_t i = 0; i < generated.size(); ++i) {
      if (generated[i].failure) {
        skip(*generated[i].failure, generated[i].last_words);
        continue;
      }
      inputs.push_back(std::move(generated[i].input));
      seeds.push_back(tapes[i].seed);
    }
    auto seed = seeds.begin();
    for (Answer& answer : answerer_(std::move(inputs))) {
      answer.test.seed = *seed++;
      answer.failure ? skip(*answer.failure, answer.last_words, answer.test.input)
                     : add(std::move(answer.test));
    }
    // The more of the cases fail, the fewer it takes to tell. Each may have cost a timeout.
    const std::size_t usable = attempts_ - skipped();
    if ((attempts_ >= kFirstGroup && usable == 0) ||
        (attempts_ >= 2 * kFirstGroup && 4 * usable < attempts_) ||
        (attempts_ >= kFewestToJudge && 2 * usable < attempts_))
      give_up();
  }

  [[noreturn]] void give_up() const {
    const Skip& commonest =
        std::max_element(skips_.begin(), skips_.end(), [](const auto& a, const auto& b) {
          return a.second.count < b.second.count;
        })->second;
    Message text = tr("on {0} of {1} cases, {2}", "{1} 组数据中有 {0} 组出了问题：{2}",
                      commonest.count, attempts_, commonest.why);
    if (!commonest.last_words.empty()) text = tr("{}: {}", "{}：{}", text, commonest.last_words);
    const std::string& input = commonest.shortest_input;
    throw Error(input.empty() ? text
                              : tr("{}\nThe shortest such input: {}", "{}\n其中最短的输入是：{}",
                                   text, excerpt(replaced(input, "\n", " "), 3 * kScreenWidth)));
  }

  Generator generator_;
  Answerer answerer_;
  Random seeds_;
  std::vector<CaseSource> made_;
  std::size_t dealt_ = 0;  // of those
  std::size_t kept_ = 0;
  std::size_t kept_bytes_ = 0;

  std::size_t attempts_ = 0;
  std::map<std::string, Skip> skips_;
  std::unordered_set<std::uint64_t> inputs_;
  std::size_t fewest_items_ = kNone;
  std::size_t most_items_ = 0;
  std::size_t most_bytes_ = 1;
  bool is_unrepeatable_ = false;
  bool has_an_answer_ = false;
};

class SeriesOfTests final : public Series {
 public:
  SeriesOfTests(std::vector<CaseSource> tests, std::unique_ptr<Series> more)
      : tests_(std::move(tests)), more_(std::move(more)) {}

  std::vector<CaseSource> next(std::size_t most) override {
    if (dealt_ == tests_.size()) return more_ ? more_->next(most) : std::vector<CaseSource>();
    const auto first = tests_.begin() + dealt_;
    dealt_ = std::min(dealt_ + most, tests_.size());
    return {first, tests_.begin() + dealt_};
  }

  std::vector<CaseSource> sample(Purpose purpose) override {
    std::vector<CaseSource> cases = more_ ? more_->sample(purpose) : std::vector<CaseSource>();
    cases.insert(cases.begin(), tests_.begin(),
                 tests_.begin() + std::min(tests_.size(), kSampleSize));
    return cases;
  }

  SeriesSummary summary() const override { return more_ ? more_->summary() : SeriesSummary(); }

 private:
  std::vector<CaseSource> tests_;
  std::unique_ptr<Series> more_;
  std::size_t dealt_ = 0;
};

}  // namespace

std::unique_ptr<Series> generated_series(const Generator& generator, Answerer answerer,
                                         std::uint64_t seed) {
  return std::make_unique<GeneratedSeries>(generator, std::move(answerer), seed);
}

std::unique_ptr<Series> series_of_tests(std::vector<CaseSource> tests,
                                        std::unique_ptr<Series> more) {
  return std::make_unique<SeriesOfTests>(std::move(tests), std::move(more));
}

}  // namespace cirno
