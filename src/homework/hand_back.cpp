#include "homework/hand_back.h"

#include <set>

#include "base/encoding.h"
#include "base/fingerprint.h"
#include "base/strings.h"
#include "grade/class_record.h"
#include "grade/student_report.h"
#include "platform/folders.h"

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

std::uint64_t fingerprint_of_folder(const platform::fs::path& folder) {
  constexpr std::size_t kLongestFile = std::size_t{128} << 20;
  std::uint64_t sum = 0;
  std::error_code error;
  for (platform::fs::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    std::string bytes = platform::generic_name(entry->path().lexically_relative(folder));
    if (entry->is_regular_file(error))
      bytes += read_up_to(platform::open_input(platform::to_utf8(entry->path())), kLongestFile);
    sum += fingerprint(bytes);
  }
  return sum;
}

}  // namespace

void forget_files(Student& student) {
  student.folder.clear();
  for (FaultLabel& fault : student.faults) fault.input.clear();
}

HandBack::HandBack(const platform::NewFolder& folder, std::vector<Student>& students,
                   ReplayWords replay, TextStyle style)
    : folder_(folder), replay_(std::move(replay)), style_(std::move(style)) {
  std::set<std::string> taken;
  const auto take = [&](std::string_view name) { return taken.insert(in_capitals(name)).second; };
  take(kRecordName);
  take(kClassPageName);
  for (const platform::fs::path& entry : platform::entries_of(folder.path()))
    take(platform::to_utf8(entry.filename()));
  for (const Student& student : students) take(student.folder);
  for (Student& student : students) {
    const std::string plain = folder_name_for(student.name);
    const bool has_folder = !student.folder.empty();
    std::string name = has_folder ? std::exchange(student.folder, "") : plain;
    for (int number = 2; !has_folder && !take(name); ++number)
      name = formatted("{}-{}", plain, number);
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
      return replaced(text, platform::printable_name(folder_.draft()),
                      platform::printable_name(folder_.draft().parent_path()));
    };
    const Message why = tr("the report is not saved: {}", "报告没有保存：{}",
                           Message(in_place(error.message().en), in_place(error.message().zh)));
    if (student.obstacle) return student.notes.push_back(why);
    student.obstacle = {"not-saved", why};
  }
}

std::optional<Message> HandBack::keep_if_changed(const Student& earlier) const {
  const platform::fs::path old = folder_.path() / platform::to_path(earlier.folder);
  std::error_code error;
  if (earlier.folder.empty() || !platform::fs::exists(old, error) ||
      fingerprint_of_folder(old) == earlier.folder_fingerprint)
    return std::nullopt;
  platform::fs::path kept = old;
  kept += ".old";
  for (int number = 2; platform::fs::exists(kept, error); ++number)
    kept.replace_extension(formatted(".old-{}", number));
  platform::fs::copy(
      old, folder_.draft() / kept.filename(),
      platform::fs::copy_options::recursive | platform::fs::copy_options::copy_symlinks, error);
  if (error) throw platform::cannot_write(kept, error);
  return tr("'{}' had been changed, so it is kept as '{}'.",
            "'{}' 里的内容被改动过，已另存为 '{}'。", platform::printable_name(old),
            platform::printable_name(kept));
}

void HandBack::publish(const std::map<std::string, std::string>& files) const {
  for (const auto& [name, bytes] : files)
    platform::create_file(folder_.draft() / platform::to_path(name), bytes);
  folder_.publish();
}

void HandBack::check_that_all_are_saved() const {
  if (failures_ == 0) return;
  throw Error(tr("'{0}' lacks the report{2} of {1} student{2}; the notes say why",
                 "'{0}' 里缺少 {1} 名学生的报告，原因见备注",
                 platform::printable_name(folder_.path()), failures_.load(), plural(failures_)));
}

void HandBack::write_files(std::size_t number, Student& student, const Report* report) const {
  const platform::fs::path own = folder_.draft() / names_[number];
  const std::string name = platform::to_utf8(names_[number]);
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
      student.faults[i].input = hers->faults[i].saved->input;
  }
  // Without the mark, an older Notepad takes it for GBK.
  const std::string text = student_text(student, hers ? &*hers : nullptr, style_);
  const bool is_ascii = std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; });
  platform::create_file(own / "report.txt", std::string(is_ascii ? "" : kUtf8Bom) + text);
  platform::create_file(own / platform::to_path(page_name(name)),
                        student_page(student, report, style_));
  student.folder = name;
  student.folder_fingerprint = fingerprint_of_folder(own);
  // The class's page is made from what is remembered, which is UTF-8.
  for (FaultLabel& fault : student.faults) {
    for (std::string* text : {&fault.example.input, &fault.example.answer, &fault.example.printed})
      *text = well_formed(style_.decode(*text));
  }
}

}  // namespace cirno
