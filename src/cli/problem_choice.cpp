#include "cli/problem_choice.h"

#include "base/printable.h"
#include "cli/common.h"
#include "cli/game_files.h"
#include "cli/testing_options.h"
#include "custom/series.h"
#include "native/native_compiler.h"
#include "native/tools.h"
#include "p7506/diagnose/game_tester.h"
#include "p7506/formats/valid_game.h"
#include "p7506/problem/game_problem.h"
#include "platform/system.h"
#include "platform/toolchain.h"

namespace cirno::cli {
namespace {

using HelperRole = HelperProgram::Role;

// A right program may fail on a game that breaks a promise, so such a game gets no answer.
std::vector<Answer> logs_of(const std::vector<std::string>& inputs) {
  std::vector<Answer> answers;
  for (const std::string& input : inputs) {
    try {
      answers.push_back({case_of(read_valid_game(source_of(input), "input").game)});
    } catch (const Error& error) {
      answers.push_back({{},
                         tr("the input is no valid game of P7506 (for another problem, add --std)",
                            "数据不符合 P7506 的要求（对拍其他题目时，请加上 --std）"),
                         error.message().en});
    }
  }
  return answers;
}

// This is P7506 on the games of the user's own generator.
class OnHerGames final : public GameProblem {
 public:
  OnHerGames(const Subtask& subtask, Generator generator, const Helper& validator)
      : GameProblem(subtask),
        generator_(std::move(generator)),
        answerer_(validated_by(validator, logs_of)) {}

  ProblemFacts facts() const override {
    ProblemFacts facts = GameProblem::facts();
    facts.opening =
        tr("This is P7506, with Cirno's answers on games from {}.",
           "题目是 P7506：数据来自 {}，答案由 Cirno 给出。", printable(generator_.helper.file));
    return facts;
  }

  std::unique_ptr<Series> series(std::uint64_t seed) const override {
    return generated_series(generator_, answerer_, seed);
  }

