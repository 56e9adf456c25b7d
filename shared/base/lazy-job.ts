import type { JobContext } from './job-context'

/** A long task: a pure function of plain data, which can cross to another process and back. */
export type Job<Input, Output> = (input: Input, context: JobContext) => Output | Promise<Output>

/** A job whose code loads when it first runs, so that starting an engine costs only what it uses. */
export const lazyJob =
  <Input, Output>(load: () => Promise<Job<Input, Output>>) =>
  async (input: Input, context: JobContext): Promise<Output> =>
    (await load())(input, context)
