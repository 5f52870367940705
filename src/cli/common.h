// These are the options and steps that several commands share.
#pragma once

#include <string_view>

#include "base/term.h"
#include "base/terminal_text.h"
#include "cli/command.h"
#include "p7506/formats/read_game.h"
#include "p7506/rules/promises.h"
#include "platform/system.h"

namespace cirno::cli {

inline constexpr Option kGameFile = {
    "FILE",
    "",
    {"the game; without it, or as '-', standard input", "输入文件；省略或写 '-' 时读标准输入"}};
inline constexpr Option kOutputFile = {
    "-o",
    "OUT",
    {"write to OUT, which is replaced only on success", "写入 OUT；只有成功时才会替换它"}};
inline constexpr Option kSubtask = {
    "--subtask", "N", {"keep to the promise of subtask 1, 2, 3 or 4", "限定为子任务 1、2、3 或 4"}};

inline constexpr Option kSeed = {"--seed",
                                 "S",
                                 {"repeat an earlier run; without it, each run differs",
                                  "随机种子，用于重现结果；省略时每次都不同"}};
inline constexpr Option kJson = {
    "--json",
    "",
    {"print one JSON object in place of the report", "输出一个 JSON 对象，而不是文字报告"}};

TextStyle style_for(platform::Descriptor stream, const Arguments& arguments);

// Reads tolerantly, and prints any warning.
LoadedGame load_game(std::string_view file, Language language);

const Subtask& subtask_of(const Arguments& arguments);

// Returns the names of the faults of P7506, and then of those that any problem has.
std::vector<Term> all_terms();

// Returns the given seed, or a new one.
std::uint64_t seed_of(const Arguments& arguments);

}  // namespace cirno::cli
