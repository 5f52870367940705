// Makes a WebAssembly program count its own steps. A page that is opened from disk has no shared
// memory, so nothing outside a running program could stop it without ending the whole worker.
// A step is a call, a turn of a loop, or 16 bytes copied. Libraries are counted too.
import { joined } from "../bytes";

const Section = { global: 6, export: 7, code: 10 };
const Op = {
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  branchTable: 0x0e,
  call: 0x10,
  typedSelect: 0x1c,
  globalGet: 0x23,
  globalSet: 0x24,
  constant: 0x41,
  float32: 0x43,
  float64: 0x44,
  select: 0x1b,
  lessThan: 0x48,
  subtract: 0x6b,
  shiftRight: 0x76,
  extended: 0xfc,
};
const MEMORY_COPY = 10;
const MEMORY_FILL = 11;
const NO_RESULT = 0x40;
const MUTABLE_ZERO = [0x7f, 1, Op.constant, 0, Op.end];
const EXPORT_OF_GLOBAL = 3;
const HEADER_BYTES = 8;

/** The exported global that holds the steps that are left until the next call for more. */
export const FUEL = "cirno_fuel";

/** The exported global that holds the lowest that the stack pointer has been. */
export const DEEPEST = "cirno_deepest";
const STACK_POINTER = 0;

/** How many numbers follow each opcode. */
const OPERANDS = new Uint8Array(256).fill(1, 0x20, 0x27).fill(2, 0x28, 0x3f).fill(1, 0x3f, 0x43);
for (const opcode of [0x02, 0x03, 0x04, 0x0c, 0x0d, 0x10, 0x12, 0xd0, 0xd2]) OPERANDS[opcode] = 1;
for (const opcode of [0x11, 0x13]) OPERANDS[opcode] = 2;
const EXTENDED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

class Reader {
  at = 0;
  constructor(readonly bytes: Uint8Array) {}

  get done() {
    return this.at >= this.bytes.length;
  }
  byte() {
    return this.bytes[this.at++] ?? 0;
  }
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }
  skipNumbers(count: number) {
    while (count-- > 0) this.number();
  }
  take(size = this.bytes.length - this.at) {
    return this.bytes.subarray(this.at, (this.at += size));
  }
}

type Piece = ArrayLike<number>;

const encoded = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)];

function sized(pieces: Piece[]): Piece[] {
  const bytes = joined(pieces);
  return [encoded(bytes.length), bytes];
}

/** The code to put in, given the first free global and the function that gives more fuel. */
function charges(firstGlobal: number, refuel: number) {
  const [fuel, length, deepest] = [
    encoded(firstGlobal),
    encoded(firstGlobal + 1),
    encoded(firstGlobal + 2),
  ];
  const get = (global: number[]) => [Op.globalGet, ...global];
  const set = (global: number[]) => [Op.globalSet, ...global];
  const spend = (amount: number[]) => [...get(fuel), ...amount, Op.subtract, ...set(fuel)];
  const isEmpty = [...get(fuel), Op.constant, 0, Op.lessThan];
  const check = [...isEmpty, Op.if, NO_RESULT, Op.call, ...encoded(refuel), ...set(fuel), Op.end];
  const sixteenth = [...get(length), Op.constant, 4, Op.shiftRight];
  const both = [...get([STACK_POINTER]), ...get(deepest)];
  return {
    descent: Uint8Array.from([...both, ...both, Op.lessThan, Op.select, ...set(deepest)]),
    step: Uint8Array.from([...spend([Op.constant, 1]), ...check]),
    copy: Uint8Array.from([...set(length), ...spend(sixteenth), ...get(length)]),
  };
}

function meteredFunction(body: Uint8Array, { step, copy, descent }: ReturnType<typeof charges>) {
  const reader = new Reader(body);
  const pieces: Piece[] = [];
  let copied = 0;
  const insert = (code: Piece, at: number) =>
    pieces.push(body.subarray(copied, (copied = at)), code);

  reader.skipNumbers(2 * reader.number()); // the locals
  insert(step, reader.at);
  while (!reader.done) {
    const start = reader.at;
    const opcode = reader.byte();
    reader.skipNumbers(OPERANDS[opcode] ?? 0);
    if (opcode === Op.loop) insert(step, reader.at);
    else if (
      opcode === Op.globalSet &&
      new Reader(body.subarray(start + 1)).number() === STACK_POINTER
    )
      insert(descent, reader.at);
    else if (opcode === Op.branchTable) reader.skipNumbers(reader.number() + 1);
    else if (opcode === Op.typedSelect) reader.skipNumbers(reader.number());
    else if (opcode === Op.float32) reader.take(4);
    else if (opcode === Op.float64) reader.take(8);
    else if (opcode > Op.extended) throw new Error("SIMD and atomics cannot be metered");
    else if (opcode === Op.extended) {
      const kind = reader.number();
      reader.skipNumbers(EXTENDED_OPERANDS[kind] ?? 0);
      if (kind === MEMORY_COPY || kind === MEMORY_FILL) insert(copy, start);
    }
  }
  return sized([...pieces, body.subarray(copied)]);
}

/** The program must import `page.refuel`, which it calls whenever its fuel is spent. */
export function metered(program: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const refuel = WebAssembly.Module.imports(new WebAssembly.Module(program)).findIndex(
    ({ module, name }) => module === "page" && name === "refuel",
  );
  const sections = new Reader(program);
  const pieces: Piece[] = [sections.take(HEADER_BYTES)];
  let firstGlobal = 0;
  while (!sections.done) {
    const id = sections.byte();
    const section = new Reader(sections.take(sections.number()));
    const content: Piece[] = [];
    if (id === Section.global) {
      firstGlobal = section.number();
      content.push(
        encoded(firstGlobal + 3),
        section.take(),
        MUTABLE_ZERO,
        MUTABLE_ZERO,
        MUTABLE_ZERO,
      );
    } else if (id === Section.export) {
      const nameOf = (global: string) => sized([new TextEncoder().encode(global)]);
      content.push(encoded(section.number() + 2), section.take());
      content.push(...nameOf(FUEL), [EXPORT_OF_GLOBAL], encoded(firstGlobal));
      content.push(...nameOf(DEEPEST), [EXPORT_OF_GLOBAL], encoded(firstGlobal + 2));
    } else if (id === Section.code) {
      const code = charges(firstGlobal, refuel);
      content.push(encoded(section.number()));
      while (!section.done) content.push(...meteredFunction(section.take(section.number()), code));
    } else {
      content.push(section.take());
    }
    pieces.push([id], ...sized(content));
  }
  return joined(pieces);
}
