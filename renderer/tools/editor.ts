import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { firstSide, NO_CELL } from '@shared/maze/cell'
import { Edit } from '@shared/maze/edit'
import type { Point } from '@shared/maze/geometry'
import { sidesOf } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { differenceOf, noDifference, type Difference } from '../canvas/difference'
import { useDocument } from '../stores/document'
import { useNotices } from '../stores/notices'
import { useSelection } from '../stores/selection'
import { dragEndpoint, end, endpointAt, start } from './endpoints'
import { select } from './select'
import type { Pointer, Stroke, Tool } from './tool'
import { wall } from './wall'

/** The chosen tool, and the stroke that it is making. Pointer and keyboard both come in here, in maze units. */
export const useEditor = defineStore('editor', () => {
  const doc = useDocument()
  const notices = useNotices()
  const selection = useSelection()
  const tool = shallowRef<Tool>(wall)
  const active = shallowRef<{ edit: Edit; stroke: Stroke } | null>(null)
  const guide = shallowRef<Point[]>([])
  const hovering = shallowRef<Pointer | null>(null)
  /** The keyboard's cell, or NO_CELL while the pointer is in use. */
  const cursor = shallowRef(NO_CELL)

  const hoveredCell = computed(() =>
    hovering.value ? gridOf(doc.maze).geometry.cellAt(hovering.value.x, hovering.value.y) : NO_CELL,
  )
  const endpointUnder = (at: Pointer | null): number =>
    at && tool.value.dragsEndpoints && !at.isReversed && !at.isKeyboard ? endpointAt(doc.maze, at) : NO_CELL
  const isOverEndpoint = computed(() => endpointUnder(hovering.value) !== NO_CELL)

  /** The corner at which the keyboard holds the tool, if it holds it at one. */
  const cursorCorner = computed((): Point | null => {
    if (cursor.value === NO_CELL || !tool.value.followsCorners || doc.maze.style === 'blocks') return null
    const grid = gridOf(doc.maze)
    return grid.geometry.edge(cursor.value, firstSide(sidesOf(grid, cursor.value))).from
  })

  /** What a press would change: found by trying it and taking it back. */
  const preview = computed((): Difference => {
    const at = hovering.value
    const isIdle = at && !active.value && !isOverEndpoint.value && hoveredCell.value !== NO_CELL
    if (!isIdle || tool.value.hover !== 'edit') return noDifference()
    const trial = new Edit(doc.maze)
    tool.value.begin(trial, at)
    const before = trial.finish()
    const difference = before ? differenceOf(doc.maze, before) : noDifference()
    trial.rollBack()
    return difference
  })

  function showChanges(edit: Edit): void {
    const cells = edit.takeChanges()
    if (cells.length > 0) doc.showEdit(cells)
  }

  function press(at: Pointer): void {
    finish()
    const edit = new Edit(doc.maze)
    const endpoint = endpointUnder(at)
    active.value = {
      edit,
      stroke: endpoint === NO_CELL ? tool.value.begin(edit, at) : dragEndpoint(edit, endpoint, at),
    }
    showChanges(edit)
  }

  /** Takes all the samples of one move, and shows their changes once. */
  function drag(samples: Pointer[]): void {
    if (!active.value) return
    const { stroke } = active.value
    for (const to of stroke.needsOnlyLastPoint ? samples.slice(-1) : samples) stroke.drag?.(to)
    guide.value = stroke.guide?.() ?? []
    showChanges(active.value.edit)
  }

  function finish(): void {
    const ending = active.value
    active.value = null
    if (!ending) return
    guide.value = []
    ending.stroke.complete?.()
    showChanges(ending.edit)
    doc.finishEdit(ending.edit.finish())
    ending.stroke.finished?.()
  }

  async function release(): Promise<void> {
    const stroke = active.value?.stroke
    finish()
    try {
      await stroke?.release?.()
    } catch (error) {
      notices.fail(error)
    }
  }

  function cancel(): void {
    if (!active.value) return
    active.value.stroke.cancel?.()
    active.value.edit.rollBack()
    finish()
  }

  function choose(next: Tool): void {
    finish()
    if (next !== select) selection.select(null)
    tool.value = next
  }

  doc.onWillChange(finish)
  watch([() => doc.revision, () => doc.index, tool], notices.makeWay, { flush: 'sync' })
  watch(
    () => gridOf(doc.maze),
    () => (cursor.value = NO_CELL),
    { flush: 'sync' },
  )
  // A maze that lacks its start or end asks for them, one after the other.
  watch(
    () => (doc.hasOpenEdit ? undefined : doc.maze.start === NO_CELL ? start : doc.maze.ends.length === 0 ? end : null),
    (needed) => needed && choose(needed),
  )

  const pointedCell = computed(() => (cursor.value === NO_CELL ? hoveredCell.value : cursor.value))
  const outlinedCell = computed(() => (tool.value.hover === 'cell' && !active.value ? pointedCell.value : cursor.value))
  const isStroking = computed(() => active.value !== null)
  return {
    tool,
    hovering,
    cursor,
    cursorCorner,
    pointedCell,
    outlinedCell,
    isOverEndpoint,
    preview,
    guide,
    isStroking,
    choose,
    press,
    drag,
    release,
    cancel,
  }
})
