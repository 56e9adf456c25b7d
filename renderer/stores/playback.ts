import { usePreferredReducedMotion, useRafFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { NO_CELL } from '@shared/maze/cell'
import type { Playback } from '@shared/solve/playback'
import type { SolverName } from '@shared/solve/solvers'
import { useDocument } from './document'
import { useSolution } from './solution'

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 16]
/** At speed 1 any run takes about this long, unless it is so short that this would be a crawl. */
const WHOLE_RUN_S = 10
const LEAST_VISITS_A_SECOND = 6

/** Replays the visits that a solver recorded. */
export const usePlayback = defineStore('playback', () => {
  const doc = useDocument()
  const solution = useSolution()
  const motion = usePreferredReducedMotion()
  const speed = shallowRef(1)
  /** In visits, with the fraction that has passed toward the next. */
  const time = shallowRef(0)
  /** How many cells each solver that has been watched on this maze visited in all, for comparing them. */
  const totals = shallowRef<Partial<Record<SolverName, number>>>({})

  const recording = computed(() => (solution.answer?.visits ? (solution.answer as Playback) : null))
  const length = computed(() => recording.value?.visits.length ?? 0)
  const position = computed(() => Math.min(Math.floor(time.value), length.value))
  const isAtEnd = computed(() => position.value === length.value)

  const clock = useRafFn(
    ({ delta }) => {
      time.value += (Math.max(LEAST_VISITS_A_SECOND, length.value / WHOLE_RUN_S) * speed.value * delta) / 1000
      if (isAtEnd.value) clock.pause()
    },
    { immediate: false },
  )

  function seek(to: number): void {
    clock.pause()
    time.value = Math.max(0, Math.min(to, length.value))
  }

  function play(): void {
    if (isAtEnd.value) time.value = 0
    clock.resume()
  }

  watch(
    () => doc.version,
    () => (totals.value = {}),
  )
  /** Where the last solver was paused. The next begins there, so that the two can be compared visit by visit. */
  let pausedAt: number | null = null
  watch([() => doc.version, () => solution.mode], () => (pausedAt = null), { flush: 'post' })
  watch(recording, (next, last) => {
    if (last) pausedAt = !clock.isActive.value && time.value < last.visits.length ? Math.floor(time.value) : null
    seek(pausedAt ?? 0)
    if (!next) return
    totals.value = { ...totals.value, [solution.solver]: next.visitedCounts[length.value] }
    if (pausedAt === null && motion.value !== 'reduce') play()
  })

  return {
    recording,
    length,
    position,
    isAtEnd,
    speed,
    totals,
    isPlaying: clock.isActive,
    visitedCount: computed(() => recording.value?.visitedCounts[position.value] ?? 0),
    head: computed(() => (isAtEnd.value ? NO_CELL : (recording.value?.visits[position.value - 1] ?? NO_CELL))),
    seek,
    play,
    pause: clock.pause,
  }
})
