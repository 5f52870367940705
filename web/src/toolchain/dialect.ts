// What GCC takes and Clang does not, rewritten line for line.

const UNTYPED_MAIN = /(^|[;}>])(\s*(?:\/\/.*\s*)*)main(?=\s*\([^)]*\)\s*\{)/;
const ZEROED_ARRAY = /\b(\w+)\s*((?:\[[^[\]\n]+\])+) *=? *\{ *0? *\}/g;
const VARIABLE_SIZE = /^.*?:(\d+):\d+: error: variable-sized object may not be initialized/gm;

/** Such as `a[n] = {0}`. Only the compiler knows whether n is a constant. */
export function refusedArrays(source: string, messages: string): string[] {
  const lines = source.split("\n");
  return Array.from(messages.matchAll(VARIABLE_SIZE)).flatMap(
    ([, line]) => lines[Number(line) - 1]?.match(ZEROED_ARRAY) ?? [],
  );
}

/** An array is zeroed by a second declarator, which fits wherever the first does. */
export const asClangTakesIt = (source: string, arrays: string[]) =>
  source
    .replace(UNTYPED_MAIN, "$1$2int main")
    .replace(ZEROED_ARRAY, (whole, name: string, sizes: string) =>
      arrays.includes(whole)
        ? `${name}${sizes}, *cirno_${name} = (__builtin_memset(${name}, 0, sizeof ${name}), nullptr)`
        : whole,
    );
