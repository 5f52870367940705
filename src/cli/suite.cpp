#include "generate/suite.h"

#include "cli/common.h"
#include "formats/log.h"
#include "platform/folders.h"
#include "report/coverage_table.h"
#include "text/printable.h"

namespace cirno::cli {
namespace {

void write_suite(const Suite& suite, JudgeSite judge, const platform::fs::path& folder) {
  const JudgeLayout layout = layout_for(judge, suite.cases);
  const platform::fs::path data = folder / layout.data_folder;
  platform::create_folders(data);
  for (const JudgeLayout::File& file : layout.configs)
    platform::create_file(folder / file.path, file.text);
  for (const TestCase& test : suite.cases) {
    platform::create_file(data / (test.stem + ".in"), input_text(test.game));
    platform::write_output(platform::to_utf8(data / (test.stem + ".out")),
                           [&](const ByteSink& sink) { write_log(test.game, sink); });
  }
}

std::string summary(const Suite& suite, std::string_view folder, std::uint64_t seed,
                    Language language) {
  std::string text =
      tr("Wrote {0} cases to {1} (seed {2}).\n", "已在 {1} 中写入 {0} 个测试点（随机种子 {2}）。\n",
         suite.cases.size(), printable(folder), seed)
          .in(language);
  for (const Subtask& subtask : kSubtasks) {
    std::vector<std::string_view> stems;
    for (const TestCase& test : suite.cases) {
      if (test.subtask == &subtask) stems.emplace_back(test.stem);
    }
    text += tr("  subtask {}: {} points, {} to {}\n", "  子任务 {}：{} 分，{} 到 {}\n",
               subtask.number, subtask.points, stems.front(), stems.back())
                .in(language);
  }
  return text + coverage_table(suite.coverage, kWholeProblem, language);
}

ExitCode suite(const Arguments& arguments) {
  const auto judge = static_cast<JudgeSite>(
      arguments.choice("--judge", {kJudgeNames.begin(), kJudgeNames.end()}).value_or(0));
  const std::uint64_t seed = seed_of(arguments);
  const std::string folder = *arguments.text("DIR");
  Suite suite;
  platform::write_folder(platform::to_path(folder), [&](const platform::fs::path& draft) {
    suite = make_suite(seed);
    write_suite(suite, judge, draft);
  });
  platform::print(summary(suite, folder, seed, arguments.language));
  if (judge == JudgeSite::Luogu) {
    platform::print(
        wrapped(tr("On Luogu, upload the folder's files as one zip, and set each subtask's "
                   "scoring to the minimum.",
                   "上传到洛谷时，请把文件夹里的文件直接打成一个 "
                   "zip，并把每个子任务的计分方式设为「最小值」。")
                    .in(arguments.language)));
  }
  return kDone;
}

}  // namespace

Command suite_command() {
  return {"suite",
          {"Write a full set of test data for a judge.", "生成一整套可以直接上传的测试数据。"},
          {{"DIR", "", {"a new or empty folder", "一个新的或空的文件夹"}, Option::Count::Required},
           kSeed,
           {"--judge",
            "luogu|hydro",
            {"whose layout and config to write (default: luogu)",
             "按哪个评测系统的格式输出（默认 luogu）"}}},
          {"cirno suite data", "cirno suite P7506 --judge hydro --seed 1"},
          suite};
}

}  // namespace cirno::cli
