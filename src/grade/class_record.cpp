#include "grade/class_record.h"

#include <nlohmann/json.hpp>

#include "base/printable.h"
#include "base/strings.h"

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& stored, const std::optional<Value>& value) {
    stored = value ? json(*value) : json();
  }
  static void from_json(const json& stored, std::optional<Value>& value) {
    value = stored.is_null() ? std::nullopt : std::optional(stored.get<Value>());
  }
};

namespace cirno {

NLOHMANN_JSON_SERIALIZE_ENUM(Language, {{Language::English, "en"}, {Language::Chinese, "zh"}})

void to_json(nlohmann::json& json, Verdict verdict) { json = name(verdict); }

// An unknown name is read as WA.
void from_json(const nlohmann::json& json, Verdict& verdict) {
  verdict = Verdict::WA;
  for (std::size_t i = 0; i <= index(Verdict::CE); ++i) {
    if (const auto known = static_cast<Verdict>(i); json == nlohmann::json(known)) verdict = known;
  }
}

// A source may be in any encoding, so its bytes are stored as numbers.
void to_json(nlohmann::json& json, const Submission& own) {
  json = {{"file_name", own.file_name},
          {"fingerprint", own.fingerprint},
          {"replaced", own.replaced},
          {"bytes", std::vector<std::uint8_t>(own.bytes.begin(), own.bytes.end())}};
}

void from_json(const nlohmann::json& json, Submission& own) {
  const auto bytes = json.at("bytes").get<std::vector<std::uint8_t>>();
  own = {json.at("file_name"),
         {bytes.begin(), bytes.end()},
         json.at("fingerprint"),
         json.at("replaced")};
}

// These names are the keys of format 1, so a member that is renamed needs its old key here.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Message, en, zh)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Obstacle, id, what)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SkippedFile, file, reason)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CaseMark, input, verdict, share)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SubtaskMark, id, points, score, cases, blocked_by)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Marks, verdict, subtasks, is_near_time_limit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Example, input, answer, wrong_line, printed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FaultLabel, label, meaning, verdict, is_misreading, source_lines,
                                   input, example, code)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Student, name, sources, obstacle, submission, marks, faults,
                                   notes, fails_further_case, folder, folder_fingerprint)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ClassRecord, options, folder, exam, csv, language, had_sandbox,
                                   students, skipped)

namespace {

constexpr int kRecordFormat = 1;

}  // namespace

std::string record_text(const ClassRecord& record) {
  nlohmann::json json = record;
  json["format"] = kRecordFormat;
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

ClassRecord record_in(std::string_view text, std::string_view file) {
  const auto damaged = [&](std::string_view why) {
    return Error(tr("'{}' is damaged ({}); grade the class again into a new folder",
                    "'{}' 已损坏（{}）；请换一个新的文件夹，重新评测全班", printable(file),
                    excerpt(why, kScreenWidth)));
  };
  try {
    const nlohmann::json json = nlohmann::json::parse(text);
    if (json.at("format") != kRecordFormat)
      throw Error(tr("'{}' was written by a newer Cirno; update it with that one",
                     "'{}' 是更新版本的 Cirno 写的；请用那个版本来补测", printable(file)));
    auto record = json.get<ClassRecord>();
    for (const Student& student : record.students) {
      // An update replaces her folder, which must therefore lie within the class's.
      if (student.folder.starts_with('.') || contains_any(student.folder, {"/", "\\", ":"}))
        throw damaged(student.folder);
    }
    return record;
  } catch (const nlohmann::json::exception& error) {
    throw damaged(error.what());
  }
}

}  // namespace cirno
