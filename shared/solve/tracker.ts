import type { Progress } from '../job-context'
import type { IntList } from './int-list'

const VISITS_PER_REPORT = 1 << 18

/** Hears of each node that a solver visits. It reports progress, and writes the visits down when given a list. */
export class Tracker {
  private count = 0

  constructor(
    private readonly visits: IntList | null = null,
    private readonly progress: Progress = () => {},
    private readonly expectedVisits = Infinity,
  ) {}

  visit(node: number): void {
    if (this.visits !== null) this.visits.push(node)
    if (++this.count % VISITS_PER_REPORT === 0) this.progress(Math.min(1, this.count / this.expectedVisits))
  }
}
