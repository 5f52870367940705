// The search for a misreading in one output, which can take a minute on a long game.
import startEngine from "@engine/engine.js";
import type { Checked } from "../engine/types";
import { serve } from "../workers/serve";

export interface Search {
  input: Uint8Array;
  output: Uint8Array;
}

serve<Uint8Array, Search, never, Checked>(async (wasmBinary, { input, output }) => {
  const engine = await startEngine({ wasmBinary });
  return engine.loadGame(input, "input").timeline?.check(output, true) ?? {};
});
