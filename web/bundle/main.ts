// scripts/build-web runs this.
import { writeCompiler } from "./compiler";
import { writePage } from "./page";

await writePage(await writeCompiler());
