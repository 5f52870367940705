#include "native/python.h"

#include "native/tools.h"

namespace cirno {

NativeProgram confined_python(const platform::fs::path& interpreter, const NativeOptions& options,
                              std::string_view confinement, const platform::fs::path& script) {
  // Its folder is the first that Python imports from, so nothing of hers may be in there.
  const std::string runner = saved_as(script.parent_path() / "confined" / "run", confinement);
  const std::string hers =
      platform::to_utf8(platform::fs::absolute(platform::to_path(options.file)));
  NativeProgram program{.command = {interpreter, {"-B", runner, hers, platform::to_utf8(script)}},
                        .tool = interpreter};
  program.command.is_confined = true;
  return program;
}

// Decodes the file as running it would, which compile() alone does not, and by its bare name, so
// that no message names a temporary folder. The check prints the interpreter's real path: what PATH
// finds is often a slow wrapper.
std::optional<NativeProgram> check_python(const NativeOptions& options,
                                          const platform::fs::path& scratch, ProgramFacts& facts) {
  constexpr const char* kCheck =
      "import os, sys, tokenize, traceback\n"
      "sys.stdout.buffer.write(sys.executable.encode('utf-8'))\n"
      "folder, name = os.path.split(sys.argv[1])\n"
      "try: os.chdir(folder); compile(tokenize.open(name).read(), name, 'exec')\n"
      "except Exception as error: sys.exit(''.join(traceback.format_exception_only(type(error), "
      "error)))\n";
  platform::fs::path script = platform::fs::absolute(platform::to_path(options.file));
  if (options.edited) {
    script = scratch / "copy" / script.filename();
    saved_as(script, *options.edited);
  }
  // A wrapper in her home cannot work in a sandbox.
  for (const char* name : {"python3", "python", "py", "/usr/bin/python3"}) {
    const std::optional<platform::fs::path> python = platform::find_program(name);
    if (!python || (options.sandbox && python->parent_path().filename() != "bin")) continue;
    const RunResult result =
        run_tool({*python, {"-I", "-c", kCheck, platform::to_utf8(script)}}, scratch, options);
    if (result.output.empty()) continue;
    if (!result.succeeded()) {
      facts.compiler_output = result.errors;
      return std::nullopt;
    }
    const platform::fs::path interpreter = platform::to_path(result.output);
    if (!options.confinement.empty())
      return confined_python(interpreter, options, options.confinement, script);
    return NativeProgram{.command = {interpreter, {"-B", platform::to_utf8(script)}},
                         .tool = interpreter};
  }
  throw Error(tr("Python 3 was not found on PATH", "在 PATH 中找不到 Python 3"));
}

}  // namespace cirno
