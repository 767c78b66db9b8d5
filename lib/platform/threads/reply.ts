import { isAppError, type AppError } from "@/lib/core/errors";

export type Reply<Result> = { result: Result } | { refusal: Pick<AppError, "code" | "key" | "particulars"> };

/** Makes a function a thread's work. An error loses its own fields on the way out, so a refusal travels as data. */
export const replying =
  <Job, Result>(work: (job: Job) => Promise<Result>) =>
  async (job: Job): Promise<Reply<Result>> => {
    try {
      return { result: await work(job) };
    } catch (error) {
      if (!isAppError(error)) throw error;
      return { refusal: { code: error.code, key: error.key, particulars: error.particulars } };
    }
  };

export type Jobs = Record<string, (...parameters: never[]) => Promise<unknown>>;

export interface Call {
  name: string;
  parameters: unknown[];
}

export const perform = async (jobs: Jobs, { name, parameters }: Call) =>
  jobs[name]?.(...(parameters as never[]));

/** Makes a table of functions a thread's work. */
export const serving = (jobs: Jobs) => replying((call: Call) => perform(jobs, call));
