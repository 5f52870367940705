// Making an instance, and collecting the last one's memory, takes longer than most runs. So one
// instance is put back as it began, and runs again.
import { DEEPEST, FUEL } from "./meter";

export interface Exports {
  memory: WebAssembly.Memory;
  _start: () => unknown;
  __stack_pointer: WebAssembly.Global<"i32">;
  [FUEL]: WebAssembly.Global<"i32">;
  [DEEPEST]: WebAssembly.Global<"i32">;
}

export type Imports = Record<string, Record<string, ((...words: never[]) => unknown) | undefined>>;

/** Copying more would take longer than a new instance, whose untouched memory costs nothing. */
const MOST_TO_RESTORE = 8 << 20;
/** The heap never gives memory back, and each run takes new memory from its end. */
const MOST_GROWTH = 16 << 20;
/** A leaf function, or a bad index, writes a little beyond either end of the stack. */
const MARGIN = 16 << 10;

export class Instance {
  readonly exports: Exports;
  /** These serve the run at hand. */
  imports: Imports = {};
  private readonly stackTop: number;
  private readonly firstSize: number;
  /** The stack lies first in memory, and this is all that follows it. */
  private readonly data?: Uint8Array;

  constructor(module: WebAssembly.Module) {
    const forwarded: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module))
      (forwarded[group] ??= {})[name] = (...words: never[]) =>
        this.imports[group]?.[name]?.(...words);
    this.exports = new WebAssembly.Instance(module, forwarded).exports as unknown as Exports;
    this.stackTop = this.exports[DEEPEST].value = this.exports.__stack_pointer.value;
    const bytes = new Uint8Array(this.exports.memory.buffer);
    this.firstSize = bytes.length;
    if (bytes.length - this.stackTop <= MOST_TO_RESTORE) this.data = bytes.slice(this.stackTop);
  }

  /** Returns false where a new instance is the quicker way. */
  restore(): boolean {
    const { exports, data, stackTop } = this;
    const bytes = new Uint8Array(exports.memory.buffer);
    const deepest = exports[DEEPEST].value - MARGIN;
    if (
      !data ||
      bytes.length - this.firstSize > MOST_GROWTH ||
      stackTop - deepest > MOST_TO_RESTORE
    )
      return false;
    bytes.fill(0, 0, MARGIN).fill(0, deepest, stackTop).set(data, stackTop);
    exports[DEEPEST].value = exports.__stack_pointer.value = stackTop;
    exports[FUEL].value = 0;
    return true;
  }
}
