import { createPinia, setActivePinia } from 'pinia'
import { vi } from 'vitest'
import { defaultLayout } from '@shared/document/layout'
import type { Maze } from '@shared/maze/maze'

/** The window's stores with no window. The host is the test's to answer, but for jobs, which run here and now. */
export const host = { holdJobs: null as Promise<void> | null, jobs: [] as string[], answers: {} }

vi.stubGlobal('navigator', { language: 'en-GB' })
vi.stubGlobal('IS_DESKTOP', false)
vi.doMock('../../../renderer/host/host', async () => {
  const { JOBS } = await import('@shared/engine/jobs')
  async function runJob({ name, input }) {
    const copy = structuredClone(input)
    host.jobs = [...host.jobs.slice(-20), name]
    await host.holdJobs
    // Rasterising has tests of its own.
    if (name === 'render') return [new Uint8Array()]
    return JOBS[name](copy, { progress: () => undefined })
  }
  return {
    isMac: false,
    onHostEvent: () => undefined,
    ask: async (name, argument) => (name === 'runJob' ? runJob(argument) : host.answers[name]?.(argument)),
  }
})

export async function openWindow(...mazes: Maze[]) {
  Object.assign(host, { holdJobs: null, jobs: [], answers: { copyText: (text) => (host.answers.clipboard = text) } })
  setActivePinia(createPinia())
  const { useDocument } = await import('../../../renderer/stores/document')
  const { useEditor } = await import('../../../renderer/tools/editor')
  const { useFile, UNTITLED } = await import('../../../renderer/stores/file')
  const file = useFile()
  file.adopt({ mazes, layout: defaultLayout('en-GB') }, UNTITLED)
  return { doc: useDocument(), editor: useEditor(), file }
}

export const at = (x: number, y: number) => ({ x, y, isReversed: false, isStraight: false })

/** Holds every job back until the function that this returns is called. */
export function holdJobs() {
  let release
  host.holdJobs = new Promise((resolve) => (release = resolve))
  return () => {
    host.holdJobs = null
    release()
  }
}
