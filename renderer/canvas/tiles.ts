import { isPlanned } from '@shared/draw/draw-maze'
import type { Point } from '@shared/maze/geometry'
import { paintScene } from './paint-scene'
import type { Scene } from './scene'
import type { PixelRect, Size, View } from './view'

const TILE_PX = 96
/** About a quarter of a frame at 60 Hz: the last tile runs over, and the tool needs its share. */
const BUDGET_MS = 4.5
/** With no more cells than this among the stale tiles, a frame paints them all as one, so that no picture is ever seen half done. */
const MOST_CELLS_AT_ONCE = { plain: 3000, planned: 600 }

/**
 * Keeps a canvas up to date a tile at a time. A frame paints what its time allows and leaves the rest to the next, so no
 * maze, zoom or screen can make a frame long. Meanwhile the old pixels stand in, moved and stretched to the new view.
 */
export class Tiles {
  private isStale = new Uint8Array(0)
  private across = 0
  /** Painting goes on from where it stopped, so that a scene that keeps changing still reaches every tile. */
  private next = 0
  private shown: View | null = null

  constructor(private readonly context: CanvasRenderingContext2D) {}

  resize({ width, height }: Size): void {
    Object.assign(this.context.canvas, { width, height })
    this.across = Math.ceil(width / TILE_PX)
    this.isStale = new Uint8Array(this.across * Math.ceil(height / TILE_PX)).fill(1)
    this.next = 0
    this.shown = null
  }

  invalidateAll(): void {
    this.isStale.fill(1)
  }

  /** In maze units. */
  invalidateAround(point: Point, reach: number): void {
    if (!this.shown) return
    const { scale, x, y } = this.shown
    const half = reach * scale + 1
    const rect = { x: x + point.x * scale - half, y: y + point.y * scale - half, width: 2 * half, height: 2 * half }
    for (const tile of this.tilesUnder(rect)) this.isStale[tile] = 1
  }

  /** Returns whether the canvas is now up to date. */
  paint(scene: Scene, view: View): boolean {
    const deadline = performance.now() + BUDGET_MS
    const { width, height } = this.context.canvas
    const most = isPlanned(scene.maze, scene.look) ? MOST_CELLS_AT_ONCE.planned : MOST_CELLS_AT_ONCE.plain
    const cellCount = scene.maze.mesh?.middles.length ?? scene.maze.cells.length
    const isQuick = (size: Size): boolean => Math.min(cellCount, (size.width * size.height) / view.scale ** 2) <= most
    if (this.shown && this.shown !== view) {
      if (isQuick({ width, height })) this.invalidateAll()
      else this.follow(this.shown, view)
    }
    this.shown = view
    const stale = this.rectRoundStale()
    if (stale && isQuick(stale)) {
      paintScene(this.context, scene, view, stale)
      this.isStale.fill(0)
    }
    for (let left = this.isStale.length; left > 0 && performance.now() < deadline; left--) {
      if (this.isStale[this.next]) paintScene(this.context, scene, view, this.rectOf(this.next))
      this.isStale[this.next] = 0
      this.next = (this.next + 1) % this.isStale.length
    }
    return !this.isStale.includes(1)
  }

  private rectRoundStale(): PixelRect | null {
    const rects = [...this.isStale.keys()].filter((tile) => this.isStale[tile]).map((tile) => this.rectOf(tile))
    if (rects.length === 0) return null
    const [x, y] = [Math.min(...rects.map((rect) => rect.x)), rects[0].y]
    const right = Math.max(...rects.map((rect) => rect.x + rect.width))
    const last = rects[rects.length - 1]
    return { x, y, width: right - x, height: last.y + last.height - y }
  }

  private follow(from: View, to: View): void {
    const { context } = this
    const { width, height } = context.canvas
    const zoom = to.scale / from.scale
    context.save()
    context.setTransform(zoom, 0, 0, zoom, to.x - from.x * zoom, to.y - from.y * zoom)
    context.globalCompositeOperation = 'copy'
    context.imageSmoothingEnabled = false
    context.drawImage(context.canvas, 0, 0)
    context.restore()
    this.isStale = this.isStale.map((_, tile) => {
      const rect = this.rectOf(tile)
      const source = { ...rect, x: rect.x + from.x - to.x, y: rect.y + from.y - to.y }
      const wasOnCanvas =
        source.x >= 0 && source.y >= 0 && source.x + rect.width <= width && source.y + rect.height <= height
      return zoom === 1 && wasOnCanvas && !this.tilesUnder(source).some((old) => this.isStale[old]) ? 0 : 1
    })
  }

  private rectOf(tile: number): PixelRect {
    const { width, height } = this.context.canvas
    const x = (tile % this.across) * TILE_PX
    const y = Math.floor(tile / this.across) * TILE_PX
    return { x, y, width: Math.min(TILE_PX, width - x), height: Math.min(TILE_PX, height - y) }
  }

  private tilesUnder({ x, y, width, height }: PixelRect): number[] {
    const { across } = this
    const down = this.isStale.length / across
    const tiles: number[] = []
    for (let row = Math.max(0, Math.floor(y / TILE_PX)); row < Math.min((y + height) / TILE_PX, down); row++) {
      for (let col = Math.max(0, Math.floor(x / TILE_PX)); col < Math.min((x + width) / TILE_PX, across); col++) {
        tiles.push(row * across + col)
      }
    }
    return tiles
  }
}
