export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(high, value));

export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

/** "150,000" and "１５０ ０００" make "150000". */
export const ungrouped = (typed: string) => typed.normalize("NFKC").replace(/[\s,_']/g, "");
