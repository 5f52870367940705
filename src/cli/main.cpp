#include <array>
#include <exception>
#include <new>

#include "base/printable.h"
#include "cli/command_line.h"
#include "p7506/formats/input_fault.h"
#include "platform/files.h"
#include "platform/system.h"

namespace cirno::cli {
namespace {

int run_and_report(const std::vector<std::string>& words) {
  const Language language = language_of(words);
  const auto fail = [&](std::string_view lead, const Message& message) {
    platform::print_notice(std::string(lead) + message.in(language) + '\n');
    return kCannotDo;
  };
  try {
    return run_command_line(words);
  } catch (const Interrupted&) {
    return kInterrupted;
  } catch (const platform::ClosedPipe&) {
    return platform::exit_for_closed_pipe();
  } catch (const InputError& error) {
    return fail("", error.message());
  } catch (const Error& error) {
    return fail("cirno: ", error.message());
  } catch (const std::bad_alloc&) {
    return fail("cirno: ", tr("out of memory", "内存不足"));
  } catch (const std::exception& error) {
    return fail("cirno: ", tr("{}", "系统错误（{}）", printable(error.what())));
  }
}

// After a double click, or a file dropped on the icon, the window would close unread.
void hold_window(const std::vector<std::string>& words) {
  if (words.size() > 1 || !platform::has_own_window() || platform::interrupted()) return;
  if (!words.empty() && !platform::to_path(words[0]).is_absolute()) return;
  platform::print_notice(
      Phrase{"\nCirno is used from a command line. Open its folder, type cmd into the address\n"
             "bar, and type a command there, such as: cirno stress my.cpp\n\n"
             "Press Enter to close this window.\n",
             "\nCirno 需要在命令行中使用：打开它所在的文件夹，在地址栏输入 cmd 并回车，\n"
             "然后输入命令，比如：cirno stress my.cpp\n\n"
             "按回车键关闭此窗口。\n"}
          .in(platform::user_language()));
  std::array<char, 256> line;
  platform::read_some(platform::kInput, line);
}

}  // namespace
}  // namespace cirno::cli

int main(int argc, char** argv) {
  const std::vector<std::string> words = cirno::platform::start(argc, argv);
  const int exit_code = cirno::cli::run_and_report(words);
  cirno::cli::hold_window(words);
  return exit_code;
}
