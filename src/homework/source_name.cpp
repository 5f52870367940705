#include "homework/source_name.h"

#include <regex>

#include "base/encoding.h"
#include "base/strings.h"
#include "native/native_compiler.h"
#include "platform/folders.h"
#include "source/source_text.h"

namespace cirno {
namespace {

bool has_source_ending(const std::string& file) {
  return kind_of_program(file) != ProgramKind::Executable;
}

std::string stem_of(const std::string& file) { return file.substr(0, file.rfind('.')); }

// Hydro exports U2_P1_R<record>_S1@100.cc.cc14o2: the user, the problem, and at last the language.
std::optional<SourceName> hydro_name_of(const std::string& file) {
  static const std::regex exported(R"((U[0-9]+)_(P[^_]+)_R.*?(\.[a-z]+)(\.[.\w]+)?)");
  std::smatch parts;
  if (!std::regex_match(file, parts, exported)) return std::nullopt;
  return SourceName{parts[1], parts[2], parts.str(1) + parts.str(3), false, true};
}

}  // namespace

std::optional<SourceName> source_name_of(const std::string& file) {
  if (auto name = hydro_name_of(file); name && has_source_ending(name->file_name)) return name;
  const bool is_renamed = in_capitals(file).ends_with(".TXT");
  const std::string own = is_renamed ? stem_of(file) : file;
  if (!has_source_ending(own)) return std::nullopt;
  return SourceName{stem_of(own), stem_of(own), own, is_renamed};
}

std::string owner_of(const std::string& file) {
  if (const auto name = hydro_name_of(file)) return name->student;
  return has_source_ending(stem_of(file)) ? stem_of(stem_of(file)) : stem_of(file);
}

bool is_foreign_source(const std::string& file) {
  const std::string ending = platform::ending_of(platform::to_path(file));
  return ending == ".pas" || ending == ".java" || ending == ".zip" || ending == ".rar" ||
         ending == ".7z" || hydro_name_of(file);
}

bool is_impersonal(const std::string& stem) {
  static const std::regex usual("main|solution|test|temp|P[0-9]{4,5}|(未命名|untitled|源)[-0-9]*",
                                std::regex::icase);
  return std::regex_match(stem, usual);
}

bool is_hollow(std::string_view bytes) {
  constexpr std::size_t kLongestTemplate = 1'000;
  if (bytes.size() > kLongestTemplate) return false;
  static const std::regex filler(
      R"(#[^\n]*|\b(using|namespace|std|int|signed|main|void|char|argc|argv|return|0)\b|[\s(){}[\];,*])");
  return std::regex_replace(code_only(without_bom(bytes), ProgramKind::Cpp), filler, "").empty();
}

}  // namespace cirno
