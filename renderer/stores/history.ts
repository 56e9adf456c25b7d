export interface Step {
  /** Exchanges the document's state with the one that the step holds, so the same call undoes and redoes. */
  swap(): void
  /** Roughly what the step keeps alive. */
  bytes: number
  /** Steps in a row with one key are undone as one, like the letters of a title. */
  mergeKey?: unknown
}

const MOST_STEPS = 1000
const MOST_BYTES = 512 * 1024 * 1024

/** Undo and redo. Each state of the document has a number, so "modified" is one comparison. */
export class History {
  private readonly done: (Step & { state: number })[] = []
  private readonly undone: (Step & { state: number })[] = []
  private firstState = 0
  private lastState = 0
  /** -1 where no state of this history is on disk. */
  savedState = 0

  get state(): number {
    return this.done.at(-1)?.state ?? this.firstState
  }

  get canUndo(): boolean {
    return this.done.length > 0
  }

  get canRedo(): boolean {
    return this.undone.length > 0
  }

  /** Records a step whose change has been made. */
  add(step: Step): void {
    const last = this.done.at(-1)
    const merges = step.mergeKey && last?.mergeKey === step.mergeKey && this.undone.length === 0
    this.undone.length = 0
    if (merges && last && last.state !== this.savedState) last.state = ++this.lastState
    else this.done.push({ ...step, state: ++this.lastState })

    let bytes = this.done.reduce((sum, { bytes }) => sum + bytes, 0)
    while (this.done.length > MOST_STEPS || (bytes > MOST_BYTES && this.done.length > 1)) {
      const [oldest] = this.done.splice(0, 1)
      this.firstState = oldest.state
      bytes -= oldest.bytes
    }
  }

  /** Makes one step of all that were added since the document was in `state`. */
  joinSince(state: number): void {
    const first = this.done.findIndex((step) => step.state > state)
    const steps = first < 0 ? [] : this.done.splice(first)
    if (steps.length === 0) return
    const bytes = steps.reduce((sum, { bytes }) => sum + bytes, 0)
    // Undone last to first, and redone first to last.
    this.done.push({ state: this.lastState, bytes, swap: () => steps.reverse().forEach((step) => step.swap()) })
  }

  /** Has the last step do one more thing after each undo and redo, and keep more alive for it. */
  extendLast(afterSwap: () => void, bytes: number): void {
    const last = this.done[this.done.length - 1]
    const { swap } = last
    last.bytes += bytes
    last.swap = () => {
      swap()
      afterSwap()
    }
  }

  undo(): void {
    const step = this.done.pop()
    step?.swap()
    if (step) this.undone.push(step)
  }

  redo(): void {
    const step = this.undone.pop()
    step?.swap()
    if (step) this.done.push(step)
  }
}
