import type { ChangedLine } from "../report/types";

/**
 * Makes a fix's edits in a source that she has edited since. Each hunk must still stand there, and
 * only once; otherwise there is no result.
 */
export function applied(hunks: ChangedLine[][], source: string): string | undefined {
  const lines = source.split("\n");
  for (const hunk of hunks) {
    const old = hunk.filter(({ change }) => change !== "added");
    const [start, second] = lines.flatMap((_, first) =>
      old.every(({ code }, index) => lines[first + index]?.trimEnd() === code.trimEnd())
        ? first
        : [],
    );
    if (start === undefined || second !== undefined) return undefined;
    let at = start;
    for (const { change, code } of hunk) {
      if (change === "removed") lines.splice(at, 1);
      else if (change === "added") lines.splice(at++, 0, code);
      else at++;
    }
  }
  return lines.join("\n");
}
