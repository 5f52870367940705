import type { test as english } from "./test.en";

export const test: typeof english = {
  source: "你的源代码",
  sourceHint: "粘贴 P7506 的 C++ 或 C 代码，或把文件拖到这里",
  run: "测试",
  cancel: "取消",
  notTheJudge: "这里用的是浏览器里的 Clang，不是评测机的编译器。代码不会上传。",
  notKept: "浏览器不允许本页保存代码，刷新之后代码会丢失。",
  notText: (file) => `${file} 不是文本文件。请打开扩展名为 .cpp 或 .c 的源文件。`,
  notSource: (file) => `${file} 是数据，不是源代码。请在「观看」或「检查我的输出」里打开它。`,
  notCpp: (file) =>
    `网页只能编译 C++ 和 C。${file} 请用「检查我的输出」，或命令行的 cirno stress 来测试。`,
  empty: "还没有代码。请粘贴你的代码，或者试试示例。",

  howTo: "找出程序里的每一处错误",
  steps: [
    "粘贴源代码，点「测试」。",
    "Cirno 用 1000 组数据对拍，为每处错误给出一组小数据，并标出可疑的代码行。",
    "在这里修改后再测，或者让 Cirno 寻找改法。",
  ],
  tryExample: "用一份有错的示例试试",

  loading: "正在加载编译器",
  absences: {
    missing: (file) =>
      `缺少编译器：请把 ${file} 和本页放在同一个文件夹里，再点「测试」。如果它们在压缩包里，请先全部解压。其他功能不需要这个文件。`,
    damaged: (file) => `${file} 已损坏，或者没有下载完整，请重新获取。`,
    otherVersion: (file) => `${file} 与本页的版本不一致，请同时更新这两个文件。`,
    oldBrowser: () => "浏览器版本太旧，无法运行编译器。请换用较新的 Chrome、Edge 或 Firefox。",
  },
  breakdown: (why) =>
    `编译器在这个浏览器里出了故障（${why}），无法继续。可能是内存不足；命令行的 cirno stress 占用的内存更少。`,
  cancelled: "已取消。",
  cancelledEarly: "已取消。下面是取消前的结果，可能还有其他错误。",
  outdated: "代码已经改过，下面是修改前的结果。请再点一次「测试」。",

  soFar: "（目前的结果）",
  stopped: "被网页中止",
  subtask: (number) => `子任务 ${number}`,
  smallestGame: (size) => `出错的数据：${size}`,
  expected: "应当是",
  yours: "你的输出",
  goToLine: "跳到这一行",
  showGame: "在牌桌上看",
  gameOf: (fault) => `第 ${fault} 处错误的数据`,
  copyInput: "复制输入",

  fix: "改法",
  lookForFix: "寻找改法",
  fixHint: "尝试数千种小修改。你确认之后才会改动代码。",
  edits: "修改",
  apply: "应用并重新测试",
};
