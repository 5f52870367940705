#include "native/own_files.h"

#include "native/native_compiler.h"
#include "native/tools.h"
#include "platform/system.h"
#include "source/source_text.h"

namespace cirno {
namespace {

// What the compiler's flags name: a folder to search, a forced header, or one more source.
std::vector<platform::fs::path> paths_in_flags(const NativeOptions& options, ProgramKind kind) {
  std::vector<platform::fs::path> paths;
  for (std::string_view word : own_flags(options, kind)) {
    for (const std::string_view flag : {"-I", "-iquote", "-isystem", "-idirafter", "-include"}) {
      if (word.starts_with(flag)) word.remove_prefix(flag.size());
    }
    if (!word.empty() && !word.starts_with('-')) paths.push_back(platform::to_path(word));
  }
  return paths;
}

}  // namespace

std::set<platform::fs::path> places_of_own_files(const NativeOptions& options) {
  namespace fs = platform::fs;
  const fs::path program = platform::to_path(options.file);
  const ProgramKind kind = kind_of_program(options.file);
  if (kind == ProgramKind::Executable) return {program};

  std::error_code error;
  const std::vector<fs::path> folders =
      kind == ProgramKind::Python ? std::vector{fs::canonical(program, error).parent_path()}
                                  : paths_in_flags(options, kind);
  std::vector<fs::path> waiting = folders;
  waiting.push_back(program);
  std::set<fs::path> places;
  std::set<fs::path> read;
  while (!waiting.empty()) {
    const fs::path file = std::move(waiting.back());
    waiting.pop_back();
    places.insert(file);
    // Headers may include each other, by ever longer names.
    if (!fs::is_regular_file(file, error) || !read.insert(fs::canonical(file, error)).second)
      continue;
    // If it cannot be read, the build will say why.
    const std::string bytes = platform::start_if_readable(file, kLongestSource).value_or("");
    for (const std::string& name : files_included_by(platform::from_local_text(bytes), kind)) {
      const fs::path included = platform::to_path(name);
      waiting.push_back(file.parent_path() / included);
      for (const fs::path& folder : folders) waiting.push_back(folder / included);
    }
  }
  return places;
}

}  // namespace cirno
