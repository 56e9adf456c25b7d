import { LEVELS } from '../maze/level'
import { shapeOf } from '../maze/shapes/list'
import { ALGORITHMS } from './algorithms/list'
import type { Settings } from './settings'

/** Why these settings cannot work, or null. It is quick, so a dialog can ask it about each of its choices. */
export function conflictIn(settings: Settings): string | null {
  const { seed, style, algorithm = 'depth-first', branching, level, rampTo, loops = 0, weave = 0, outline } = settings
  const shape = outline?.kind === 'painted' ? outline.maze.shape : (settings.shape ?? 'square')
  const { isSquare, round, noun } = shapeOf({ shape })
  if (!Number.isSafeInteger(seed) || seed < 0) return `The seed is a whole number from 0 up, not ${seed}.`
  if (!(loops >= 0 && loops <= 100)) return `Loops are a percentage from 0 to 100, not ${loops}.`
  if (!(weave >= 0 && weave <= 100)) return `Weave is a percentage from 0 to 100, not ${weave}.`
  if (style === 'blocks' && !isSquare) return 'Only square mazes can be made of blocks.'
  if (weave > 0 && !isSquare) return 'Only square mazes can weave.'
  if (weave > 0 && style === 'blocks') return 'Weave needs thin walls: blocks cannot pass over and under.'
  if (outline?.kind === 'figure' && outline.figure.letters && round) return `Text does not fit ${noun}.`
  const { label, needsRows } = ALGORITHMS[algorithm]
  if (needsRows && !isSquare) return `${label} works in rows and columns, so only on squares.`
  if (branching && algorithm !== 'depth-first') return `Branching belongs to depth first, not to ${label}.`
  if (rampTo && (!level || level === 'any')) return 'A ramp runs between two levels: easy, medium, hard or expert.'
  if (rampTo && LEVELS.findIndex((name) => name === level) > LEVELS.indexOf(rampTo)) {
    return `A ramp only rises, so it cannot run from ${level} to ${rampTo}.`
  }
  return null
}
