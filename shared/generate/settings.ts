import type { Figure } from '../figure/figure'
import type { WallStyle } from '../maze/cells'
import type { Position } from '../maze/grid'
import type { Level } from '../maze/level'
import type { Look } from '../maze/look'
import type { Maze } from '../maze/maze'
import type { AlgorithmName, Branching, Endpoints } from '../maze/recipe'
import type { Shape } from '../maze/shapes/list'
import type { Space } from './size'

export type Outline =
  /** `name` is the subject or the words that were asked for. */
  | { kind: 'figure'; figure: Figure; name?: string }
  /** Takes that maze's shape, size and outline. */
  | { kind: 'painted'; maze: Maze }

/** What a person asks for. Whatever is left out has a default, and the answer is one recipe a maze. */
export interface Settings {
  seed: number
  count?: number
  level?: Level | 'any'
  /** Makes a ramp from `level` up to this. */
  rampTo?: Level
  shape?: Shape
  /** In rooms. On a circle, `rows` counts rings. */
  rows?: number
  cols?: number
  /** What the page holds, in corridor widths. A drawing whose size follows from its level is kept within it. */
  space?: Space
  style?: WallStyle
  algorithm?: AlgorithmName
  branching?: Branching
  loops?: number
  weave?: number
  endpoints?: Endpoints
  start?: Position
  end?: Position
  outline?: Outline
  /** What the mazes keep of their own, over the document's look. */
  look?: Partial<Look>
}

/** The maze that the app opens with. */
export const firstMazeSettings = (seed: number): Settings => ({ seed, level: 'medium', rows: 20, cols: 20 })
