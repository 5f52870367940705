#include "cli/testing_options.h"

#include <cmath>

#include "cli/common.h"
#include "native/tools.h"

namespace cirno::cli {
namespace {

// Tolerates card.in for card.
std::string file_io_of(const Arguments& arguments) {
  if (!arguments.has("--file-io")) return "";
  std::string name = *arguments.text("--file-io");
  if (name.ends_with(".in") || name.ends_with(".out")) name.resize(name.rfind('.'));
  constexpr std::size_t kLongestStem = 100;
  if (name.empty() || name.size() > kLongestStem || name.starts_with('-') ||
      name.find_first_of("/\\:") != name.npos) {
    throw Error(
        tr("--file-io needs a plain name, such as card for card.in and card.out, and not '{}'",
           "--file-io 后面要写不带路径的文件名，比如 card 表示 card.in 和 card.out，而不是 '{}'",
           excerpt(name)));
  }
  return name;
}

}  // namespace

std::vector<Option> with_testing_options(std::vector<Option> first) {
  first.insert(
      first.end(),
      {{"--data", "DIR", {"try the tests in this folder", "使用这个文件夹里的测试点"}},
       {"--tests", "N", {"how many cases to try (default: 1000)", "测试多少组数据（默认 1000）"}},
       kSubtask,
       {"--input",
        "FILE",
        {"try this input first, or a folder's .in files; may be repeated",
         "先测试这份输入，或文件夹里所有的 .in 文件；可以指定多次"},
        Option::Count::Many},
       {"--expected",
        "FILE",
        {"the right output for the one --input, for any problem",
         "唯一一个 --input 的正确答案，用于任意题目"}}});
  return with_trusted_options(std::move(first));
}

std::vector<Option> with_trusted_options(std::vector<Option> first) {
  first.insert(
      first.end(),
      {{"--std",
        "TRUSTED",
        {"a program that gives the right answers, for any problem",
         "能给出正确答案的程序（标程或暴力），用于任意题目"}},
       {"--brute", "TRUSTED", {"the same as --std", "与 --std 相同"}},
       {"--gen",
        "GENERATOR",
        {"a program that prints one random input", "数据生成器：每次运行输出一组随机数据"}},
       {"--gen-args",
        "WORDS",
        {"its arguments; {seed} stands for the seed, which is otherwise put last",
         "生成器的参数；{seed} 表示随机种子，不写时种子放在最后"}},
       {"--validator",
        "FILE",
        {"a program that exits with 0 on a valid input", "数据校验器：输入合法时返回 0"}},
       {"--checker",
        "FILE",
        {"judge outputs with this testlib checker",
         "用这个 testlib 格式的 checker（Special Judge）评判输出"}},
       {"--eps",
        "E",
        {"let numbers differ by E, absolute or relative", "允许数值有 E 的绝对或相对误差"}},
       {"--file-io",
        "NAME",
        {"the program reads NAME.in and writes NAME.out", "程序从 NAME.in 读入，输出到 NAME.out"}},
       kSeed,
       {"--jobs",
        "J",
        {"cases at a time (default: one for each core)", "同时运行多少组（默认等于 CPU 核数）"}},
       {"--time-limit",
        "SECONDS",
        {"CPU time for one case (default: 1)", "每组数据的 CPU 时间限制，单位秒（默认 1）"}},
       {"--memory-limit",
        "MIB",
        {"memory for one case (default: 256)", "每组数据的内存限制，单位 MiB（默认 256）"}},
       {"--cxxflags",
        "FLAGS",
        {"more flags for the compiler", "额外的编译选项"},
        Option::Count::Many},
       kJson});
  return first;
}

JudgeLimits limits_of(const Arguments& arguments, JudgeLimits limits) {
  limits.memory_mib = arguments.number("--memory-limit", 1, 65'536).value_or(limits.memory_mib);
  if (const auto seconds = arguments.decimal("--time-limit", 0.01, 3'600))
    limits.cpu_time = std::chrono::milliseconds(std::lround(*seconds * 1000));
  return limits;
}

std::string repeated(const Arguments& arguments, std::initializer_list<std::string_view> options) {
  std::string words;
  for (const std::string_view option : options) {
    for (const std::string& value : arguments.all(option))
      words += formatted(" {} {}", option, platform::shell_word(value));
  }
  return words;
}

WarningSink warnings_in(Language language) {
  return
      [language](const Message& warning) { platform::print_notice(warning.in(language) + '\n'); };
}

StressOptions stress_options_of(const Arguments& arguments, const ChosenProblem& chosen) {
  StressOptions options{.given = chosen.given, .seed = seed_of(arguments), .limits = chosen.limits};
  // Tests in a folder are all tried, however many they are.
  const std::size_t usual = std::max(
      options.tests, chosen.exam_of_data ? chosen.given.size() + chosen.exam_of_data->cases() : 0);
  options.tests = arguments.number("--tests", 1, 1'000'000'000).value_or(usual);
  return options;
}

NativeOptions native_options_of(const std::string& file, const Arguments& arguments,
                                const JudgeLimits& limits) {
  NativeOptions options{
      .file = file, .stack_bytes = limits.memory_mib << 20, .file_io = file_io_of(arguments)};
  options.jobs = arguments.number("--jobs", 1, 256).value_or(platform::core_count());
  for (const std::string& flags : arguments.all("--cxxflags")) {
    for (std::string& flag : split_words(flags)) options.compiler_flags.push_back(std::move(flag));
  }
  return options;
}

}  // namespace cirno::cli
