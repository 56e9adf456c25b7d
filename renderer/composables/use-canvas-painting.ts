import { useResizeObserver } from '@vueuse/core'
import { computed, onScopeDispose, watch, type ShallowRef } from 'vue'
import { changeReach } from '@shared/draw/draw-maze'
import { centreOf } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { paintOverlay, type Overlay } from '../canvas/paint-overlay'
import { Tiles } from '../canvas/tiles'
import { useDocument } from '../stores/document'
import { useDraftRoute } from '../stores/draft-route'
import { useMazeJobs } from '../stores/maze-jobs'
import { usePlayback } from '../stores/playback'
import { useSelection } from '../stores/selection'
import { useViewport } from '../stores/viewport'
import { useEditor } from '../tools/editor'
import { route } from '../tools/route'
import { useScene } from './use-scene'

type ElementRef<Element> = Readonly<ShallowRef<Element | null>>

/** With more changed cells than this, finding their tiles costs more than it saves. */
const MOST_TRACKED_CELLS = 20_000

/** Keeps the editor's two canvases in step with the stores: the maze below, and what floats over it above. */
export function useCanvasPainting(
  surface: ElementRef<HTMLElement>,
  base: ElementRef<HTMLCanvasElement>,
  top: ElementRef<HTMLCanvasElement>,
): void {
  const doc = useDocument()
  const viewport = useViewport()
  const [editor, selection, draft, playback, jobs] = [
    useEditor(),
    useSelection(),
    useDraftRoute(),
    usePlayback(),
    useMazeJobs(),
  ]
  const scene = useScene()
  const overlay = computed((): Overlay => ({
    differences: [jobs.shownChange, editor.preview],
    selection: selection.box,
    guide: editor.guide,
    draftRoute: draft.cells,
    isDrawingRoute: editor.tool === route,
    cursor: editor.outlinedCell,
    cursorCorner: editor.cursorCorner,
    solverAt: playback.head,
  }))
  const contextOf = (canvas: ElementRef<HTMLCanvasElement>): CanvasRenderingContext2D =>
    canvas.value?.getContext('2d') as CanvasRenderingContext2D
  let tiles: Tiles | null = null
  let frame = 0

  function paint(): void {
    cancelAnimationFrame(frame)
    frame = 0
    if (!tiles || viewport.size.width === 0 || viewport.size.height === 0) return
    const { view, pixelRatio } = viewport
    paintOverlay(contextOf(top), scene.value, overlay.value, view, pixelRatio)
    if (!tiles.paint(scene.value, view)) paintSoon()
  }

  function paintSoon(): void {
    frame ||= requestAnimationFrame(paint)
  }

  function resize(): void {
    if (!surface.value || !top.value) return
    const { width, height } = surface.value.getBoundingClientRect()
    viewport.size = { width: Math.round(width * viewport.pixelRatio), height: Math.round(height * viewport.pixelRatio) }
    Object.assign(top.value, viewport.size)
    tiles ??= new Tiles(contextOf(base))
    tiles.resize(viewport.size)
    // At once: a canvas that has been resized is blank.
    paint()
  }
  useResizeObserver(surface, resize)
  watch(() => viewport.pixelRatio, resize)

  watch(scene, () => tiles?.invalidateAll())
  watch([scene, overlay, () => viewport.view, () => doc.version], paintSoon)
  doc.onCellsChanged(({ cells }) => {
    if (cells.length > MOST_TRACKED_CELLS) return tiles?.invalidateAll()
    const { geometry } = gridOf(doc.maze)
    const reach = changeReach(doc.maze, scene.value.look)
    for (let at = 0; at < cells.length; at++) {
      tiles?.invalidateAround(centreOf(geometry, cells[at]), reach)
    }
  })
  onScopeDispose(() => cancelAnimationFrame(frame))
}
