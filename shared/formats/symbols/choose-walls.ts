import { graphOf } from '../../maze/graph'
import { shortest } from '../../solve/shortest'
import type { Doubt } from '../reading'
import { quote } from '../source'
import { buildBlocks } from './build-blocks'
import type { Census, Usage } from './census'
import { BORDER_SHARE, isLikelyFloor, isLikelyWall, isMark, isSureFloor, isSureWall, wallDigitIn } from './conventions'

export interface WallChoice {
  walls: Usage[]
  doubts: Doubt[]
}

/** Which symbols are walls: by the file's own legend, by convention, or by what its border is made of. */
export function chooseWalls(census: Census, notes: string): WallChoice {
  const { usages } = census
  const [zero, one] = [census.named('0'), census.named('1')]
  const legend = zero && one && wallDigitIn(notes)
  if (legend) return { walls: [legend === '1' ? one : zero], doubts: [] }

  const walls = conventionalWalls(census)
  if (walls.length > 0) {
    const doubts = doubtIfInsideOut(census, walls)
    return { walls, doubts: doubts.length === 0 && zero && one ? doubtIfOnesArePath(census, one) : doubts }
  }
  const unknown = usages.filter(({ name, count }) => !isSureFloor(name) && !(isMark(name) && count <= 4))
  const isOpenField = unknown.length === 0 || (usages.length - unknown.length > 0 && unknown[0].count === 1)
  if (isOpenField) return { walls: [], doubts: [] }
  const guess = unknown.reduce((best, usage) => (usage.rimShare > best.rimShare ? usage : best))
  const message = `Nothing says which symbol is the wall. ${quote(guess.name)} was read as the wall.`
  return { walls: [guess], doubts: [{ message, remedy: 'walls' }] }
}

function conventionalWalls(census: Census): Usage[] {
  const { usages, rows, cols } = census
  const one = census.named('1')
  const sure = usages.filter(({ name }) => isSureWall(name))
  if (one && sure.length === 0) return [one]
  const lines = usages.filter(({ name }) => '+-|'.includes(name))
  if (sure.length === 0 && lines.some(({ name }) => name === '|') && lines.length > 1) return lines

  const hasInside = rows > 2 && cols > 2
  const border = usages.find(({ name, rimShare }) => hasInside && rimShare >= BORDER_SHARE && !isSureFloor(name))
  const hasFloor = usages.some(({ name }) => isSureFloor(name))
  if (border && !sure.includes(border) && !(isLikelyFloor(border.name) && !hasFloor && usages.some(isWallLike))) {
    // With nothing else to walk on, even a black square is floor.
    return hasFloor ? [border, ...sure] : [border]
  }
  if (sure.length > 0) return sure
  return usages.filter((usage) => isWallLike(usage) && (usage.count > 1 || !isMark(usage.name))).slice(0, 1)
}

const isWallLike = ({ name }: Usage): boolean => isSureWall(name) || isLikelyWall(name)

/** A maze that is written with 0 for its walls has a border and a lattice of pillars that are all "floor". */
function doubtIfInsideOut(census: Census, walls: Usage[]): Doubt[] {
  const { rows, cols, usages } = census
  const floor = usages.find((usage) => !walls.includes(usage))
  const wallCount = walls.reduce((sum, { count }) => sum + count, 0)
  const rooms = (rows >> 1) * (cols >> 1)
  if (!floor || rows < 5 || cols < 5 || floor.rimShare < BORDER_SHARE || wallCount < 2 * rooms - 3) return []
  for (let row = 0; row < rows; row++) {
    for (let col = row % 2; col < cols; col += 2) {
      if ((census.idAt(row * cols + col) === floor.id) !== (row % 2 === 0)) return []
    }
  }
  const message = `${quote(walls[0].name)} was read as the wall, but the border is made of ${quote(floor.name)}.`
  return [{ message, remedy: 'invert' }]
}

/** Many exercises write 1 for the path, which then runs from the first corner to the last through a grid with no border. */
function doubtIfOnesArePath(census: Census, one: Usage): Doubt[] {
  const { rows, cols, usages } = census
  const last = rows * cols - 1
  const mayBe = usages.length === 2 && Math.min(rows, cols) > 2 && one.rimShare < BORDER_SHARE
  if (!mayBe || census.idAt(0) !== one.id || census.idAt(last) !== one.id) return []
  const swapped = buildBlocks(
    census,
    usages.filter((usage) => usage !== one),
  )
  if (!shortest(graphOf({ ...swapped, start: 0, ends: [last] }))) return []
  return [{ message: '“1” was read as the wall, but the 1s make a path from corner to corner.', remedy: 'invert' }]
}
