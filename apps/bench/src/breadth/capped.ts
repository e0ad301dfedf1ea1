import { type ChildProcess, fork } from "node:child_process";
import type { Jobs } from "./child.ts";

export interface Caps {
  seconds: number;
  heapMb: number;
}

export interface Failure {
  kind: "crash" | "hang";
  message: string;
}

export type Answer<Value> = { value: Value; failure?: undefined } | { failure: Failure };

/** Runs one job at a time in a child process, which is replaced when a job kills it or runs out of time. */
export class CappedProcess {
  private child: ChildProcess | undefined;

  constructor(
    private readonly program: string,
    private readonly caps: Caps,
  ) {}

  run<Job extends keyof Jobs>(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<Answer<Awaited<ReturnType<Jobs[Job]>>>> {
    const { seconds, heapMb } = this.caps;
    this.child ??= fork(this.program, {
      execArgv: [`--max-old-space-size=${heapMb}`],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const { child } = this;
    return new Promise((resolve) => {
      const settle: typeof resolve = (answer) => {
        clearInterval(clock);
        child.off("message", settle).off("exit", onExit);
        resolve(answer);
      };
      const fail = (failure: Failure): void => {
        settle({ failure });
        this.close();
      };
      const onExit = (code: number | null, signal: string | null): void =>
        fail({ kind: "crash", message: `The process ended with ${signal ?? code}.` });
      // Counting ticks leaves out the time for which the whole run was suspended.
      let ticks = 0;
      const clock = setInterval(() => {
        if (++ticks >= seconds) fail({ kind: "hang", message: `No answer in ${seconds} s.` });
      }, 1000);
      child.on("message", settle).on("exit", onExit).send({ job, args });
    });
  }

  close(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }
}
