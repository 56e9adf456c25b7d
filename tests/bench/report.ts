export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]

export const median = (values: number[]) => percentile(values, 0.5)

export const round = (value: number) =>
  value < 100 ? value.toPrecision(value < 10 ? 2 : 3) : Math.round(value).toLocaleString('en')

/** The median, then the least and the most. */
export const spread = (values: number[]) =>
  `${round(median(values))} (${round(Math.min(...values))}–${round(Math.max(...values))})`

export const verdict = (isMet: boolean) => (isMet ? 'met' : '**short**')

/** A Markdown table, printed a row at a time. */
export function table(title: string, ...headings: string[]) {
  const row = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`)
  console.log(`\n## ${title}\n`)
  row(...headings)
  row(...headings.map(() => '---'))
  return row
}

/** New with every run, so that nothing is tuned to its mazes. BENCH_SEED repeats a run. */
export const SEED = Number(process.env.BENCH_SEED ?? Date.now() % 1_000_000)
