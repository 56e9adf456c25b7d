/** Runs work when all that was handed in before it has ended, well or badly. */
export type InTurn = <Value>(work: () => Promise<Value>) => Promise<Value>

export function takeTurns(): InTurn {
  let queue: Promise<unknown> = Promise.resolve()
  return (work) => {
    const result = queue.then(work)
    queue = result.catch(() => undefined)
    return result
  }
}
