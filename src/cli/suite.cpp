#include "p7506/generate/suite.h"

#include "base/terminal_text.h"
#include "cli/common.h"
#include "native/zip.h"
#include "p7506/explain/coverage_table.h"
#include "p7506/formats/log.h"
#include "platform/folders.h"

namespace cirno::cli {
namespace {

using FileSink = std::function<void(const std::string& name, std::string_view bytes)>;

void each_file(const Suite& suite, JudgeSite judge, const FileSink& take) {
  const JudgeLayout layout = layout_for(judge, suite.cases);
  for (const JudgeLayout::File& file : layout.configs) take(file.path, file.text);
  for (const std::string& folder : layout.empty_folders) take(folder, "");
  for (const TestCase& test : suite.cases) {
    take(layout.data_folder + test.stem + ".in", input_text(test.game));
    take(layout.data_folder + test.stem + ".out", log_text(test.game));
  }
}

void write_suite(const Suite& suite, JudgeSite judge, const platform::fs::path& folder) {
  each_file(suite, judge, [&](const std::string& name, std::string_view bytes) {
    platform::create_folders((folder / name).parent_path());
    if (!name.ends_with('/')) platform::create_file(folder / name, bytes);
  });
}

// Luogu takes the files with no folder, and Hydro one folder for each problem.
void write_archive(const Suite& suite, JudgeSite judge, const platform::fs::path& archive) {
  const std::string top = judge == JudgeSite::Luogu ? "" : platform::to_utf8(archive.stem()) + '/';
  platform::create_folders(archive.parent_path());
  platform::write_output(platform::to_utf8(archive), [&](const ByteSink& sink) {
    ZipWriter zip(sink);
    each_file(suite, judge,
              [&](const std::string& name, std::string_view bytes) { zip.add(top + name, bytes); });
    zip.finish();
  });
}

// DIR.zip, which must be new.
platform::fs::path archive_for(platform::fs::path folder, bool is_named) {
  std::error_code error;
  if (!folder.has_filename()) folder = folder.parent_path();
  if (folder.filename() == "." || folder.filename() == "..")
    folder = platform::fs::canonical(folder, error);
  if (!is_named) folder += ".zip";
  if (platform::fs::exists(platform::fs::symlink_status(folder, error))) {
    throw Error(tr("'{}' is there already; remove it, or choose another name",
                   "'{}' 已经存在；请删除它，或者换一个名字", platform::printable_name(folder)));
  }
  return folder;
}

Message next_step(JudgeSite judge, const std::optional<platform::fs::path>& archive) {
  const std::string zip = archive ? platform::printable_name(*archive) : "";
  if (judge == JudgeSite::Luogu) {
    return tr("On Luogu, upload {}, and set each subtask's scoring to the minimum.",
              "请把{}上传到洛谷，并把每个子任务的计分方式设为「最小值」。",
              archive ? tr("{}", " {} ", zip)
                      : tr("the folder's files as one zip", "文件夹里的文件直接打成一个 zip "));
  }
  Message text = archive ? tr("The archive is {}.", "压缩包是 {}。", zip) : Message();
  if (judge == JudgeSite::Hydro) return text;
  return text +=
         tr("Put each student's card.cpp into source/NAME, and open card.cdf in LemonLime. "
            "Programs read card.in and write card.out.",
            "把每位学生的 card.cpp 放进 source/姓名，再用 LemonLime 打开 card.cdf。程序从 card.in "
            "读入，输出到 card.out。");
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
  Sheet coverage;
  coverage.add(coverage_table(suite.coverage, kWholeProblem));
  return text + terminal_text(coverage, {language});
}

ExitCode suite(const Arguments& arguments) {
  const auto judge = static_cast<JudgeSite>(
      arguments.choice("--judge", {kJudgeNames.begin(), kJudgeNames.end()}).value_or(0));
  const std::uint64_t seed = seed_of(arguments);
  const std::string folder = *arguments.text("DIR");
  const platform::fs::path path = platform::to_path(folder);
  // Without --zip, DIR is a folder whatever its name.
  const bool is_archive_alone = arguments.has("--zip") && platform::ending_of(path) == ".zip";
  const auto archive =
      arguments.has("--zip") ? std::optional(archive_for(path, is_archive_alone)) : std::nullopt;
  const Suite suite = make_suite(seed);
  if (is_archive_alone) {
    write_archive(suite, judge, *archive);
  } else {
    const platform::NewFolder made(path);
    if (made.warning()) platform::print_notice(made.warning()->in(arguments.language) + '\n');
    write_suite(suite, judge, made.draft());
    if (archive) write_archive(suite, judge, *archive);
    made.publish();
  }
  platform::print(summary(suite, folder, seed, arguments.language));
  if (const Message step = next_step(judge, archive); !step.empty())
    platform::print(wrapped(step.in(arguments.language)));
  return kDone;
}

}  // namespace

Command suite_command() {
  return {"suite",
          {"Write a full set of test data for a judge.", "生成一整套可以直接上传的测试数据。"},
          {{"DIR", "", {"a new or empty folder", "一个新的或空的文件夹"}, Option::Count::Required},
           kSeed,
           {"--judge",
            "luogu|hydro|lemon",
            {"whose layout and config to write (default: luogu)",
             "按哪个评测系统的格式输出（默认 luogu）"}},
           {"--zip",
            "",
            {"also write DIR.zip, to upload; if DIR ends in .zip, only that",
             "同时生成可以上传的 DIR.zip；如果 DIR 以 .zip 结尾，就只生成压缩包"}}},
          {"cirno suite data --zip", "cirno suite contest --judge lemon",
           "cirno suite P7506 --judge hydro --seed 1"},
          suite};
}

}  // namespace cirno::cli
