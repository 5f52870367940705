#include "classic_problems.h"

#include "base/strings.h"
#include "platform/folders.h"
#include "platform/system.h"

namespace cirno {

ClassicProblem::ClassicProblem(const platform::fs::path& folder) {
  using Role = HelperProgram::Role;
  for (const platform::fs::path& file : platform::entries_of(folder)) {
    if (file.stem() == "gen") setup.generator.helper = helper(file, Role::Generator);
  }
  setup.trusted = helper(folder / "brute.cpp", Role::Trusted);
  validator = helper(folder / "validator.cpp", Role::Validator);
}

Helper ClassicProblem::helper(const platform::fs::path& file, HelperProgram::Role role) {
  const NativeOptions options{
      platform::to_utf8(file), {}, JudgeLimits{}.memory_mib << 20, platform::core_count()};
  return {options.file,
          helpers_.emplace_back(std::make_unique<HelperProgram>(options, role)).get()};
}

void for_classic_faults(const platform::fs::path& folder, std::size_t stride,
                        const std::function<void(const ClassicProblem&, const ClassProgram&,
                                                 const ClassFault&)>& visit) {
  std::size_t number = 0;
  for (const platform::fs::path& place : platform::entries_of(folder)) {
    if (!platform::fs::is_directory(place)) continue;
    const ClassProgram program = read_program(place / "right.cpp");
    std::optional<ClassicProblem> problem;
    try {
      for (const ClassFault& fault : program.faults) {
        if (number++ % stride == 0)
          visit(problem ? *problem : problem.emplace(place), program, fault);
      }
    } catch (const Error& error) {
      if (!contains_any(error.message().en, {"needs testlib.h", "No module named 'cyaron'"})) throw;
      platform::print(formatted("skipped: {}\n", error.message().en));
    }
  }
}

}  // namespace cirno
