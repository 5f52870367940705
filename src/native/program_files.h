// The files in a program's folder: those that it is given, and those that it leaves.
#pragma once

#include <functional>

#include "judge/run.h"
#include "native/native_options.h"
#include "platform/files.h"

namespace cirno {

using RunOnStreams = std::function<RunResult(std::string_view input, const RunLimits& limits)>;

// The folder is empty before and after. With a `file_io` of NAME, the input is put into NAME.in,
// and the result's output is what NAME.out holds.
RunResult run_in_folder(const platform::fs::path& folder, const NativeOptions& options,
                        std::string_view input, const RunLimits& limits, const RunOnStreams& run);

}  // namespace cirno
