// The labels of "Test my program", and of reports.
export const test = {
  bench: "What to test",
  problem: "Problem",
  problems: { P7506: "Luogu P7506", own: "My own problem" },
  parts: {
    source: "My program",
    trusted: "Trusted program",
    generator: "Generator",
    tests: "Tests",
  },
  roles: { source: "Your source", trusted: "Your trusted program", generator: "Your generator" },
  roleHints: {
    source: "Paste your C++ or C solution, or drop its file here",
    trusted: "Paste a program that is right, however slow",
    generator: "Paste a program that prints one small random input",
  },
  editorKeys: "Tab indents. To leave the editor, press Esc and then Tab.",
  earlier: "Earlier sources",
  earlierSource: (file: string, lines: number) => `${file}, ${lines} line${lines === 1 ? "" : "s"}`,
  tolerance: "Tolerance",
  toleranceHint: "e.g. 1e-6",
  badTolerance: (text: string) =>
    `The tolerance must be a number such as 1e-6, or empty, and not “${text}”.`,
  needsHelpers:
    "Your own problem needs both a trusted program and a generator, or else only tests.",
  testsHint:
    "Drop inputs with their answers here, or a zip of them: 1.in with 1.out or 1.ans. They are not kept over a reload.",
  countOfTests: (tests: number) => `${tests} test${tests === 1 ? "" : "s"}`,
  noPairs: "No input came with its answer. Give both at once, as 1.in and 1.out.",
  unpaired: (names: string, count: number) =>
    `Left out, as no pair of an input and an answer (${count} in all): ${names}`,
  tooManyTests: (mib: number) => `The tests are larger than this page's limit of ${mib} MiB.`,
  run: "Test",
  cancel: "Cancel",
  notTheJudge: "This is Clang in your browser, not the judge's compiler. Your code goes nowhere.",
  notKept: "This browser does not let the page keep your source, so a reload would lose it.",
  notText: (file: string) => `${file} is not text. Open the source, whose name ends in .cpp or .c.`,
  notSource: (file: string) =>
    `${file} is a game or an output, and no source. Open it in Watch or in Check my output, or under Tests for your own problem.`,
  notCpp: (file: string) =>
    `The page compiles only C++ and C. For ${file}, use Check my output, or cirno stress on the command line.`,
  empty: "There is no source yet. Paste yours, or try the example.",

  howTo: "Find the faults in your program",
  steps: {
    P7506: [
      "Paste your source, and press Test.",
      "Cirno plays 1,000 games against it, and shows each fault on a small game, with the lines to look at.",
      "Edit it here and test again, or let Cirno look for a fix.",
    ],
    own: [
      "Paste your program, a trusted one and a generator of inputs. Or drop tests with their answers.",
      "Press Test. Cirno compares the outputs on 1,000 inputs, and shows a small one that fails, with the lines to look at.",
      "Edit it here and test again, or let Cirno look for a fix.",
    ],
  },
  tryOwnExample: "Try an example of another problem",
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
      "This browser is too old to run the compiler. It needs Chrome or Edge 96, Firefox 113, Safari 16.4, or a later one.",
  },
  breakdown: (why: string) =>
    `The compiler broke down in this browser (${why}), so nothing more can be told. It may be short of memory; cirno stress on the command line needs less.`,
  cancelled: "Cancelled.",
  cancelledEarly: "Cancelled. This is what was found until then; there may be more.",
  outdated:
    "You have edited the source since. This report is of the earlier one: press Test again.",

  plainLong: (file: string) =>
    `${file} uses long, which has 32 bits here and 64 on the judge, so this result may differ. Write long long.`,
  soFar: "(so far)",
  stopped: "Stopped by the page",
  subtask: (number: number) => `Subtask ${number}`,
  smallestGame: (size: string) => `On a game with ${size}`,
  smallestInput: (size: string) => `On an input with ${size}`,
  expected: "expected",
  yours: "yours",
  goToLine: "Go to this line",
  showGame: "On the table",
  gameOf: (fault: number) => `The game of fault ${fault}`,
  copyInput: "Copy the input",

  fix: "Fix",
  lookForFix: "Look for a fix",
  fixHint: "Tries thousands of small edits. Your source changes only if you say so.",
  fixStillFits:
    "You have edited the source since. These edits still fit, but were not tested with yours.",
  fixIsOutdated: "You have edited the source since, so this cannot be applied as it is.",
  edits: "Edits",
  apply: "Apply, and test again",
};
