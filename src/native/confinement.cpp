#include "native/confinement.h"

#include "judge/complaint.h"
#include "native/compilation.h"
#include "native/python.h"

namespace cirno {

std::string_view python_confinement();

namespace {

// It includes no header, and so compiles at once.
constexpr const char* kTrialProgram = R"(#ifdef __cplusplus
extern "C" {
#endif
void* fopen(const char*, const char*);
int remove(const char*);
#ifdef __cplusplus
}
#endif
int main(void) {
  fopen("../created", "w");
  remove("../kept");
  return fopen("own", "w") == 0;
})";

constexpr const char* kTrialScript = R"(import os, sys
for escape in lambda: open("../created", "w"), lambda: os.remove("../kept"):
    try: escape()
    except OSError: pass
open("own", "w")
)";

void try_to_escape(const NativeOptions& options, ProgramKind kind) {
  const platform::TemporaryFolder scratch;
  ProgramFacts facts;
  const std::optional<NativeProgram> program =
      kind == ProgramKind::Python
          ? check_python(options, scratch.path(), facts)
          : Compilation(options, kind, kTrialProgram, scratch.path()).build(facts);
  if (!program) throw Error(first_complaint_in(facts.compiler_output));
  platform::create_file(scratch.path() / "kept", "");
  const RunResult run = NativeExecutor(*program, options, scratch.path()).run_once();
  if (kind == ProgramKind::Python && !run.succeeded())
    throw Error(tr("that needs Python 3.8 or later, with its module ctypes",
                   "这需要 Python 3.8 或更新的版本，并且带有 ctypes 模块"));
  if (platform::fs::exists(scratch.path() / "created") ||
      !platform::fs::exists(scratch.path() / "kept"))
    throw Error(tr("a trial program could still change other files", "试验程序仍然能改动别的文件"));
  if (!run.succeeded() || run.written_file.name != "own")
    throw Error(tr("a trial program did not work when confined", "试验程序在受限时无法正常运行"));
}

}  // namespace

std::string tested_confinement(NativeOptions options, ProgramKind kind) {
  options.file = "trial";
  options.edited = kind == ProgramKind::Python ? kTrialScript : kTrialProgram;
  options.compiler_flags.emplace_back("-w");
  options.file_io.clear();
  options.builds_ahead = false;
  try {
    const platform::TemporaryFolder scratch;
    options.confinement = kind == ProgramKind::Python
                              ? std::string(python_confinement())
                              : Compilation(options, kind, "", scratch.path()).build_confinement();
    try_to_escape(options, kind);
  } catch (const Error& error) {
    throw CannotConfine(tr("an edited copy could not be kept from changing your files: {}",
                           "无法保证修改后的副本不改动你的文件：{}", error.message()));
  }
  return options.confinement;
}

}  // namespace cirno
