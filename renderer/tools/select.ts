import { SquareDashed } from '@lucide/vue'
import type { Edit } from '@shared/maze/edit'
import { boxBetween, distance, type Point } from '@shared/maze/geometry'
import { patchBetween } from '@shared/maze/patch'
import { layDown } from '@shared/reshape/floating'
import type { Rect } from '@shared/reshape/selection'
import { useDocument } from '../stores/document'
import { useSelection } from '../stores/selection'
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
  const { historyState } = useDocument()
  const from = selection.lift(selected)
  const isLive = selected.rows * selected.cols <= MOST_LIVE_CELLS
  const uncover = isLive && patchBetween(edit.maze, from.ground)
  let to = from
  return {
    needsOnlyLastPoint: true,
    drag({ x, y }) {
      const down = from.floating.down + Math.round(y - start.y)
      const right = from.floating.right + Math.round(x - start.x)
      if (down === to.floating.down && right === to.floating.right) return
      to = { ...from, floating: { ...from.floating, down, right } }
      selection.show(to)
      if (!uncover) return
      edit.rollBack()
      edit.apply(uncover)
      layDown(edit, to.floating)
    },
    cancel: () => (to = from),
    finished: () => selection.moved(from, isLive ? to : from, historyState),
    release: () => !isLive && to !== from && selection.place(from, to),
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
}
