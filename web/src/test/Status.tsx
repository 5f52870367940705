import { useApp } from "../context";
import { Working } from "../ui/Working";
import { COMPILER_FILE } from "./compilerFile";
import { type Attempt, isUnderWay } from "./useTesting";

/** How an attempt is getting on, or why it came to no end. */
export function Status({ attempt, onCancel }: { attempt: Attempt; onCancel: () => void }) {
  const { words, say } = useApp();
  const { state, news, absence, error, breakdown, report } = attempt;
  if (isUnderWay(attempt)) {
    const doing = news?.doing ? say(news.doing) : words.test.loading;
    return <Working doing={doing} part={news?.part} onCancel={onCancel} />;
  }
  if (state === "cancelled") {
    return (
      <p class="notice warning" role="status">
        {report ? words.test.cancelledEarly : words.test.cancelled}
      </p>
    );
  }
  const problem =
    (absence && words.test.absences[absence](COMPILER_FILE)) ??
    (error && say(error)) ??
    (breakdown !== undefined && words.test.breakdown(breakdown));
  return problem ? (
    <p class="notice bad" role="alert">
      {problem}
    </p>
  ) : null;
}
