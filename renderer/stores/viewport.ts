import { useDevicePixelRatio } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Point } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { lookFor } from '@shared/maze/look'
import { paperMargin } from '../canvas/paint-scene'
import { fittedView, sharpScale, zoomedView, type Size, type View } from '../canvas/view'
import { useDocument } from './document'

/** Screen pixels to a cell. */
const CELL_AT_100_PERCENT = 24
const LARGEST_FITTED_CELL = 72
const LARGEST_CELL = 240
/** Screen pixels left free for the bars that float above and below the maze. */
const PADDING = { side: 16, top: 44, bottom: 16 }
const LEAST_VISIBLE = 48

/** What part of the maze the canvas shows. It stays fitted until the user zooms or pans. All in device pixels. */
export const useViewport = defineStore('viewport', () => {
  const doc = useDocument()
  const { pixelRatio } = useDevicePixelRatio()
  const size = shallowRef<Size>({ width: 0, height: 0 })
  const chosen = shallowRef<View | null>(null)
  /** The scale before it is rounded, so that many small turns of a wheel add up. */
  let exactScale = 1

  const geometry = computed(() => gridOf(doc.maze).geometry)
  const margin = computed(() => paperMargin({ maze: doc.maze, look: lookFor(doc.maze, doc.layout.look) }))
  const fitted = computed(() => {
    const [side, top, bottom] = [PADDING.side, PADDING.top, PADDING.bottom].map((length) => length * pixelRatio.value)
    const room = { x: side, y: top, width: size.value.width - 2 * side, height: size.value.height - top - bottom }
    return fittedView(geometry.value, margin.value, room, LARGEST_FITTED_CELL * pixelRatio.value)
  })
  const view = computed(() => chosen.value ?? fitted.value)

  const fit = (): void => void (chosen.value = null)
  watch([() => `${doc.maze.shape} ${doc.maze.rows} ${doc.maze.cols}`, pixelRatio], fit)

  /** Some of the maze always stays in sight. */
  function choose({ scale, x, y }: View): void {
    const visible = LEAST_VISIBLE * pixelRatio.value
    const within = (at: number, extent: number, room: number): number =>
      Math.round(Math.max(visible - extent * scale, Math.min(at, room - visible)))
    if (!chosen.value) exactScale = scale
    chosen.value = {
      scale,
      x: within(x, geometry.value.width, size.value.width),
      y: within(y, geometry.value.height, size.value.height),
    }
  }

  function zoomBy(factor: number, pixel: Point = { x: size.value.width / 2, y: size.value.height / 2 }): void {
    const wanted = (chosen.value ? exactScale : view.value.scale) * factor
    const scale = Math.max(fitted.value.scale / 2, Math.min(wanted, LARGEST_CELL * pixelRatio.value))
    choose(zoomedView(view.value, sharpScale(scale), pixel))
    exactScale = scale
  }

  const panBy = (x: number, y: number): void => choose({ ...view.value, x: view.value.x + x, y: view.value.y + y })

  /** Pans no more than it takes to show a point of the maze. */
  function reveal(point: Point): void {
    const { scale, x, y } = view.value
    const shortfall = (at: number, room: number): number => Math.max(0, scale - at) + Math.min(0, room - scale - at)
    const across = shortfall(x + point.x * scale, size.value.width)
    const down = shortfall(y + point.y * scale, size.value.height)
    if (across || down) panBy(across, down)
  }

  const percent = computed(() =>
    Math.max(1, Math.round((100 * view.value.scale) / pixelRatio.value / CELL_AT_100_PERCENT)),
  )
  return { size, pixelRatio, view, percent, fit, zoomBy, panBy, reveal }
})
