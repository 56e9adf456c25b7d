const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/**
 * Lets work tidy up before Ctrl+C or its kin ends the process. A second one ends it at once.
 * Only for work that waits: a busy process would not hear the signal.
 */
export async function interruptible(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController()
  const abort = (name: NodeJS.Signals): void => controller.abort(name)
  for (const name of SIGNALS) process.once(name, abort)
  try {
    await work(controller.signal)
  } finally {
    for (const name of SIGNALS) process.off(name, abort)
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason)
  }
}
