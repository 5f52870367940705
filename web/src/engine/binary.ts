import gzipped from "@engine/engine.wasm";
import { gunzipSync } from "fflate";

export const wasmBinary = gunzipSync(gzipped);
