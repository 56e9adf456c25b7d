import { countSides, kindOf, NO_CELL, OUTSIDE, SOLID } from '@shared/maze/cell'
import { wholeBox } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { channelsOf, WHITE } from '@shared/maze/look'
import { shapeOf } from '@shared/maze/shapes/list'
import type { Scene } from './scene'
import { pixelsOver, type PixelRect, type View } from './view'

const MOST_SAMPLES_A_SIDE = 3
/** How dark a room looks when all its thin walls stand. */
const WALLED_IN = 0.8

/** By cell byte, how much of the cell is wall. */
function inkByByte({ maze }: Scene): Float32Array {
  const sides = shapeOf(maze).usualSides
  return new Float32Array(256).map((_, byte) => {
    if (kindOf(byte) === SOLID) return 1
    return maze.style === 'blocks' || byte === OUTSIDE ? 0 : WALLED_IN * Math.max(0, 1 - countSides(byte) / sides)
  })
}

/** Paints a maze whose cells are too small to draw: each pixel is the average of a few cells under it. */
export function sampleCells(context: CanvasRenderingContext2D, scene: Scene, view: View, rect: PixelRect): void {
  const { maze, look, tint } = scene
  const { geometry } = gridOf(maze)
  const whole = pixelsOver(view, wholeBox(geometry))
  const left = Math.max(rect.x, whole.x)
  const top = Math.max(rect.y, whole.y)
  const width = Math.min(rect.x + rect.width, Math.ceil(whole.x + whole.width)) - left
  const height = Math.min(rect.y + rect.height, Math.ceil(whole.y + whole.height)) - top
  if (width <= 0 || height <= 0) return

  const ink = inkByByte(scene)
  const wall = channelsOf(look.wallColour)
  const floors = [look.floorColour, ...(tint?.colours ?? [])].map(channelsOf)
  const paper = channelsOf(WHITE)
  // Two at the least: one sample a pixel would beat against the maze's own rhythm.
  const samples = Math.max(2, Math.min(MOST_SAMPLES_A_SIDE, Math.ceil(1 / view.scale)))
  const positions = (first: number, pixels: number): Float64Array =>
    new Float64Array(pixels * samples).map((_, at) => (first + (at + 0.5) / samples) / view.scale)
  const xs = positions(left - view.x, width)
  const ys = positions(top - view.y, height)

  const image = new ImageData(width, height)
  const { data } = image
  const { cells } = maze
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      let inked = 0
      let shade = -1
      for (let down = y * samples; down < (y + 1) * samples; down++) {
        for (let across = x * samples; across < (x + 1) * samples; across++) {
          const cell = geometry.cellAt(xs[across], ys[down])
          if (cell === NO_CELL || cells[cell] === OUTSIDE) continue
          inked += ink[cells[cell]]
          if (shade <= 0) shade = tint ? tint.shadeOf(cell) : 0
        }
      }
      const share = inked / (samples * samples)
      const floor = shade < 0 ? paper : floors[shade]
      for (let channel = 0; channel < 3; channel++)
        data[at + channel] = floor[channel] + (wall[channel] - floor[channel]) * share
      data[at + 3] = 255
    }
  }
  context.putImageData(image, left, top)
}
