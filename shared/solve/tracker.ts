import type { IntList } from '../base/int-list'
import type { Progress } from '../base/job-context'

const VISITS_PER_REPORT = 1 << 18

/** Hears of each node that a solver visits. It reports progress, and writes the visits down when given a list. */
export class Tracker {
  private count = 0
  private nextReport = VISITS_PER_REPORT

  constructor(
    readonly visits: IntList | null = null,
    private readonly progress: Progress = () => {},
    private readonly expectedVisits = Infinity,
  ) {}

  visit(node: number): void {
    if (this.visits !== null) this.visits.push(node)
    this.advance(1)
  }

  visitAll(nodes: Int32Array, count: number): void {
    if (this.visits !== null) this.visits.pushAll(nodes.subarray(0, count))
    this.advance(count)
  }

  private advance(count: number): void {
    this.count += count
    if (this.count < this.nextReport) return
    this.nextReport += VISITS_PER_REPORT
    this.progress(Math.min(1, this.count / this.expectedVisits))
  }
}
