#include "native/shared_header.h"

#include "native/compilation.h"
#include "platform/folders.h"

namespace cirno {

SharedHeader::SharedHeader(NativeOptions& options, std::size_t users) {
  constexpr std::size_t kEnoughUsers = 6;
  if (users < kEnoughUsers) return;
  NativeOptions own = options;
  own.file = "all.h";
  own.edited = "#include <bits/stdc++.h>\n";
  const platform::fs::path include = folder_.path() / "include";
  const platform::fs::path compiled = include / "bits" / "stdc++.h.gch";
  platform::create_folders(compiled);
  Compilation(own, ProgramKind::Cpp, *own.edited, folder_.path()).precompile(compiled);
  // For a source that includes it a second time.
  platform::create_file(include / "bits" / "stdc++.h", "#include_next <bits/stdc++.h>\n");
  options.compiler_flags.insert(options.compiler_flags.end(),
                                {"-isystem", platform::to_utf8(include)});
  if (options.sandbox) options.sandbox->readable.push_back(include);
}

}  // namespace cirno
