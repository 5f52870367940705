#include "cli/print_report.h"

#include "platform/files.h"
#include "platform/system.h"
#include "report/json_report.h"
#include "report/text_report.h"

namespace cirno::cli {

TextStyle style_for(platform::Descriptor stream, const Arguments& arguments) {
  return {arguments.language, platform::shows_colour(stream), platform::from_local_text};
}

ExitCode print_report(const Report& report, const Arguments& arguments) {
  if (arguments.has(kJson.name)) {
    platform::print_data(json_report(report));
  } else {
    platform::print(text_report(report, style_for(platform::kOutput, arguments)));
  }
  if (report.interrupted) return kInterrupted;
  return report.verdict() == Verdict::AC ? kDone : kFoundWrong;
}

}  // namespace cirno::cli
