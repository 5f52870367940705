#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cirno {

// This is what the name of a file says of the source in it.
struct SourceName {
  std::string student;         // if the file lies in the class's own folder
  std::string task;            // as --task would name it
  std::string file_name;       // for the compiler
  bool is_renamed = false;     // it ends in .txt
  bool is_from_hydro = false;  // its submissions then sort by time
};

// Returns nothing for a file that is no source in a language that Cirno takes.
std::optional<SourceName> source_name_of(const std::string& file);

// Returns whose a file in the class's own folder is, if it is no source.
std::string owner_of(const std::string& file);

// Says whether this is a solution as far as she is concerned, though Cirno cannot grade it.
bool is_foreign_source(const std::string& file);

// Says whether a source or a folder is named for the task or by an editor, and so not for a
// student.
bool is_impersonal(const std::string& stem);

// Says whether a source is empty, or is only what an editor puts into a new file.
bool is_hollow(std::string_view bytes);

}  // namespace cirno
