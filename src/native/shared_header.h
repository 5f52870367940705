// A shared header is <bits/stdc++.h>, compiled once for a class. Parsing it is most of the time
// that a source takes.
#pragma once

#include "native/native_options.h"
#include "platform/files.h"

namespace cirno {

// GCC takes the compiled header only where it would mean the same as the text, so no verdict
// depends on it.
class SharedHeader {
 public:
  // Adds it to `options`, if there are enough `users` to pay for it.
  SharedHeader(NativeOptions& options, std::size_t users);

 private:
  platform::TemporaryFolder folder_;
};

}  // namespace cirno
