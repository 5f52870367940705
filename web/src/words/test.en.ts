// The labels of "Test my program", and of reports.
export const test = {
  source: "Your source",
  sourceHint: "Paste a C++ or C solution of P7506, or drop its file here",
  run: "Test",
  cancel: "Cancel",
  notTheJudge: "This is Clang in your browser, not the judge's compiler. Your code goes nowhere.",
  notKept: "This browser does not let the page keep your source, so a reload would lose it.",
  notText: (file: string) => `${file} is not text. Open the source, whose name ends in .cpp or .c.`,
  notSource: (file: string) =>
    `${file} is a game or an output, and no source. Open it in Watch, or in Check my output.`,
  notCpp: (file: string) =>
    `The page compiles only C++ and C. For ${file}, use Check my output, or cirno stress on the command line.`,
  empty: "There is no source yet. Paste yours, or try the example.",

  howTo: "Find the faults in your program",
  steps: [
    "Paste your source, and press Test.",
    "Cirno plays 1,000 games against it, and shows each fault on a small game, with the lines to look at.",
    "Edit it here and test again, or let Cirno look for a fix.",
  ],
  tryExample: "Try it on a faulty example",

  loading: "Loading the compiler",
  absences: {
    missing: (file: string) =>
      `The compiler is missing: put ${file} in the same folder as this page, and press Test again. If both came in a zip, unpack all of it first. The other tabs work without it.`,
    damaged: (file: string) =>
      `${file} is damaged, or was not downloaded to its end. Get it again.`,
    otherVersion: (file: string) =>
      `${file} belongs to another version of this page. Get the two files together.`,
    oldBrowser: () =>
      "This browser is too old to run the compiler. Try a recent Chrome, Edge or Firefox.",
  },
  breakdown: (why: string) =>
    `The compiler broke down in this browser (${why}), so nothing more can be told. It may be short of memory; cirno stress on the command line needs less.`,
  cancelled: "Cancelled.",
  cancelledEarly: "Cancelled. This is what was found until then; there may be more.",
  outdated:
    "You have edited the source since. This report is of the earlier one: press Test again.",

  soFar: "(so far)",
  stopped: "Stopped by the page",
  subtask: (number: number) => `Subtask ${number}`,
  smallestGame: (size: string) => `On a game with ${size}`,
  expected: "expected",
  yours: "yours",
  goToLine: "Go to this line",
  showGame: "On the table",
  gameOf: (fault: number) => `The game of fault ${fault}`,
  copyInput: "Copy the input",

  fix: "Fix",
  lookForFix: "Look for a fix",
  fixHint: "Tries thousands of small edits. Your source changes only if you say so.",
  edits: "Edits",
  apply: "Apply, and test again",
};
