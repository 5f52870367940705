#include "p7506/diagnose/console_text.h"

#include <algorithm>
#include "base/strings.h"
#include "judge/compare.h"
#include "p7506/formats/game_file.h"
#include "p7506/formats/log.h"

namespace cirno {
namespace {

// What Dev-C++, Code::Blocks, Visual Studio, CLion, VS Code, PyCharm, IDLE or a shell adds. The
// escaped one is 按任意键 in GBK.
bool is_from_console(std::string_view line) {
  const bool is_rule = line.size() > 3 && line.find_first_not_of("-=") == line.npos;
  const bool is_windows_prompt = contains(line, ":\\") && contains_any(line, {">", ".exe"});
  const bool starts_python = (line.starts_with('/') && contains(line, "python")) ||
                             contains(line, "= RESTART: ") || line == ">>>";
  const bool is_shell_prompt =
      starts_with_any(line, {"$ ", "% ", "bash-"}) || line == "$" || line == "%" ||
      (contains(line, "@") && (contains_any(line, {"$ ", "# ", "% "}) || line.ends_with('$') ||
                               line.ends_with('#') || line.ends_with('%')));
  return is_rule || starts_python || is_windows_prompt || is_shell_prompt || line == "^Z" ||
         line == "^D" ||
         contains_any(
             line, {"Process exited", "Process returned", "Process finished", "exited with code",
                    "Program finished", "Press any key", "Press ENTER", "Press Enter", "按任意键",
                    "\xB0\xB4\xC8\xCE\xD2\xE2\xBC\xFC", "已退出", "进程已结束", "要在调试停止时",
                    "To automatically close", "[Running]", "[Finished in"});
}

// An echo repeats the game's lines in order, in any layout.
class Echo {
 public:
  explicit Echo(const Game& game) : input_(input_text(game)) {}

  bool take(std::string_view line) {
    constexpr std::size_t kLongestEcho = 4 << 20;  // the largest valid deck, and more
    std::string_view rest = std::string_view(input_).substr(taken_);
    const std::string plain =
        line.size() <= std::min(2 * rest.size(), kLongestEcho) ? without_layout(line) : "";
    if (plain.empty() || !take_without_layout(rest, plain) || !rest.starts_with('\n')) return false;
    taken_ = input_.size() - rest.size();
    return true;
  }

 private:
  std::string input_;
  std::size_t taken_ = 0;
};

// Gives `keep` her own lines, and says whether there were others.
template <class Keep>
bool part_from_console(const Game& game, std::string_view output, Keep keep) {
  const std::string heading = round_line(1);
  const std::string loss = loss_line("");
  Echo echo(game);
  std::size_t empty_lines = 0;
  bool has_console_text = false;
  bool follows_console = false;
  LineReader lines(output);
  while (std::optional<std::string_view> line = lines.next()) {
    // The game's last line may have been pasted without its line end.
    if (line->ends_with(heading) && echo.take(line->substr(0, line->size() - heading.size()))) {
      line = heading;
      has_console_text = true;
    }
    // Her own last line may lack its line end too.
    const std::size_t at = line->rfind(loss);
    if (at != line->npos && is_from_console(line->substr(at + loss.size()))) {
      line = line->substr(0, at + loss.size());
      has_console_text = true;
    }
    // Nearly every line is a move, which is quick to tell.
    const bool is_move = line->ends_with('.') && contains(*line, ",now p=");
    if (!is_move && (echo.take(*line) || is_from_console(*line))) {
      // A console sets its own lines off with empty ones.
      empty_lines = 0;
      has_console_text = follows_console = true;
    } else if (line->empty()) {
      empty_lines += follows_console ? 0 : 1;
    } else {
      for (; empty_lines > 0; --empty_lines) keep("");
      keep(*line);
      follows_console = false;
    }
  }
  return has_console_text;
}

}  // namespace

// An output may be huge, so it is copied only if it has to be.
std::optional<std::string> without_console_text(const Game& game, std::string_view output) {
  if (!part_from_console(game, output, [](std::string_view /*line*/) {})) return std::nullopt;
  std::string own;
  own.reserve(output.size() + 1);
  part_from_console(game, output, [&](std::string_view line) { own.append(line) += '\n'; });
  return own;
}

std::optional<std::string> with_start_restored(const Game& game, std::string_view output) {
  constexpr std::size_t kMoreThanAnyScrollback = 4 << 20;
  if (output.size() > kMoreThanAnyScrollback) return std::nullopt;
  constexpr std::size_t kLinesToTell = 3;
  constexpr std::size_t kMostPlaces = 1'000;
  std::string own;
  std::string start;
  LineReader lines(output);
  for (std::size_t count = 0; const auto line = lines.next(); ++count) {
    own.append(*line) += '\n';
    if (count < kLinesToTell) start = own;
  }
  // One that lacks only the first heading, or starts with a later one, may well have been printed
  // so.
  std::string log = log_text(game);
  const std::size_t second_line = round_line(1).size() + 1;
  const std::string_view whole = log;
  if (own.empty() || whole.starts_with(start) || whole.substr(second_line).starts_with(start))
    return std::nullopt;
  if (log.ends_with(own)) return log;
  if (start == own || start.starts_with("Round ")) return std::nullopt;
  // It belongs where it agrees with the log for longest.
  std::pair<std::ptrdiff_t, std::size_t> best{0, log.npos};
  for (std::size_t at = log.find(start), places = 0; at != log.npos && places < kMostPlaces;
       at = log.find(start, at + 1), ++places)
    best = std::max(
        best,
        {std::mismatch(own.begin(), own.end(), log.begin() + at, log.end()).first - own.begin(),
         at});
  return best.second == log.npos ? std::nullopt : std::optional(log.substr(0, best.second) + own);
}

}  // namespace cirno
