import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { CROSSING_BYTE } from '@shared/maze/cell'
import { hasCrossings } from '@shared/maze/graph'
import { lookFor } from '@shared/maze/look'
import { SOLVERS } from '@shared/solve/solvers'
import { playbackTint } from '../canvas/playback-tint'
import type { Scene, Tint } from '../canvas/scene'
import { useAnalysis } from '../stores/analysis'
import { useDocument } from '../stores/document'
import { usePlayback } from '../stores/playback'
import { useSolution } from '../stores/solution'

const LIT = ['#fcd34d']
const REACHED = ['#fed7aa']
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

/** What the editor's canvas shows. It changes only when all of the canvas must be painted again. */
export function useScene(): ComputedRef<Scene> {
  const doc = useDocument()
  const solution = useSolution()
  const playback = usePlayback()
  const analysis = useAnalysis()

  const tint = computed((): Tint | null => {
    const { recording, position } = playback
    if (recording) return playbackTint(doc.maze, recording, position, SOLVERS[solution.solver].visit)
    const lit = analysis.litCells
    const colours = analysis.highlight === 'distance' || analysis.highlight === 'traps' ? HEAT : LIT
    if (lit) return { colours, shadeOf: (cell) => Math.ceil((lit[cell] * colours.length) / 255) }
    const reach = solution.answer?.reach
    return reach ? { colours: REACHED, shadeOf: (cell) => reach[cell] } : null
  })

  // Each is computed on its own, so that an edit which leaves them all as they are leaves the scene alone.
  const maze = computed(() => doc.maze)
  const ownLook = computed(() => doc.maze.look)
  const look = computed(() => lookFor({ look: ownLook.value }, doc.layout.look))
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
