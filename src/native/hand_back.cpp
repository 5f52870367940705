#include "native/hand_back.h"

#include <set>

#include "grade/class_text.h"
#include "native/save.h"
#include "platform/folders.h"
#include "platform/system.h"
#include "text/card_names.h"
#include "text/encoding.h"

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

HandBack::HandBack(platform::fs::path draft, platform::fs::path folder,
                   const std::vector<Student>& students, std::string options, TextStyle style)
    : draft_(std::move(draft)),
      folder_(std::move(folder)),
      options_(std::move(options)),
      style_(std::move(style)) {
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

void HandBack::save(std::size_t number, Student& student, const Report* report) const {
  const platform::fs::path own = draft_ / names_[number];
  const auto final_path = [&](const std::string& file) {
    return platform::to_utf8(
        (folder_ / names_[number] / platform::to_path(file)).generic_u8string());
  };
  platform::create_folders(own);
  std::optional<Report> hers = report != nullptr ? std::optional(*report) : std::nullopt;
  if (hers) {
    // Its paths and commands are for her, in her own folder.
    save_faults(hers->faults, own, {"cirno", hers->run->program.file, options_}, own);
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
