// The inside of a worker that a Helper has started.

export type Request<Setup, Job> = { setup: Setup } | { job: Job };
export type Reply<News, Answer> = { news: News } | { answer: Answer } | { failure: string };

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- they type the messages
export function serve<Setup, Job, News, Answer>(
  work: (setup: Setup, job: Job, tell: (news: News) => void) => Promise<Answer>,
  prepare?: (setup: Setup) => void,
) {
  let setup: Setup;
  const reply = (message: Reply<News, Answer>) => postMessage(message);
  onmessage = ({ data }: MessageEvent<Request<Setup, Job>>) => {
    if ("setup" in data) {
      ({ setup } = data);
      prepare?.(setup);
      return;
    }
    work(setup, data.job, (news) => reply({ news })).then(
      (answer) => reply({ answer }),
      (error: unknown) => reply({ failure: String(error) }),
    );
  };
}
