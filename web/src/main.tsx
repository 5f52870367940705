import startEngine from "@engine/engine.js";
import { render } from "preact";
import { App } from "./App";
import { wasmBinary } from "./engine/binary";
import { browserLanguage, WORDS } from "./words/language";

async function start(root: Element) {
  try {
    const engine = await startEngine({ wasmBinary });
    render(<App engine={engine} />, root);
  } catch (error) {
    root.textContent = WORDS[browserLanguage()].noEngine;
    throw error;
  }
}

void start(document.getElementById("app") ?? document.body);
