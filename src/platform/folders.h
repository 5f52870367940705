#pragma once

#include <optional>
#include <vector>

#include "platform/files.h"

namespace cirno::platform {

// This is a folder that the user named for results, which appear in it all together or not at all.
class NewFolder {
 public:
  // Throws Error unless `folder` can be written, and is empty or new. With `replaces`, it may hold
  // earlier results, which give way to those of the same names.
  explicit NewFolder(fs::path folder, bool replaces = false);

  const fs::path& path() const { return folder_; }
  // Returns the place to write into.
  const fs::path& draft() const { return draft_.path(); }
  void publish() const;

  // The draft of a killed run is not in the way. It stays, since it may hold finished work.
  const std::optional<Message>& warning() const { return warning_; }

 private:
  // The folders on a path that were not there. Those that stay empty are removed again.
  class Scaffold {
   public:
    explicit Scaffold(const fs::path& folder);
    Scaffold(const Scaffold&) = delete;
    Scaffold& operator=(const Scaffold&) = delete;
    ~Scaffold();

   private:
    std::vector<fs::path> missing_;
  };

  fs::path folder_;
  bool replaces_;
  Scaffold scaffold_;
  std::optional<Message> warning_;
  TemporaryFolder draft_;
};

void create_folders(const fs::path& folder);

// Removes whatever a program left in it. The folder itself stays, since a sandbox may have it
// mounted.
void empty_folder(const fs::path& folder);

// Lists it by name, with 2 before 10, and without what is hidden. Throws Error if it cannot be
// read.
std::vector<fs::path> entries_of(const fs::path& folder);

// The same for all but folders, down to a few levels. A link to a folder is not followed.
std::vector<fs::path> files_under(const fs::path& folder);

// Returns an ending such as ".cpp", in lower case.
std::string ending_of(const fs::path& path);

}  // namespace cirno::platform
