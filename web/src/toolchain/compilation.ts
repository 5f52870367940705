// The builds of one source that ../../loop/page_compiler.cpp asks for.
import tape from "../../../src/native/tape.h";
import { clang, type Files, flagsFor, type Outcome, type Standard } from "./clang";
import { Dialect } from "./dialect";
import { hasMain, inGccsWords, undefinedReference } from "./linking";
import { Program } from "./program";
import tapeForPage from "./tape.h";

interface Built {
  program?: Program;
  messages: string;
}

/** Parsing <bits/stdc++.h> would be most of each build. It is ready for Luogu's default. */
const USUAL: Standard = "c++14";
const PRECOMPILED = ["-include-pch", "sysroot/stdc++.pch", "-Xclang", "-fno-validate-pch"];
const INCLUDES_ALL = /^[ \t]*#[ \t]*include[ \t]*[<"]bits[/\\]stdc\+\+\.h/m;
const INCLUDE = /^[ \t]*#[ \t]*include.*/gm;

/** Another standard takes seconds to try, so a mere typo must not ask for one. */
const ASKS_FOR: [Standard, RegExp][] = (["c++17", "c++20"] as const).map((standard) => [
  standard,
  /error: (no (member|type) named .* in (namespace )?'std|no template named|.*requires template arguments|.*'auto' not allowed|.*'(concept|requires|consteval|char8_t|gcd|lcm|clamp|s?size|data|empty|reduce|apply|\w+_scan|\w+_v|\w*string_view|nullopt|any|byte|from_chars|to_chars|erase(_if)?|midpoint|popcount|ranges|views|numbers)')|'<=>'/,
]);
const LOOKS_LIKE_CPP = /#[ \t]*include[ \t]*<(\w+|bits.*)>|\bnamespace\b|\w::\w/;

const WARNINGS = [
  ...["-Wall", "-Wextra", "-Wimplicit-fallthrough", "-Wconditional-uninitialized"],
  // GCC refuses a full-width or no-break space.
  "-Werror=unicode-whitespace",
];
/**
 * Clang makes a trap of code that reads an unset variable, which would pass for a missing return. So
 * such variables are zero, and rubbish in the build that looks for them. Filling takes time.
 */
const unsetLocalsAre = (filling: "zero" | "pattern", mostBytes: number) => [
  `-ftrivial-auto-var-init=${filling}`,
  `-ftrivial-auto-var-init-max-size=${mostBytes}`,
];
const UNSET_IS_ZERO = unsetLocalsAre("zero", 4 << 10);
const TAPE = "sysroot/tape.h";
const SANITIZERS =
  "-fsanitize=array-bounds,return,null,bool,signed-integer-overflow,integer-divide-by-zero";
/** Address 0 is ordinary memory in WebAssembly. runtime.c makes its use a crash. */
const NULL_CRASHES = "-fsanitize=null";
const STACK_BYTES = 256 << 20;
const LINKING = [
  "sysroot/runtime.o",
  "-Wl,--start-lib,sysroot/unsynced.o,--end-lib",
  "-Wl,--wrap=abort,--wrap=sbrk,--wrap=_ZNSt3__28ios_base15sync_with_stdioEb",
  `-Wl,--stack-first,-zstack-size=${STACK_BYTES},--export=__stack_pointer`,
  "-Wl,--strip-all,--lto-O0,--disable-verify",
  ...["process-clocks", "signal", "mman"].map((name) => `-lwasi-emulated-${name}`),
  "-lc-printscan-long-double",
];

const errorsIn = ({ messages }: Built) => messages.split(" error: ").length - 1;

export class Compilation {
  private standard: Standard;
  private readonly source: string;
  private quickFlags?: string[];
  private tapeFlags: string[] = [];
  private readonly builds = new Map<string, Built>();
  private readonly dialect: Dialect;

  constructor(
    private readonly sysroot: Files,
    private readonly file: string,
    source: string,
    private readonly mayCatch: boolean,
  ) {
    this.standard = file.endsWith(".c") ? "c99" : USUAL;
    this.source = source;
    this.dialect = new Dialect(source, this.standard === "c99");
  }

  build() {
    return this.once("judge's", () => this.buildAsTheJudge());
  }

  buildGenerator(macros: string[]) {
    return this.once("generator", () => {
      this.tapeFlags = [...macros, "-include", TAPE];
      let built = this.buildAsTheJudge();
      this.tapeFlags = [];
      if (!built.program) built = this.buildAsTheJudge();
      if (built.program) built.program.isGenerator = true;
      return built;
    });
  }

  private once<Result extends Built>(key: string, make: () => Result): Result {
    const built = this.builds.get(key) ?? make();
    this.builds.set(key, built);
    return built as Result;
  }

  private buildAsTheJudge(): Built & { standard: Standard } {
    let best = this.attempt(this.standard);
    const others: [Standard, boolean | RegExp][] = [
      ...ASKS_FOR,
      ["c++11", /'gets'/],
      ["c99", !LOOKS_LIKE_CPP.test(this.source)],
    ];
    for (const [standard, sign] of this.standard === USUAL ? others : []) {
      if (best.program || !(sign instanceof RegExp ? sign.test(best.messages) : sign)) continue;
      const other = this.attempt(standard);
      if (errorsIn(other) < errorsIn(best)) best = other;
    }
    this.standard = best.standard;
    return best;
  }

  buildWithSanitizers(): Built {
    const flags = [SANITIZERS, "-fno-sanitize-recover=all", ...unsetLocalsAre("pattern", 4 << 20)];
    return this.buildQuickly(flags, "CIRNO_SANITIZED=1");
  }

  buildForgiving(): Built {
    return this.buildQuickly(
      ["-fno-strict-return", NULL_CRASHES, ...UNSET_IS_ZERO],
      "CIRNO_UNBUFFERED=1",
    );
  }

  buildDraft(source: string, helper: string): Built {
    const flags = [
      ...this.quickest(),
      "-w",
      "-fno-strict-return",
      "-ferror-limit=0",
      "-fno-caret-diagnostics",
      "-fno-spell-checking",
      ...UNSET_IS_ZERO,
    ];
    return this.once(source, () => {
      const draft = this.compile(flags, source);
      return this.link(draft.output ? [draft, this.compileAsItIs(flags, helper)] : [draft], 0);
    });
  }

  /** Without the headers, which take long and decide no #if of hers. */
  preprocessed(): string {
    const source = this.source.replace(INCLUDE, "");
    const { output } = clang([...flagsFor(this.standard), "-E", "-w", this.file], {
      [this.file]: source,
    });
    return new TextDecoder().decode(output);
  }

  private attempt(standard: Standard): Built & { standard: Standard } {
    const flags = [...this.flags(standard, INCLUDES_ALL.test(this.source)), "-O2", NULL_CRASHES];
    const object = this.compile(
      [...flags, ...UNSET_IS_ZERO, ...WARNINGS, ...this.tapeFlags],
      this.source,
    );
    if (object.output && !hasMain(object.output))
      return { standard, messages: undefinedReference(this.file, "", "main") };
    const { program, messages } = this.link([object], 2);
    if (this.dialect.learnFrom(messages, standard === "c99")) return this.attempt(standard);
    return { standard, program, messages: inGccsWords(messages, this.file, this.source) };
  }

  private flags(standard: Standard, withAllHeaders: boolean): string[] {
    if (standard === "c99") return [...flagsFor(standard), ...this.dialect.cFlags];
    const start =
      withAllHeaders && standard === USUAL ? PRECOMPILED : ["-include", "sysroot/gnu.h"];
    return [...flagsFor(standard), ...start];
  }

  /** With the precompiled headers, unless they clash with her names. C is C++ there if it can be. */
  private quickest(): string[] {
    const all = this.flags(USUAL, true);
    const suit = () => this.compile([...all, "-fsyntax-only"], this.source).output !== undefined;
    const isLater = this.standard !== USUAL && this.standard !== "c99";
    this.quickFlags ??=
      !isLater && (INCLUDES_ALL.test(this.source) || suit())
        ? all
        : this.flags(this.standard, false);
    return this.quickFlags;
  }

  private buildQuickly(flags: string[], setting: string): Built {
    return this.once(setting, () =>
      this.link([this.compile([...this.quickest(), "-w", ...flags], this.source)], 0, setting),
    );
  }

  private compile(flags: string[], source: string): Outcome {
    const { output, messages } = this.compileAsItIs(flags, this.dialect.forClang(source));
    return { output, messages: this.dialect.inHerWords(messages) };
  }

  // Without -flto, a global array would be written out in full, at seconds for each million.
  private compileAsItIs(flags: string[], source: string): Outcome {
    return clang([...flags, "-flto", "-c", this.file], {
      ...this.sysroot,
      [TAPE]: tape + tapeForPage,
      [this.file]: source,
    });
  }

  private link(parts: Outcome[], level: number, setting = ""): Built {
    const said = parts.map((part) => part.messages).join("");
    const objects: Files = {};
    for (const [index, { output }] of parts.entries()) {
      if (!output) return { messages: said };
      objects[`${index}.o`] = output;
    }
    const { output, messages } = clang(
      [...Object.keys(objects), ...LINKING, `-Wl,--lto-CGO${level}`],
      { ...this.sysroot, ...objects },
    );
    return {
      program: output && new Program(output, setting, this.mayCatch),
      messages: said + messages,
    };
  }
}