 private:
  Generator generator_;
  Answerer answerer_;
};

void refuse_if_given(const Arguments& arguments, std::initializer_list<std::string_view> options,
                     const Message& why) {
  for (const std::string_view option : options) {
    if (arguments.has(option)) throw Error(tr("{} {}", "{} {}", option, why));
  }
}

void adjust_exam(Exam& exam, const Arguments& arguments) {
  for (ExamSubtask& subtask : exam.subtasks) {
    for (ExamCase& test : subtask.cases) test.limits = limits_of(arguments, test.limits);
  }
  if (exam.file_io.empty() || arguments.has("--file-io")) return;
  platform::print_notice(
      wrapped(tr("Warning: the data's config asks for {0}.in and {0}.out, but programs are given "
                 "standard input and output. To judge as it says, add --file-io {0}.",
                 "注意：数据的配置要求读写 {0}.in 和 "
                 "{0}.out，而这次评测用的是标准输入输出。要按配置评测，请加上 --file-io {0}。",
                 excerpt(exam.file_io))
                  .in(arguments.language)));
}

std::optional<std::string> trusted_of(const Arguments& arguments) {
  return arguments.has("--std") ? arguments.text("--std") : arguments.text("--brute");
}

std::optional<std::string> checker_in(const std::string& data, const Exam& exam) {
  const std::string name = exam.checker.empty() ? "checker.cpp" : exam.checker;
  for (const char* below : {"", "testdata"}) {
    const platform::fs::path file = platform::to_path(data) / below / platform::to_path(name);
    if (std::error_code error; platform::fs::is_regular_file(file, error))
      return platform::generic_name(file);
  }
  if (exam.checker.empty()) return std::nullopt;
  throw Error(
      tr("the config names the checker '{}', which is not in '{}'; give its path with --checker",
         "配置里的 checker '{}' 不在 '{}' 里；请用 --checker 给出它的路径", printable(name),
         printable(data)));
}

// An answer file comes before the trusted program. A checker may need neither.
CaseLoader test_loader(Origin origin, const CustomSetup& setup, const JudgeLimits& limits) {
  return [=, &setup](const std::string& input,
                     const std::vector<std::string>& answers) -> CaseSource {
    if (!answers.empty() && origin == Origin::Exam) {
      platform::open_input(answers.front());  // for its error
      return [=] {
        return Case{read_test_file(input), read_test_file(answers.front()), origin, input};
      };
    }
    Case test{read_test_file(input), "", Origin::Given, input};
    if (!answers.empty()) {
      test.expected = read_test_file(answers.front());
    } else if (setup.trusted) {
      Answer answer = std::move(
          validated_by(setup.validator, answers_of(setup.trusted, limits))({test.input}).front());
      if (answer.failure)
        throw Error(tr("on {}, {}", "在 {} 上，{}", printable(input), *answer.failure));
      test.expected = std::move(answer.test.expected);
    } else if (!setup.checker) {
      throw Error(tr("'{}' has no answer; put a .out or .ans file of the same name beside it",
                     "'{}' 没有答案；请在它旁边放一个同名的 .out 或 .ans 文件", printable(input)));
    }
    return [test = std::move(test)] { return test; };
  };
}

}  // namespace

std::optional<std::string> task_of(const Arguments& arguments) {
  std::optional<std::string> task = arguments.text("--task");
  if (!task || kind_of_program(*task) == ProgramKind::Executable) return task;
  return platform::to_utf8(platform::to_path(*task).stem());
}

ChosenProblem::ChosenProblem(const Arguments& arguments,
                             std::optional<platform::SandboxRules> sandbox)
    : arguments_(arguments), sandbox_(std::move(sandbox)) {
  if (!arguments.has("--gen"))
    refuse_if_given(arguments, {"--gen-args"}, tr("needs --gen", "需要和 --gen 一起使用"));
  std::optional<DataFolder> data;
  if (const auto folder = arguments.text("--data"))
    data.emplace(*folder, task_of(arguments), warnings_in(arguments.language));
  limits = limits_of(arguments,
                     data && data->exam.cases() > 0 ? data->exam.widest_limits() : JudgeLimits());
  if (data) adjust_exam(data->exam, arguments);
  replay.options = repeated(arguments, {"--subtask", "--cxxflags", "--file-io"});
  is_p7506 = !trusted_of(arguments) && !arguments.has("--expected") &&
             (!data || data->exam.cases() == 0 || data->has_a_game());
  is_p7506 ? choose_games(data) : choose_custom(data);
  if (data) exam_of_data = std::move(data->exam);
}

void ChosenProblem::check_trusted_on_tests() const {
  if (!trusted_ || !exam_of_data) return;
  // It may well be too slow for the larger tests, so a few timeouts end the check.
  Tester tester(*trusted_.program, *problem, limits,
                {exam_of_data->cases() + 2 * Budget::kRunsPerTimeout, std::chrono::seconds(10)});
  const auto is_wrong = [](const Case& /*test*/, const Trial& trial) {
    return trial.verdict == Verdict::WA;
  };
  const std::optional<Failure> failure =
      tester.find(problem->series(0)->next(exam_of_data->cases()), is_wrong).failure;
  if (failure)
    throw Error(tr("{} gives another answer than the test {}, so one of them is wrong",
                   "{} 的输出与测试点 {} 的答案不一致，两者之中有一个是错的",
                   printable(trusted_.file), printable(failure->test.file)));
}

Helper ChosenProblem::helper(const std::optional<std::string>& file, HelperRole role) {
  if (!file) return {};
  NativeOptions options = native_options_of(*file, arguments_, limits);
  // Only a checker reads what a student's program wrote.
  if (role == HelperRole::Checker) options.sandbox = sandbox_;
  return {*file,
          helpers_.emplace_back(std::make_unique<HelperProgram>(std::move(options), role)).get()};
}

Generator ChosenProblem::generator() {
  return {helper(arguments_.text("--gen"), HelperRole::Generator),
          split_words(arguments_.text("--gen-args").value_or(""))};
}

void ChosenProblem::choose_games(std::optional<DataFolder>& data) {
  refuse_if_given(arguments_, {"--checker", "--eps"},
                  tr("is for your own problem, with --std or --data; P7506 has one right output",
                     "用于你自己的题目（--std 或 --data）；P7506 的答案是唯一的"));
  if (!arguments_.has("--gen"))
    refuse_if_given(arguments_, {"--validator"}, tr("needs --gen", "需要和 --gen 一起使用"));
  const WarningSink warn = warnings_in(arguments_.language);
  for (const std::string& path : arguments_.all("--input")) {
    for (const std::string& file : input_files(path))
      given.push_back(game_loader(Origin::Given, warn)(file, {}));
  }
  if (data) {
    for (CaseSource& test : data->load(game_loader(Origin::Exam, warn)))
      given.push_back(std::move(test));
    if (!data->exam.checker.empty())
      warn(tr("The config's checker is not used: P7506 has one right output.",
              "没有使用配置里的 checker：P7506 的答案是唯一的。"));
  }
  const Subtask& subtask = subtask_of(arguments_);
  problem =
      arguments_.has("--gen")
          ? std::make_unique<OnHerGames>(
                subtask, generator(), helper(arguments_.text("--validator"), HelperRole::Validator))
          : std::make_unique<GameProblem>(subtask);
}

void ChosenProblem::choose_custom(std::optional<DataFolder>& data) {
  const std::optional<std::string> trusted = trusted_of(arguments_);
  refuse_if_given(arguments_, {"--subtask"}, tr("is only for P7506", "只用于 P7506"));
  if (!trusted)
    refuse_if_given(
        arguments_, {"--gen", "--validator"},
        tr("needs --std, for the right answers", "需要和 --std 一起使用，才能得到答案"));
  if (arguments_.has("--checker"))
    refuse_if_given(arguments_, {"--eps"},
                    tr("cannot be used with --checker", "不能和 --checker 同时使用"));
  if (arguments_.all("--input").size() != 1)
    refuse_if_given(arguments_, {"--expected"}, tr("needs one --input", "需要恰好一个 --input"));
  if (!data && !arguments_.has("--gen") && !arguments_.has("--input"))
    throw Error(
        tr("--std needs inputs: add --gen with your generator, or --data with a folder of tests",
           "--std 还需要输入数据：请用 --gen 给出生成器，或者用 --data 给出测试点的文件夹"));

  CustomSetup setup{.eps = arguments_.decimal("--eps", 0, 1'000'000),
                    .data = arguments_.text("--data").value_or("")};
  std::optional<std::string> checker_file = arguments_.text("--checker");
  if (data && !checker_file && !setup.eps) checker_file = checker_in(setup.data, data->exam);
  setup.generator = generator();
  setup.validator = helper(arguments_.text("--validator"), HelperRole::Validator);
  setup.checker = checker = helper(checker_file, HelperRole::Checker);
  setup.trusted = trusted_ = helper(trusted, HelperRole::Trusted);
  if (trusted) setup.trusted_source = helpers_.back()->facts();
  if (setup.trusted_source.kind <= ProgramKind::C && platform::toolchain().has_sanitizers)
    setup.sanitized_trusted = helper(trusted, HelperRole::SanitizedTrusted);

  const std::span<const std::string> expected = arguments_.all("--expected");
  for (const std::string& path : arguments_.all("--input")) {
    for (const std::string& file : input_files(path))
      given.push_back(test_loader(Origin::Given, setup, limits)(
          file, expected.empty() && !trusted ? answers_to(file)
                                             : std::vector(expected.begin(), expected.end())));
  }
  if (data) {
    setup.tests = data->load(test_loader(Origin::Exam, setup, limits));
    setup.exam = data->exam;
  }
  // The answer of a test may not be the trusted program's, so a replay takes the saved one.
  replay.names_answer = data || !expected.empty();
  if (!replay.names_answer) replay.options += " --std " + platform::shell_word(*trusted);
  replay.needs_checker = static_cast<bool>(checker);
  replay.options += checker ? " --checker " + platform::shell_word(checker.file)
                            : repeated(arguments_, {"--eps"});

  problem = std::make_unique<CustomProblem>(std::move(setup), limits);
}

}  // namespace cirno::cli
