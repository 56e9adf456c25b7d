import { Spline } from '@lucide/vue'
import { useDraftRoute } from '../stores/draft-route'
import { useNotices } from '../stores/notices'
import { followPoints } from './along'
import { RouteLine } from './route-line'
import type { Tool } from './tool'

export const route: Tool = {
  label: 'Route',
  key: 'D',
  icon: Spline,
  hint: 'Draw the solution, and a new maze grows around it. Back up to erase.',
  hover: 'cell',
  begin({ maze }, at) {
    const draft = useDraftRoute()
    const line = new RouteLine(maze, draft.cells)
    if (!line.pressAt(at)) useNotices().tell('The route cannot get there without crossing itself.')
    const dragTo = followPoints(at, (point) => line.dragTo(point))
    draft.drawing = [...line.cells]
    return {
      drag(to) {
        dragTo(to)
        draft.drawing = [...line.cells]
      },
      cancel: () => (draft.drawing = null),
      finished: () => draft.drawing && draft.keep(draft.drawing),
    }
  },
}
