import type { test as english } from "./test.en";

export const test: typeof english = {
  bench: "要测试的内容",
  problem: "题目",
  problems: { P7506: "洛谷 P7506", own: "我自己的题目" },
  parts: { source: "我的程序", trusted: "标程或暴力", generator: "数据生成器", tests: "测试点" },
  roles: { source: "你的源代码", trusted: "你的标程或暴力", generator: "你的数据生成器" },
  roleHints: {
    source: "粘贴你的 C++ 或 C 代码，或把文件拖到这里",
    trusted: "粘贴一份答案正确的程序，慢一点没关系",
    generator: "粘贴数据生成器：每次运行输出一组随机的小数据",
  },
  editorKeys: "Tab 用来缩进。要离开编辑器，先按 Esc，再按 Tab。",
  earlier: "以前的代码",
  earlierSource: (file, lines) => `${file}，${lines} 行`,
  tolerance: "允许误差",
  toleranceHint: "如 1e-6",
  badTolerance: (text) => `允许误差应当是 1e-6 这样的数，或者不填，而不是「${text}」。`,
  needsHelpers: "测试自己的题目时，标程和数据生成器都要给出；也可以都不给，只用测试点。",
  testsHint:
    "把输入和答案一起拖到这里，或者拖入它们的 zip：1.in 对应 1.out 或 1.ans。刷新之后需要重新拖入。",
  countOfTests: (tests) => `${tests} 个测试点`,
  noPairs: "没有找到成对的输入和答案。请把 1.in 和 1.out 这样的文件一起给出。",
  unpaired: (names, count) => `有 ${count} 个文件没有配成输入和答案，已忽略：${names}`,
  tooManyTests: (mib) => `测试点超过了本页 ${mib} MiB 的上限。`,
  run: "测试",
  cancel: "取消",
  notTheJudge: "这里用的是浏览器里的 Clang，不是评测机的编译器。代码不会上传。",
  notKept: "浏览器不允许本页保存代码，刷新之后代码会丢失。",
  notText: (file) => `${file} 不是文本文件。请打开扩展名为 .cpp 或 .c 的源文件。`,
  notSource: (file) =>
    `${file} 是数据，不是源代码。请在「观看」或「检查我的输出」里打开它；自己的题目请放进「测试点」。`,
  notCpp: (file) =>
    `网页只能编译 C++ 和 C。${file} 请用「检查我的输出」，或命令行的 cirno stress 来测试。`,
  empty: "还没有代码。请粘贴你的代码，或者试试示例。",

  howTo: "找出程序里的每一处错误",
  steps: {
    P7506: [
      "粘贴源代码，点「测试」。",
      "Cirno 用 1000 组数据对拍，为每处错误给出一组小数据，并标出可疑的代码行。",
      "在这里修改后再测，或者让 Cirno 寻找改法。",
    ],
    own: [
      "粘贴你的程序、标程（或暴力）和数据生成器；也可以直接拖入带答案的测试点。",
      "点「测试」。Cirno 对拍 1000 组数据，给出一组出错的小数据，并标出可疑的代码行。",
      "在这里修改后再测，或者让 Cirno 寻找改法。",
    ],
  },
  tryOwnExample: "试试对拍其他题目的示例",
  tryExample: "用一份有错的示例试试",

  loading: "正在加载编译器",
  absences: {
    missing: (file) =>
      `缺少编译器：请把 ${file} 和本页放在同一个文件夹里，再点「测试」。如果它们在压缩包里，请先全部解压。其他功能不需要这个文件。`,
    damaged: (file) => `${file} 已损坏，或者没有下载完整，请重新获取。`,
    otherVersion: (file) => `${file} 与本页的版本不一致，请同时更新这两个文件。`,
    oldBrowser: () =>
      "浏览器版本太旧，无法运行编译器。需要 Chrome 或 Edge 96、Firefox 113、Safari 16.4 或更新的版本。",
  },
  breakdown: (why) =>
    `编译器在这个浏览器里出了故障（${why}），无法继续。可能是内存不足；命令行的 cirno stress 占用的内存更少。`,
  cancelled: "已取消。",
  cancelledEarly: "已取消。下面是取消前的结果，可能还有其他错误。",
  outdated: "代码已经改过，下面是修改前的结果。请再点一次「测试」。",

  plainLong: (file) =>
    `${file} 用到了 long：它在这里是 32 位，在评测机上是 64 位，所以结果可能不一样。请改用 long long。`,
  soFar: "（目前的结果）",
  stopped: "被网页中止",
  subtask: (number) => `子任务 ${number}`,
  smallestGame: (size) => `出错的数据：${size}`,
  smallestInput: (size) => `出错的数据：${size}`,
  expected: "应当是",
  yours: "你的输出",
  goToLine: "跳到这一行",
  showGame: "在牌桌上看",
  gameOf: (fault) => `第 ${fault} 处错误的数据`,
  copyInput: "复制输入",

  fix: "改法",
  lookForFix: "寻找改法",
  fixHint: "尝试数千种小修改。你确认之后才会改动代码。",
  fixStillFits: "代码在这之后改过。下面的修改仍然可以应用，但没有和你的改动一起测试过。",
  fixIsOutdated: "代码在这之后改过，这个结果不能直接应用了。",
  edits: "修改",
  apply: "应用并重新测试",
};
