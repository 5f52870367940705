declare module "@engine/engine.js" {
  export default function start(options: {
    wasmBinary: Uint8Array;
  }): Promise<import("./engine/types").Engine>;
}

declare module "*.wasm" {
  const gzipped: Uint8Array;
  export default gzipped;
}

declare module "*.in" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "@engine/loop.js" {
  export default function start(options: {
    wasmBinary?: Uint8Array;
  }): Promise<import("./toolchain/worker").Loop>;
}

// From ../bundle/page.ts.
declare const COMPILER_STAMP: string;
declare const SEARCH_WORKER: string;
