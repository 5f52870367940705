#include "cli/grade_delivery.h"

#include "cli/common.h"
#include "grade/class_data.h"
#include "grade/class_page.h"
#include "grade/class_text.h"
#include "grade/versions.h"
#include "homework/grading.h"
#include "homework/marks_file.h"

namespace cirno::cli {
namespace {

Message who_is_left(const GradedClass& graded, bool can_go_on) {
  std::vector<std::string> names;
  for (const Student& student : graded.students) {
    if (!student.marks && is_cut_short(student)) names.push_back(printable(student.name));
  }
  Message text = names.empty()
                     ? tr("Interrupted, but no marks are missing.", "评测被中断，但成绩都已得出。")
                     : tr("Interrupted. Left to grade: {}.", "评测被中断。还没有评测的学生：{}。",
                          listed(names));
  if (can_go_on) {
    text += tr("To finish, run the same command with --update in place of --out.",
               "要接着评测，请把 --out 换成 --update，再运行一次。");
  } else if (graded.data.empty() && !names.empty()) {
    text += tr("For the same cases, add --seed {}.", "要使用同样的测试点，请加上 --seed {}。",
               graded.seed);
  }
  return text;
}

// No step is skipped because another has failed. The files come first, since printing can block.
class Delivery {
 public:
  Delivery(GradedClass graded, Reports* reports, const Arguments& arguments)
      : graded_(std::move(graded)),
        reports_(reports),
        arguments_(arguments),
        prints_csv_(arguments.text("--csv") == "-"),
        csv_file_(prints_csv_ ? std::nullopt : arguments.text("--csv")) {}

  ExitCode run() {
    const platform::Uninterrupted to_the_end;
    const bool is_update = reports_ != nullptr && reports_->earlier;
    const bool was_interrupted = std::ranges::any_of(graded_.students, is_cut_short);
    const bool has_results = is_update || !was_interrupted ||
                             std::ranges::any_of(graded_.students, [](const Student& one) {
                               return one.marks.has_value();
                             });
    code_ = was_interrupted                                            ? kInterrupted
            : std::ranges::any_of(graded_.students, checker_failed_on) ? kCannotDo
                                                                       : kDone;
    if (was_interrupted) notify(who_is_left(graded_, reports_ != nullptr && has_results));
    if (is_update) join_earlier_class();
    note_versions(graded_.students);

    if (has_results) {
      if (reports_ != nullptr) attempt([&] { publish(); });
      if (csv_file_)
        attempt([&] { notify(save_marks(*csv_file_, class_csv(graded_, language_of_files()))); });
    } else {
      std::ranges::for_each(graded_.students, forget_files);
      if (reports_ != nullptr || csv_file_)
        notify(tr("No file was written.", "没有写入任何文件。"));
    }
    attempt([&] { print(); });
    platform::print_notice(notices_);
    if (is_pipe_closed_ && code_ == kDone) throw platform::ClosedPipe{};
    return code_;
  }

 private:
  Language language_of_files() const {
    return reports_ != nullptr ? reports_->record.language : arguments_.language;
  }

  void notify(const std::optional<Message>& notice) {
    if (notice) notices_ += wrapped(notice->in(arguments_.language));
  }

  void attempt(const std::function<void()>& step) {
    try {
      step();
    } catch (const Error& error) {
      notices_ += "cirno: " + error.message().in(arguments_.language) + '\n';
      code_ = kCannotDo;
    } catch (const platform::ClosedPipe&) {
      is_pipe_closed_ = true;
    }
  }

  void join_earlier_class() {
    const ClassRecord& earlier = reports_->earlier->record;
    for (const Student& fresh : graded_.students) {
      const auto old = std::ranges::find(earlier.students, fresh.name, &Student::name);
      if (old != earlier.students.end() && !fresh.folder.empty()) replaced_.push_back(&*old);
    }
    std::vector<Student> fresh = std::exchange(graded_.students, earlier.students);
    changes_ = merge_into(graded_.students, std::move(fresh));
    graded_.had_sandbox = graded_.had_sandbox && earlier.had_sandbox;
    for (const SkippedFile& old : earlier.skipped) {
      const auto has_it = [&](const Student& student) {
        return std::ranges::count(student.sources, old.file) > 0;
      };
      if (std::ranges::count(graded_.skipped, old.file, &SkippedFile::file) == 0 &&
          std::ranges::none_of(graded_.students, has_it))
        graded_.skipped.push_back(old);
    }
    if (!csv_file_ && !earlier.csv.empty())
      changes_.say(tr("The table '{}' was not written again; add --csv for that.",
                      "成绩表 '{}' 没有更新；需要的话请加上 --csv。",
                      printable(place_now(earlier.csv, earlier, graded_.folder))));
  }

  void publish() {
    const HandBack& hand_back = *reports_->hand_back;
    const std::optional<EarlierRun>& earlier = reports_->earlier;
    ClassRecord record = reports_->record;
    record.csv =
        csv_file_ ? absolute_name(*csv_file_)
        : earlier && !earlier->record.csv.empty()
            ? absolute_name(place_now(earlier->record.csv, earlier->record, graded_.folder))
            : "";
    record.had_sandbox = graded_.had_sandbox;
    record.skipped = graded_.skipped;
    record.students = graded_.students;
    for (Student& student : record.students) {
      if (!is_cut_short(student)) student.submission.bytes.clear();
    }
    try {
      if (earlier && read_earlier_run(graded_.folder).text != earlier->text)
        throw Error(tr("another run has updated '{}' meanwhile; run this one again",
                       "'{}' 刚刚被另一次运行更新了；请重新运行这条命令",
                       printable(graded_.folder)));
      for (const Student* old : replaced_) {
        if (const auto kept = hand_back.keep_if_changed(*old)) changes_.say(*kept);
      }
      hand_back.publish({{std::string(kRecordName), record_text(record)},
                         {std::string(kClassPageName), class_page(graded_, record.language)}});
    } catch (const Error&) {
      std::ranges::for_each(graded_.students, forget_files);
      throw;
    }
    notices_ += terminal_text(changes_, {arguments_.language});
    is_published_ = true;
    hand_back.check_that_all_are_saved();
  }

  void print() const {
    const Language language = arguments_.language;
    if (arguments_.has(kJson.name)) return platform::print_data(class_json(graded_));
    if (prints_csv_) {
      platform::print_notice(terminal_text(skipped_files(graded_, kNone), {language}));
      return platform::print_data(class_csv(graded_, language));
    }
    platform::print(class_text(graded_, language));
    if (!is_published_) return;
    const std::string page =
        platform::generic_name(platform::to_path(graded_.folder) / kClassPageName);
    platform::print(
        tr("\nThe page to teach from: {}\n", "\n讲评用的网页：{}\n", printable(page)).in(language));
  }

  GradedClass graded_;
  Reports* reports_;
  const Arguments& arguments_;
  bool prints_csv_;
  std::optional<std::string> csv_file_;
  std::vector<const Student*> replaced_;  // of the earlier run
  Sheet changes_;                         // they are told only once they are saved
  bool is_published_ = false;
  ExitCode code_ = kDone;
  std::string notices_;
  bool is_pipe_closed_ = false;
};

}  // namespace

ExitCode deliver(GradedClass graded, Reports* reports, const Arguments& arguments) {
  return Delivery(std::move(graded), reports, arguments).run();
}

}  // namespace cirno::cli
