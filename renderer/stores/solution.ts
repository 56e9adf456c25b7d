import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { hasStartAndEnd } from '@shared/maze/maze'
import type { SolverName } from '@shared/solve/solvers'
import { useDocument } from './document'
import { useJobResult } from './use-job-result'

/** The route. It is hidden until Solve is clicked, and then follows the edits: gone at the first touch, back after the stroke. */
export const useSolution = defineStore('solution', () => {
  const doc = useDocument()
  const mode = shallowRef<'hidden' | 'shown' | 'watched'>('hidden')
  const solver = shallowRef<SolverName>('shortest')

  const job = useJobResult('solve', () => {
    const { maze, hasOpenEdit } = doc
    if (mode.value === 'hidden' || hasOpenEdit || !hasStartAndEnd(maze)) return null
    return { maze, solver: solver.value, record: mode.value === 'watched' }
  })

  function show(): void {
    if (job.error.value) job.retry()
    mode.value = 'shown'
  }

  function hide(): void {
    mode.value = 'hidden'
    job.cancel()
  }

  return {
    mode,
    solver,
    answer: job.result,
    error: job.error,
    isRunning: job.isRunning,
    progress: job.progress,
    show,
    hide,
  }
})
