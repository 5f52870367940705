// What GCC takes and Clang does not, rewritten line for line.
import { takenInCompiling, takenInLinking, withAliases, withoutAliases } from "./clashes";

const UNTYPED_MAIN = /(^|[;}>])(\s*(?:\/\/.*\s*)*)main(?=\s*\([^)]*\)\s*\{)/;
/** In C, GCC starts a main of any type. WebAssembly starts only the standard ones. */
const LOOSE_MAIN = /\b(?:void|int)([ \t]+main[ \t]*\()[^),\n]*\)/g;
const ZEROED_ARRAY = /\b(\w+)\s*((?:\[[^[\]\n]+\])+) *=? *\{ *0? *\}/g;
const VARIABLE_SIZE = /^.*?:(\d+):\d+: error: variable-sized object may not be initialized/gm;
const USUAL_C_HEADERS = ["stdio.h", "stdlib.h", "time.h"].flatMap((name) => ["-include", name]);

/** Such as `a[n] = {0}`. Only the compiler knows whether n is a constant. */
function refusedArrays(source: string, messages: string): string[] {
  const lines = source.split("\n");
  return Array.from(messages.matchAll(VARIABLE_SIZE)).flatMap(
    ([, line]) => lines[Number(line) - 1]?.match(ZEROED_ARRAY) ?? [],
  );
}

/** What one source needs, learnt from the messages of its builds. */
export class Dialect {
  /** C may call a function that it never declared, but WebAssembly wants the exact type. */
  cFlags: string[] = [];
  private readonly arrays = new Set<string>();
  private readonly takenNames = new Set<string>();

  constructor(
    private readonly source: string,
    private readonly isCFile: boolean,
  ) {}

  /** Whether it learnt something, so that another build is worth its time. */
  learnFrom(messages: string, isC: boolean): boolean {
    const inLinking = takenInLinking(messages);
    const isUndeclared = (name: string) => messages.includes(`undeclared function '${name}'`);
    if (this.cFlags.length === 0 && inLinking.some(isUndeclared)) {
      this.cFlags = USUAL_C_HEADERS;
      return true;
    }
    const known = this.arrays.size + this.takenNames.size;
    for (const array of isC ? [] : refusedArrays(this.source, messages)) this.arrays.add(array);
    for (const name of [...takenInCompiling(this.source, messages), ...inLinking])
      this.takenNames.add(name);
    return this.arrays.size + this.takenNames.size > known;
  }

  /** An array is zeroed by a second declarator, which fits wherever the first does. */
  forClang(source: string): string {
    const rewritten = source
      .replace(UNTYPED_MAIN, "$1$2int main")
      .replace(LOOSE_MAIN, this.isCFile ? "signed$1)" : "$&")
      .replace(ZEROED_ARRAY, (whole, name: string, sizes: string) =>
        this.arrays.has(whole)
          ? `${name}${sizes}, *cirno_${name} = (__builtin_memset(${name}, 0, sizeof ${name}), nullptr)`
          : whole,
      );
    return withAliases(rewritten, [...this.takenNames]);
  }

  inHerWords(messages: string): string {
    return withoutAliases(messages, [...this.takenNames]);
  }
}
