#include "custom/answers.h"

#include <algorithm>

#include "base/printable.h"

namespace cirno {

Answerer answers_of(const Helper& trusted, const JudgeLimits& limits) {
  constexpr int kLeeway = 3;
  const auto allowed =
      kLeeway * std::max<std::chrono::milliseconds>(limits.cpu_time, std::chrono::seconds(1));
  return [trusted, allowed](std::vector<std::string> inputs) {
    std::vector<Answer> answers;
    for (RunResult& run : trusted.run_on(inputs, allowed)) {
      Answer answer{.last_words = last_words_of(run)};
      if (run.output.empty() && !run.written_file.name.empty()) {
        answer.failure =
            tr("{} printed nothing, and wrote the file '{}'; it must print its answer, or write "
               "NAME.out under --file-io NAME",
               "{} 没有任何输出，而是写了文件 '{}'；它应当直接输出答案，或者在使用 --file-io NAME "
               "时写入 NAME.out",
               printable(trusted.file), excerpt(run.written_file.name));
      } else if (run.ending == RunEnding::CpuLimit) {
        answer.failure =
            tr("{} ran too long (over {} s; make the inputs smaller, or raise --time-limit)",
               "{} 运行超时（超过 {} 秒；请把数据改小，或者调大 --time-limit）",
               printable(trusted.file), std::chrono::duration<double>(allowed).count());
      } else if (!run.succeeded()) {
        answer.failure = trusted.failure_in(run);
      }
      answer.test = {std::move(inputs[answers.size()]), std::move(run.output)};
      answers.push_back(std::move(answer));
    }
    return answers;
  };
}

Answerer validated_by(const Helper& validator, Answerer answerer) {
  if (!validator) return answerer;
  return [validator, answerer = std::move(answerer)](std::vector<std::string> inputs) {
    const std::vector<RunResult> runs = validator.run_on(inputs, std::chrono::seconds(10));
    std::vector<std::string> valid;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (runs[i].succeeded()) valid.push_back(inputs[i]);
    }
    std::vector<Answer> answers = answerer(std::move(valid));
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (!runs[i].succeeded())
        answers.insert(answers.begin() + i,
                       {{std::move(inputs[i]), ""},
                        tr("{} refused the input", "{} 认为输入不合法", printable(validator.file)),
                        last_words_of(runs[i])});
    }
    return answers;
  };
}

}  // namespace cirno
