import { graphOf } from '../../maze/graph'
import { shortest } from '../../solve/shortest'
import type { Doubt } from '../reading'
import { quote } from '../source'
import { buildBlocks } from './build-blocks'
import { BORDER_SHARE, type Census, type Usage } from './census'
import { findMarks, isArrow, isMark, leaningOf, SURE, type Role } from './conventions'

/** One way to give a grid's symbols their roles. */
export interface Casting {
  walls: Usage[]
  floor?: Usage
  start?: Usage
  end?: Usage
  /** Symbols with no role. They are floor, with a doubt unless something explains them. */
  strays: Usage[]
  /** How far it goes against what the symbols usually mean. */
  cost: number
}

/** Each likely set of walls, the most usual first. What the user or a legend says leaves fewer to choose from. */
export function castingsOf(census: Census, legend: Map<string, Role>, named?: Usage[]): Casting[] {
  const { usages } = census
  const count = (name: string): number => census.named(name)?.count ?? 0
  const stated = (role: Role): Usage[] => usages.filter(({ name }) => legend.get(name) === role)
  const isDocumented = (count('0') && count('1')) || (count('2') <= 1 && (count('3') <= 4 || count('2') === 1))
  const areDigits = isDocumented && (count('0') * count('1') > 0 || usages.every(({ name }) => /^[0-3\D]$/.test(name)))
  const leaning = ({ name, count }: Usage): number => {
    if (legend.has(name)) return legend.get(name) === 'wall' ? 20 : -20
    if (areDigits && /^[0-3]$/.test(name)) return name === '1' ? SURE : -9
    return name === '1' && !isDocumented ? 0 : leaningOf(name) || (count === 1 && isMark(name) ? -SURE : 0)
  }

  const cast = (walls: Usage[]): Casting => {
    const rest = usages.filter((usage) => !walls.includes(usage))
    const isEnd = ({ name, count }: Usage): boolean => count <= 4 || (name === '3' && Boolean(areDigits))
    const mayBeFloor = rest.filter(
      (usage) => !(isMark(usage.name) && (usage.count === 1 || (isEnd(usage) && findMarks([usage]).end))),
    )
    const floor =
      mayBeFloor.find((usage) => leaning(usage) < 0) ??
      mayBeFloor.find((usage) => usage.count > 1 || rest.length === 3 || rest.length === 1)
    const found = findMarks(rest.filter((usage) => usage !== floor && !legend.has(usage.name)))
    const [start = found.start, end = found.end] = [stated('start').find(({ count }) => count === 1), stated('end')[0]]
    const others = rest.filter((usage) => ![floor, start, end].includes(usage))
    const strays = others.filter(
      (usage) =>
        !isArrow(usage.name) &&
        (leaning(usage) > -SURE || isMark(usage.name) || (usage.count === 1 && usage.name === '.')),
    )
    const cost =
      ((floor ? leaning(floor) : 0) - (walls[0] ? leaning(walls[0]) : 0)) / 2 +
      3 * Math.min(3, others.length) +
      Math.max(0, ...others.map(leaning)) +
      (!start === !end ? 0 : 3)
    return { walls, floor, start, end, strays: named ? [] : strays, cost }
  }

  if (named || stated('wall').length > 0) return [cast(named ?? stated('wall'))]
  const hasOtherWall = usages.some(({ name }) => leaningOf(name) >= (count('0') ? SURE : 1) && name !== '1')
  const isPlain = (count('0') && count('1')) || usages.every(({ name }) => /^[0-3]$/.test(name))
  if (areDigits && isPlain && !hasOtherWall && legend.values().every((role) => role !== 'floor'))
    return [cast(usages.filter(({ name }) => name === '1'))]
  // Walls may be drawn with several symbols: lines and corners, or a letter in both cases.
  const isAlike = (wall: Usage, other: Usage): boolean =>
    (leaning(other) >= SURE &&
      other.name !== '1' &&
      wall.rimShare >= 0.5 &&
      usages.some((usage) => usage !== wall && usage.count > 1 && leaning(usage) < 0)) ||
    (leaning(wall) >= SURE && leaningOf(other.name) >= SURE) ||
    ([wall, other].every(({ name }) => '+-|_'.includes(name)) &&
      count('|') > 0 &&
      usages.some((usage) => leaning(usage) < -SURE)) ||
    (other.count > 1 && other.name.toLowerCase() === wall.name.toLowerCase())
  const sets = usages
    .filter((usage, at) => usage.name !== ' ' && (at < 4 || leaning(usage) >= SURE) && !legend.has(usage.name))
    .slice(0, 6)
    .map((wall) => [wall, ...usages.filter((other) => other !== wall && isAlike(wall, other))])
  const isOpenField = usages.slice(1).every((usage) => usage.count <= 2 || findMarks([usage]).end)
  return [...sets, ...(isOpenField || sets.length === 0 ? [[]] : [])].map(cast).sort((a, b) => a.cost - b.cost)
}

/** Signs that symbols as plain as 0 and 1 are used the other way round. */
export function doubtsIfInverted(census: Census, { walls: [wall], floor }: Casting): Doubt[] {
  const { rows, cols, usages } = census
  if (!wall || !floor || Math.min(rows, cols) < 3) return []
  const doubt = (sign: string): Doubt[] => [
    { message: `${quote(wall.name)} was read as the wall, but ${sign}.`, remedy: 'invert' },
  ]
  // A maze that is inside out has a border and a lattice of pillars that are all "floor".
  let isInsideOut =
    Math.min(rows, cols) >= 5 &&
    wall.rimShare * (rows + cols - 2) <= 1 &&
    wall.count >= 2 * (rows >> 1) * (cols >> 1) - 3
  for (let row = 0; row < rows && isInsideOut; row++)
    for (let col = row % 2; col < cols; col += 2)
      isInsideOut &&= (census.idAt(row * cols + col) === floor.id) === (row % 2 === 0)
  if (isInsideOut) return doubt(`the border is made of ${quote(floor.name)}`)

  // Many exercises write 1 for the path, which then runs from the first corner to the last through a grid with no border.
  const last = rows * cols - 1
  const mayBe = wall.name === '1' && floor.name === '0' && usages.length === 2 && wall.rimShare < BORDER_SHARE
  if (!mayBe || census.idAt(0) !== wall.id || census.idAt(last) !== wall.id) return []
  const route = shortest(graphOf({ ...buildBlocks(census, [floor]), start: 0, ends: [last] }))
  return route ? doubt('the 1s make a path from corner to corner') : []
}
