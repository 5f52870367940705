// write_manuals BASH ZSH MAN MAN-IN-CHINESE
#include <array>

#include "manuals.h"
#include "platform/folders.h"

int main(int argc, char** argv) {
  using namespace cirno;
  const std::vector<cli::Command> commands = cli::all_commands();
  const std::array texts = {cli::bash_completion(commands), cli::zsh_completion(commands),
                            cli::man_page(commands, Language::English),
                            cli::man_page(commands, Language::Chinese)};
  if (static_cast<std::size_t>(argc) != texts.size() + 1) return cli::kCannotDo;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    platform::create_folders(platform::to_path(argv[i + 1]).parent_path());
    platform::write_output(argv[i + 1], texts[i]);
  }
}
