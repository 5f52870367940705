#include "native/hand_back.h"

#include <set>

#include "base/encoding.h"
#include "base/strings.h"
#include "grade/class_text.h"
#include "platform/folders.h"
#include "platform/system.h"

namespace cirno {
namespace {

// One that every system takes, since the folders may travel.
std::string folder_name_for(const std::string& student) {
  constexpr std::size_t kColumns = 60;
  std::string name = excerpt(student, kColumns);
  std::ranges::replace_if(
      name,
      [](char c) { return std::string_view("/\\:*?\"<>|").find(c) != std::string_view::npos; },
      '_');
  for (char* end : {&name.front(), &name.back()}) {
    if (*end == '.' || *end == ' ') *end = '_';
  }
  return name;
}

}  // namespace

void forget_files(Student& student) {
  student.report.clear();
  for (FaultLabel& fault : student.faults) fault.input.clear();
}

HandBack::HandBack(const platform::NewFolder& folder, const std::vector<Student>& students,
                   ReplayWords replay, TextStyle style)
    : folder_(folder), replay_(std::move(replay)), style_(std::move(style)) {
  std::set<std::string> taken;
  const auto take = [&](std::string name) {
    std::ranges::transform(name, name.begin(), to_upper);
    return taken.insert(std::move(name)).second;
  };
  for (const Student& student : students) {
    const std::string plain = folder_name_for(student.name);
    std::string name = plain;
    for (int number = 2; !take(name); ++number) name = formatted("{}-{}", plain, number);
    names_.push_back(platform::to_path(name));
  }
}

void HandBack::save(std::size_t number, Student& student, const Report* report) {
  const platform::Uninterrupted to_the_end;
  try {
    write_files(number, student, report);
  } catch (const Error& error) {
    ++failures_;
    forget_files(student);
    platform::remove_tree(folder_.draft() / names_[number]);
    // The draft's name would mean nothing to the coach.
    const auto in_place = [&](const std::string& text) {
      return replaced(text, printable(platform::to_utf8(folder_.draft())),
                      printable(platform::to_utf8(folder_.draft().parent_path())));
    };
    const Message why = tr("the report is not saved: {}", "报告没有保存：{}",
                           Message(in_place(error.message().en), in_place(error.message().zh)));
    if (student.obstacle) return student.notes.push_back(why);
    student.obstacle = {"not-saved", why};
  }
}

void HandBack::publish(std::vector<Student>& students) const {
  try {
    folder_.publish();
  } catch (const Error&) {
    std::ranges::for_each(students, forget_files);
    throw;
  }
  if (failures_ == 0) return;
  throw Error(tr("'{0}' lacks the report{2} of {1} student{2}; the notes say why",
                 "'{0}' 里缺少 {1} 名学生的报告，原因见备注",
                 printable(platform::to_utf8(folder_.path())), failures_.load(),
                 plural(failures_)));
}

void HandBack::write_files(std::size_t number, Student& student, const Report* report) const {
  const platform::fs::path own = folder_.draft() / names_[number];
  const auto final_path = [&](const std::string& file) {
    return platform::to_utf8(
        (folder_.path() / names_[number] / platform::to_path(file)).generic_u8string());
  };
  platform::create_folders(own);
  std::optional<Report> hers = report != nullptr ? std::optional(*report) : std::nullopt;
  if (hers) {
    // Its paths and commands are for her, in her own folder.
    ReplayWords words = replay_;
    words.cirno = "cirno";
    words.program = hers->build.program.file;
    save_faults(*hers, own, words, own);
    if (words.needs_checker && !hers->faults.empty())
      hers->series.remarks.say(
          tr("The replay needs the checker, which is not in this folder. Ask your coach for it.",
             "重现需要用到 checker，它不在这个文件夹里，请向教练索取。"));
    for (std::size_t i = 0; i < hers->faults.size(); ++i)
      student.faults[i].input = final_path(hers->faults[i].saved->input);
  }
  // Without the mark, an older Notepad takes it for GBK.
  const std::string text = student_text(student, hers ? &*hers : nullptr, style_);
  const bool is_ascii = std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; });
  platform::create_file(own / "report.txt", std::string(is_ascii ? "" : kUtf8Bom) + text);
  student.report = final_path("report.txt");
}

}  // namespace cirno
