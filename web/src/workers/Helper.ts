import type { Reply } from "./serve";

/** Does one long job at a time in a worker, which is kept for the next unless it had to be ended. */
export class Helper<Job, News, Answer> {
  private worker?: Worker;
  private address?: string;

  constructor(
    private readonly script: string,
    private readonly setup: unknown,
  ) {}

  /** Lets the worker get ready before its first job. */
  warmUp() {
    this.worker ??= this.start();
  }

  /** `signal` ends the job at once, whatever it is doing. Its promise then never settles. */
  do(job: Job, signal: AbortSignal, onNews?: (news: News) => void): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (signal.aborted) return;
      const worker = (this.worker ??= this.start());
      const end = () => {
        signal.removeEventListener("abort", end);
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        this.worker = undefined;
      };
      const fail = (why: string) => {
        end();
        reject(new Error(why));
      };
      signal.addEventListener("abort", end);
      worker.onerror = (event) => fail(event.message);
      worker.onmessage = ({ data }: MessageEvent<Reply<News, Answer>>) => {
        if ("news" in data) return onNews?.(data.news);
        if ("failure" in data) {
          fail(data.failure);
          return;
        }
        signal.removeEventListener("abort", end);
        resolve(data.answer);
      };
      worker.postMessage({ job });
    });
  }

  // A page that is opened from disk may start a worker only from a blob.
  private start() {
    this.address ??= URL.createObjectURL(new Blob([this.script], { type: "text/javascript" }));
    const worker = new Worker(this.address);
    worker.postMessage({ setup: this.setup });
    return worker;
  }
}
