// A program's standard streams, kept in memory within limits.
import { Fd, File, OpenFile, wasi } from "@bjorn3/browser_wasi_shim";
import { joined } from "../bytes";

export class Input extends OpenFile {
  wasRead = false;

  constructor(bytes: Uint8Array) {
    super(new File(bytes, { readonly: true }));
  }
  override fd_read(size: number) {
    this.wasRead = true;
    return super.fd_read(size);
  }
  override fd_pread(size: number, offset: bigint) {
    this.wasRead = true;
    return super.fd_pread(size, offset);
  }
}

export class Output extends Fd {
  private pieces: Uint8Array[] = [];
  private size = 0;

  /** Without `onFull`, it keeps the last `most` bytes. */
  constructor(
    private readonly most: number,
    private readonly onFull?: () => never,
  ) {
    super();
  }

  get bytes() {
    return joined(this.pieces).subarray(-this.most);
  }

  // A file, as on the judge: output to a terminal would not be buffered.
  override fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }
  override fd_write(data: Uint8Array) {
    if (this.size + data.length > this.most) this.onFull?.();
    if (data.length > 0) this.pieces.push(data);
    this.size += data.length;
    if (this.size > 2 * this.most) [this.pieces, this.size] = [[this.bytes.slice()], this.most];
    return { ret: 0, nwritten: data.length };
  }
}
