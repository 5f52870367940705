#include "base/printable.h"
#include "base/strings.h"
#include "manuals.h"

namespace cirno::cli {
namespace {

// One line of text, which roff takes as it stands.
std::string roff(std::string_view text) {
  return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq") + '\n';
}

std::string section_of(const Command& command, Language language) {
  std::string text = ".SS\n" + roff(command.usage()) + roff(command.summary.in(language));
  for (const Option& option : command.options) {
    text += ".TP\n.B " + roff(formatted("{} {}", option.name, option.value)) +
            roff(option.help.in(language));
  }
  text += ".PP\n.EX\n";
  for (const std::string_view example : command.examples) text += roff(example);
  return text + ".EE\n";
}

}  // namespace

std::string man_page(const std::vector<Command>& commands, Language language) {
  std::string sections;
  for (const Command& command : commands) sections += section_of(command, language);
  return tr(".TH CIRNO 1\n.SH NAME\ncirno \\- simulator and stress tester for Luogu P7506\n"
            ".SH SYNOPSIS\n.B cirno\n[COMMAND] [OPTIONS]\n.SH COMMANDS\n{}"
            ".SH EXIT STATUS\n0 if nothing is wrong, 1 if a fault was found, 2 if the job could "
            "not be done.\n"
            ".SH SEE ALSO\nThe manual, which starts at share/doc/cirno/README.md.\n",
            ".TH CIRNO 1\n.SH 名称\ncirno \\- 洛谷 P7506 的模拟器和对拍工具\n"
            ".SH 用法\n.B cirno\n[命令] [选项]\n.SH 命令\n{}"
            ".SH 返回值\n0 表示没有问题，1 表示发现了错误，2 表示无法完成。\n"
            ".SH 另见\n完整的手册从 share/doc/cirno/README.zh\\-CN.md 开始。\n",
            sections)
      .in(language);
}

}  // namespace cirno::cli
