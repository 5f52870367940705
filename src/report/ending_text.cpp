#include "report/ending_text.h"

namespace cirno {
namespace {

Phrase crash_words(Crash crash) {
  switch (crash) {
    case Crash::BadAccess: return {"an access violation", "非法访问内存"};
    case Crash::StackOverflow: return {"a stack overflow", "栈溢出"};
    case Crash::Arithmetic:
      return {"an arithmetic error, such as division by zero", "算术错误，比如除以零"};
    case Crash::Abort:
      return {"an abort, such as a failed assert or an uncaught exception",
              "异常终止，比如 assert 失败或异常未被捕获"};
    case Crash::IllegalInstruction:
      return {"an illegal instruction, often from a missing return",
              "非法指令，常见原因是函数缺少 return"};
    default: return {"a fatal error", "致命错误"};
  }
}

// Windows names a stack overflow. Linux reports one below the judge's limit as any other bad
// access.
Message note_on_stack(Crash crash, const ProgramFacts& program) {
  if (!program.stack_cap) return {};
  if (crash == Crash::StackOverflow && program.kind == ProgramKind::Executable) {
    return tr(
        "An .exe that you built yourself has about {} MiB of stack, far less than on the judge; "
        "pass the source instead.",
        "自己编译的 .exe 通常只有 {} MiB 的栈，远小于评测环境；请改为传入源文件。",
        *program.stack_cap >> 20);
  }
  if (crash != Crash::BadAccess) return {};
  return tr(
      "It has only {} MiB of stack here, less than on the judge, which a large local array could "
      "overflow.",
      "程序在这里只有 {} MiB 的栈，比评测时小，较大的局部数组可能因此溢出。",
      *program.stack_cap >> 20);
}

double in_seconds(std::chrono::milliseconds time) {
  return std::chrono::duration<double>(time).count();
}

// Empty for an ending that a page sees as the judge would.
Message why_the_page_stopped(const RunResult& result) {
  if (result.ending == RunEnding::CpuLimit)
    return tr(
        "It had done many times the work that this input needs. A page cannot measure the judge's "
        "time.",
        "程序的运算量已经远远超过了这组数据的需要。网页测不出评测时的用时。");
  if (result.ending == RunEnding::WallLimit)
    return tr("It kept sleeping or waiting.", "程序一直在休眠或等待。");
  if (result.ending != RunEnding::MemoryLimit) return {};
  return result.filled_stack
             ? tr("It needs more stack than a browser gives: some thousands of nested calls. The "
                  "judge allows far more.",
                  "程序需要的栈超过了浏览器的上限（几千层调用）。评测时的栈要大得多。")
             : tr("It asked for more memory than the page gives. A page cannot measure the judge's "
                  "memory.",
                  "程序申请的内存超过了网页的上限。网页测不出评测时的内存。");
}

}  // namespace

Message describe_ending(const RunResult& result, const Report& report) {
  if (const Message why = why_the_page_stopped(result);
      report.build.program.is_emulated && !why.empty())
    return tr("The page stopped the program. {}", "网页中止了程序。{}", why);
  switch (result.ending) {
    case RunEnding::Crashed: {
      Message cause = tr("The program crashed with {} ({}).", "程序崩溃了：{}（{}）。",
                         crash_words(result.crash), result.crash_code);
      return cause += note_on_stack(result.crash, report.build.program);
    }
    case RunEnding::CpuLimit:
      return tr("The program used more than {} s of CPU time.", "程序的 CPU 时间超过了 {} 秒。",
                in_seconds(report.plan.limits.cpu_time));
    case RunEnding::WallLimit:
      return tr("The program was still asleep or waiting after {} s.",
                "过了 {} 秒，程序仍在休眠或等待。", in_seconds(report.plan.limits.wall_time()));
    case RunEnding::MemoryLimit:
      if (result.peak_memory_bytes <= report.plan.limits.memory_mib << 20)
        return tr("The program asked for more memory than it can be given.",
                  "程序申请的内存太多，无法分配。");
      return tr("The program used more than {} MiB of memory.", "程序使用的内存超过了 {} MiB。",
                report.plan.limits.memory_mib);
    case RunEnding::OutputLimit:
      return tr("The program wrote far more than the answer holds.",
                "程序的输出远远多于正确答案。");
    case RunEnding::FileLimit:
      return tr("The program wrote more than {} MiB of files.", "程序写的文件超过了 {} MiB。",
                RunLimits{}.file_bytes >> 20);
    default:
      return tr("The program ended with exit code {}; the judge requires 0.",
                "程序的返回值是 {}；评测时必须是 0。", result.exit_code);
  }
}

}  // namespace cirno
