import { SquareDashed } from '@lucide/vue'
import type { Edit } from '@shared/maze/edit'
import { boxBetween, distance, type Point } from '@shared/maze/geometry'
import { copyMaze } from '@shared/maze/maze'
import { patchBetween } from '@shared/maze/patch'
import { layPart, type Rect } from '@shared/reshape/selection'
import { useSelection, type Floating } from '../stores/selection'
import type { Stroke, Tool } from './tool'

/** A shorter drag is a click, which selects nothing. */
const LEAST_DRAG = 0.3
/** A larger part is dragged as its outline alone. */
const MOST_LIVE_CELLS = 1600

function marquee(start: Point): Stroke {
  const selection = useSelection()
  selection.select(null)
  return {
    needsOnlyLastPoint: true,
    drag: (to) => selection.select(distance(start, to) < LEAST_DRAG ? null : boxBetween(start, to)),
    cancel: () => selection.select(null),
  }
}

function move(edit: Edit, selected: Rect, start: Point): Stroke {
  const selection = useSelection()
  const floating: Floating = selection.floating ?? {
    ground: copyMaze(edit.maze),
    part: { rect: selected },
    rect: selected,
  }
  const isLive = floating.rect.rows * floating.rect.cols <= MOST_LIVE_CELLS
  const uncover = isLive && patchBetween(edit.maze, floating.ground)
  let { rect } = floating
  return {
    needsOnlyLastPoint: true,
    drag(to) {
      const row = floating.rect.row + Math.round(to.y - start.y)
      const col = floating.rect.col + Math.round(to.x - start.x)
      if (row === rect.row && col === rect.col) return
      rect = { ...rect, row, col }
      selection.selectRect(rect)
      if (!isLive) return
      edit.rollBack()
      if (uncover) edit.apply(uncover)
      layPart(edit, floating.part, row, col)
    },
    release: () => (isLive || rect === floating.rect ? selection.float : selection.lay)({ ...floating, rect }),
    cancel: () => selection.selectRect(floating.rect),
  }
}

export const select: Tool = {
  label: 'Select',
  key: 'V',
  icon: SquareDashed,
  hint: 'Drag over a part to regenerate it or, on squares, to move, copy and turn it.',
  hover: 'nothing',
  begin(edit, at) {
    const { rect } = useSelection()
    const isInside =
      rect && at.x >= rect.col && at.x < rect.col + rect.cols && at.y >= rect.row && at.y < rect.row + rect.rows
    return isInside ? move(edit, rect, at) : marquee(at)
  },
  putDown: () => useSelection().select(null),
}
