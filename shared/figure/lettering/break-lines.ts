/** The width of a page on its side, over its height, less the margins and a title. */
export const PAGE_PROPORTION = 1.6

/** The lines, each as the indices of its words, that let the letters be largest on a page. */
export function breakLines(widths: number[], space: number, lineHeight: number): number[][] {
  const widthOf = (line: number[]): number => line.reduce((sum, word) => sum + widths[word] + space, -space)
  const all = [...widths.keys()]
  const wrapped = (most: number): number[][] => {
    const lines: number[][] = []
    for (const word of all) {
      const last = lines.at(-1)
      if (last && widthOf([...last, word]) <= most) last.push(word)
      else lines.push([word])
    }
    return lines
  }
  const pageHeightFor = (lines: number[][]): number =>
    Math.max(Math.max(...lines.map(widthOf)) / PAGE_PROPORTION, lines.length * lineHeight)
  const runs = all.flatMap((from) => all.slice(from).map((to) => all.slice(from, to + 1)))
  return runs
    .map((run) => wrapped(widthOf(run)))
    .reduce((best, lines) => (pageHeightFor(lines) < pageHeightFor(best) ? lines : best))
}
