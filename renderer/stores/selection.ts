import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { takeTurns } from '@shared/base/turns'
import type { Box } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { copyMaze, type Maze } from '@shared/maze/maze'
import { isSquare } from '@shared/maze/shapes/list'
import { floatingAt, isAtHome, placeOf, type Floating } from '@shared/reshape/floating'
import type { Rect } from '@shared/reshape/selection'
import { afterTurn, type Turn } from '@shared/reshape/turn'
import { useDocument } from './document'
import { useMazeJobs } from './maze-jobs'

/** A floating part, and the maze as it was before that part was lifted or pasted. */
export interface Lifted {
  ground: Maze
  floating: Floating
}

const isWhole = ({ ground, floating }: Lifted): boolean =>
  isAtHome(floating) && floating.first.rows * floating.first.cols === ground.cells.length

/** A part that is moved, turned or pasted floats until something else is selected or changed. */
export const useSelection = defineStore('selection', () => {
  const doc = useDocument()
  const jobs = useMazeJobs()
  const box = shallowRef<Box | null>(null)
  const last = shallowRef<{ lifted: Lifted; version: number } | null>(null)
  const lifted = computed(() => (last.value?.version === doc.version ? last.value.lifted : null))
  /** A key pressed twice must find the part where the first press left it. */
  const inTurn = takeTurns()

  /** Only on squares, where a selection is whole cells and can be moved. */
  const rect = computed((): Rect | null => {
    if (!box.value || !isSquare(doc.maze)) return null
    const { left, top, right, bottom } = box.value
    return { row: top, col: left, rows: bottom - top, cols: right - left }
  })

  /** Cut down to the maze and, on squares, widened to whole cells. */
  function select(wanted: Box | null): void {
    last.value = box.value = null
    if (!wanted) return
    const { width, height } = gridOf(doc.maze).geometry
    const [down, up] = isSquare(doc.maze) ? [Math.floor, Math.ceil] : [Number, Number]
    const [left, top] = [Math.max(0, down(wanted.left)), Math.max(0, down(wanted.top))]
    const [right, bottom] = [Math.min(width, up(wanted.right)), Math.min(height, up(wanted.bottom))]
    if (left < right && top < bottom) box.value = { left, top, right, bottom }
  }

  /** The part as it lies in the maze now. Its box is all of it, so that what hangs over the edge can be seen. */
  function show(part: Lifted | null): void {
    if (!part) return select(null)
    const { row, col, rows, cols } = placeOf(part.floating, doc.maze)
    box.value = { left: col, top: row, right: col + cols, bottom: row + rows }
    last.value = { lifted: part, version: doc.version }
  }

  const lift = (selected: Rect): Lifted =>
    lifted.value ?? { ground: copyMaze(doc.maze), floating: floatingAt(selected) }

  /** The part has gone from one place to another. If that made an undo step, the selection goes back and forth with it. */
  function moved(from: Lifted | null, to: Lifted | null, stateBefore: number): void {
    show(to)
    if (doc.historyState === stateBefore) return
    const places = [to, from]
    const isFirstStep = !from || isAtHome(from.floating)
    doc.extendLastStep(() => show(places.reverse()[0]), isFirstStep ? doc.maze.cells.length : 0)
  }

  /** Has an engine do it, as a large part takes long. */
  async function place(from: Lifted | null, to: Lifted, kind: 'lay-down' | 'take-away' = 'lay-down'): Promise<void> {
    const { historyState } = doc
    const isDone = await jobs.apply('Placing', 'reshape', { maze: to.ground, change: { kind, floating: to.floating } })
    if (isDone) moved(from, kind === 'lay-down' ? to : null, historyState)
    else select(null)
  }

  const whenSettled = (action: () => Promise<unknown>): Promise<unknown> =>
    inTurn(() => {
      doc.settle()
      return action()
    })

  /** All of a maze, in its own place, turns with its grid. */
  async function turnWhole(kind: Turn): Promise<void> {
    const wasSelected = box.value !== null
    await jobs.apply('Turning', 'reshape', { maze: doc.maze, change: { kind } })
    if (wasSelected) select({ left: 0, top: 0, right: Infinity, bottom: Infinity })
  }

  watch([() => gridOf(doc.maze), () => doc.index], () => select(null), { flush: 'sync' })
  return {
    box,
    rect,
    select,
    lift,
    show,
    moved,
    place,
    /** The selection, or else the whole maze. */
    turn: (kind: Turn) =>
      whenSettled(() => {
        const from = rect.value && lift(rect.value)
        if (!from || isWhole(from)) return turnWhole(kind)
        return place(from, {
          ...from,
          floating: { ...from.floating, orientation: afterTurn(from.floating.orientation, kind) },
        })
      }),
    remove: () =>
      whenSettled(async () => {
        const from = rect.value && lift(rect.value)
        if (from) await place(from, from, 'take-away')
      }),
  }
})
