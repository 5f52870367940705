// Runs a compiled program under limits. ../../loop/page_executor.cpp reads the outcome.
import {
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { type Exports, Instance } from "./instance";
import { FUEL, metered } from "./meter";
import { Input, Output } from "./streams";

interface Limits {
  steps: number;
  /** In milliseconds. The others are in bytes. */
  sleep: number;
  output: number;
  errors: number;
  files: number;
}

type Limit = "steps" | "sleep" | "memory" | "stack" | "output" | "files";
type Crash = "abort" | "access" | "arithmetic" | "unreachable" | "trap";
type Ending = "exit" | "exception" | Limit | Crash;

const FUEL_AT_A_TIME = 100_000;
/** About what a call out of WebAssembly takes. */
const STEPS_A_CALL = 100;
const KEPT_OF_A_FILE = 64;

class Stop extends Error {
  constructor(readonly ending: Ending) {
    super(ending);
  }
}

function stop(ending: Ending): never {
  throw new Stop(ending);
}

/** Browsers word a trap differently, but agree on these words. */
function endingOf(error: unknown, exports?: Exports): Ending {
  if (error instanceof Stop) return error.ending;
  const words = String(error);
  if (/call stack|recursion/i.test(words)) return "stack";
  if (!exports) return "memory";
  // The stack lies first in memory, so that it overflows into nothing.
  if (exports.__stack_pointer.value <= 0) return "stack";
  if (/unreachable/i.test(words)) return "unreachable";
  if (/zero|unrepresentable|overflow/i.test(words)) return "arithmetic";
  return /bounds|signature|null|invalid typed array/i.test(words) ? "access" : "trap";
}

function largestFile(folder: Map<string, Inode>, kept: number) {
  let largest = { fileName: "", fileStart: new Uint8Array() as Uint8Array };
  let most = -1;
  for (const [fileName, entry] of folder) {
    if (!(entry instanceof File) || entry.data.length < most) continue;
    most = entry.data.length;
    largest = { fileName, fileStart: entry.data.subarray(0, kept) };
  }
  return largest;
}

export class Program {
  private readonly module: WebAssembly.Module;
  private instance?: Instance;
  private clockAhead = 0;
  isGenerator = false;

  constructor(
    code: Uint8Array<ArrayBuffer>,
    private readonly setting: string,
    private readonly mayCatch: boolean,
  ) {
    this.module = new WebAssembly.Module(metered(code));
  }

  moveClock(milliseconds: number) {
    this.clockAhead += milliseconds;
  }

  run(bytes: Uint8Array, words: string[], setting: string, limits: Limits) {
    const input = new Input(bytes);
    const output = new Output(limits.output, () => stop("output"));
    const errors = new Output(limits.errors);
    const folder = new Map<string, Inode>();
    const system = new WASI(
      ["program", ...words],
      ["ONLINE_JUDGE=luogu", this.setting, setting].filter(Boolean),
      [input, output, errors, new PreopenDirectory("/", folder)],
      { debug: false },
    );
    let exports: Exports | undefined;
    let [steps, slept, exitCode] = [0, 0, 0];
    const memory = () => new DataView(system.inst.exports.memory.buffer);
    const spend = (amount: number) => {
      if ((steps += amount) > limits.steps) stop("steps");
    };

    const page = {
      refuel: () => {
        spend(FUEL_AT_A_TIME - (exports?.[FUEL].value ?? 0));
        return FUEL_AT_A_TIME;
      },
      abort: () => stop("abort"),
      throw: () => stop(this.mayCatch ? "exception" : "abort"),
      outOfMemory: () => stop("memory"),
    };
    const calls: WASI["wasiImport"] = {
      ...system.wasiImport,
      fd_write: (...words: number[]) => {
        // The shim copies a file whenever it grows.
        const target = system.fds[words[0] ?? 0];
        const size = target instanceof OpenFile ? Number(target.file_pos) : 0;
        if (size > limits.files) stop("files");
        spend(STEPS_A_CALL + size / 16);
        return system.wasiImport.fd_write?.(...words);
      },
      fd_read: (...words: number[]) => {
        spend(STEPS_A_CALL);
        return system.wasiImport.fd_read?.(...words);
      },
      clock_time_get: (_clock: number, _precision: bigint, at: number) => {
        spend(STEPS_A_CALL);
        memory().setBigUint64(
          at,
          BigInt(Math.round(Date.now() + this.clockAhead + slept)) * 1_000_000n,
          true,
        );
        return 0;
      },
      // Nobody waits for a sleep: it only moves the clock.
      poll_oneoff: (wanted: number, done: number, _count: number, countAt: number) => {
        const { userdata, eventtype, timeout } = wasi.Subscription.read_bytes(memory(), wanted);
        spend(STEPS_A_CALL);
        if ((slept += Number(timeout) / 1e6) > limits.sleep) stop("sleep");
        new wasi.Event(userdata, 0, eventtype).write_bytes(memory(), done);
        memory().setUint32(countAt, 1, true);
        return 0;
      },
    };

    let ending: Ending = "exit";
    try {
      if (!this.instance?.restore()) this.instance = new Instance(this.module);
      this.instance.imports = { page, wasi_snapshot_preview1: calls };
      exports = this.instance.exports;
      exitCode = system.start({ exports }) & 255;
    } catch (error) {
      ending = endingOf(error, exports);
    }
    // A wild pointer may have written anywhere.
    if (ending === "access" || ending === "trap") this.instance = undefined;
    const file = largestFile(folder, this.isGenerator ? limits.output : KEPT_OF_A_FILE);
    // A generator that writes its input to a file may also print "done".
    const printed = output.bytes;
    const fileIsOutput =
      this.isGenerator &&
      (printed.length === 0 ||
        (file.fileName.endsWith(".in") && file.fileStart.length > printed.length));
    return {
      ending,
      exitCode,
      steps: steps - (exports?.[FUEL].value ?? 0),
      output: fileIsOutput ? file.fileStart : printed,
      errors: errors.bytes,
      readInput: input.wasRead,
      ...file,
    };
  }
}
