import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { CROSSING_BYTE } from '@shared/maze/cell'
import { hasCrossings } from '@shared/maze/graph'
import { SOLVERS } from '@shared/solve/solvers'
import { useAnalysis } from '../stores/analysis'
import { useDocument } from '../stores/document'
import { usePlayback } from '../stores/playback'
import { useSolution } from '../stores/solution'
import type { Scene, Tint } from './scene'

const LIT = ['#fcd34d']
const REACHED = ['#fed7aa']
const VISITED = ['#dcdafd', '#aaa4fa']
const FILLED = ['#b4b8c4', '#8d92a3']
/** Ever darker, so that it reads without colour. */
export const HEAT = [
  '#fffbe0',
  '#fef3b8',
  '#fde592',
  '#fdd472',
  '#fdc05c',
  '#fba94f',
  '#f8914b',
  '#f1794f',
  '#e56358',
  '#d45165',
]
/** The last few per cent of a solver's visits are darker, to show where it is working. */
const FRESH_SHARE = 0.02

/** What the editor's canvas shows. It changes only when all of the canvas must be painted again. */
export function useScene(): ComputedRef<Scene> {
  const doc = useDocument()
  const solution = useSolution()
  const playback = usePlayback()
  const analysis = useAnalysis()

  const tint = computed((): Tint | null => {
    const { recording, position, isAtEnd } = playback
    if (recording) {
      const { firstVisits } = recording
      const freshFrom = isAtEnd ? Infinity : position - FRESH_SHARE * playback.length
      const colours = SOLVERS[solution.solver].visit === 'fill' ? FILLED : VISITED
      const shadeOf = (cell: number): number =>
        firstVisits[cell] === 0 || firstVisits[cell] > position ? 0 : firstVisits[cell] > freshFrom ? 2 : 1
      return { colours, shadeOf }
    }
    const lit = analysis.litCells
    const colours = analysis.highlight === 'distance' ? HEAT : LIT
    if (lit) return { colours, shadeOf: (cell) => Math.ceil((lit[cell] * colours.length) / 255) }
    const reach = solution.answer?.reach
    return reach ? { colours: REACHED, shadeOf: (cell) => reach[cell] } : null
  })

  // Each is computed on its own, so that an edit which leaves them all as they are leaves the scene alone.
  const maze = computed(() => doc.maze)
  const look = computed(() => doc.layout.look)
  const isWoven = shallowRef(false)
  const findCrossings = (): void => void (isWoven.value = hasCrossings(doc.maze))
  watch(maze, findCrossings, { immediate: true, flush: 'sync' })
  // Searching all of a large maze would take a good part of each frame of a stroke.
  doc.onCellsChanged(({ cells }) => {
    const bytes = doc.maze.cells
    if (isWoven.value || cells.some((cell) => bytes[cell] === CROSSING_BYTE)) findCrossings()
  })
  const route = computed(() => (playback.isAtEnd ? (solution.answer?.route ?? null) : null))
  return computed(() => ({
    maze: maze.value,
    look: look.value,
    isWoven: isWoven.value,
    route: route.value,
    tint: tint.value,
    hasGuides: true,
  }))
}
