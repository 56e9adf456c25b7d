import type { Doubt } from '../../base/doubt'
import { graphOf } from '../../maze/graph'
import { shortest } from '../../solve/shortest'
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

/** A legend outweighs any custom. */
const STATED = 20

/** Each likely set of walls, the most usual first. What the user or a legend says leaves fewer to choose from. */
export function castingsOf(census: Census, legend: Map<string, Role>, named?: Usage[]): Casting[] {
  const { usages } = census
  const [zeros, ones, twos, threes] = [...'0123'].map((digit) => census.named(digit)?.count ?? 0)
  const stated = (role: Role): Usage[] => usages.filter(({ name }) => legend.get(name) === role)
  const isAll = (pattern: RegExp): boolean => usages.every(({ name }) => pattern.test(name))
  /** Whether 0 path, 1 wall, 2 start and 3 end make sense. */
  const isDocumented = zeros * ones > 0 || ((twos === 1 || (twos === 0 && threes <= 4)) && isAll(/^[0-3\D]$/))
  const leaning = ({ name, count }: Usage): number => {
    if (legend.has(name)) return legend.get(name) === 'wall' ? STATED : -STATED
    if (/^[0-3]$/.test(name) && isDocumented) return name === '1' ? SURE : leaningOf(' ')
    return name === '1' && twos + threes > 4 ? 0 : leaningOf(name) || (count === 1 && isMark(name) ? -SURE : 0)
  }
  const isEnd = (usage: Usage): boolean => findMarks([usage]).end !== undefined
  const isMarker = (usage: Usage): boolean =>
    usage.count === 1 ? isMark(usage.name) : isEnd(usage) && (usage.count <= 4 || (usage.name === '3' && isDocumented))

  const cast = (walls: Usage[]): Casting => {
    const rest = usages.filter((usage) => !walls.includes(usage))
    const plain = rest.filter((usage) => !isMarker(usage))
    const floor =
      plain.find((usage) => leaning(usage) < 0) ??
      plain.find(({ count }) => count > 1 || (plain.length === 1 && rest.length !== 2))
    const found = findMarks(rest.filter((usage) => usage !== floor && !legend.has(usage.name)))
    const [start = found.start, end = found.end] = [stated('start').find(({ count }) => count === 1), stated('end')[0]]
    const others = rest.filter((usage) => ![floor, start, end].includes(usage))
    // A second floor that fills a whole column may be a separator, or the edge of a margin.
    const isSuspect = (): boolean => [floor, others[0]].some((usage) => usage && census.fillsColumn(usage))
    const isFloor = (usage: Usage): boolean =>
      leaning(usage) <= -SURE && !isMark(usage.name) && (usage.count > 1 || usage.name !== '.') && !isSuspect()
    const strays = named ? [] : others.filter((usage) => !isArrow(usage.name) && !isFloor(usage))
    const custom = ((floor ? leaning(floor) : 0) - (walls[0] ? leaning(walls[0]) : 0)) / 2
    const leftOver = 3 * Math.min(3, others.length) + Math.max(0, ...others.slice(0, 9).map(leaning))
    return { walls, floor, start, end, strays, cost: custom + leftOver + (!start === !end ? 0 : 3) }
  }

  if (named || stated('wall').length > 0) return [cast(named ?? stated('wall'))]
  const isMatrix = isAll(/^[0-3]$/) || (zeros * ones > 0 && usages.every(({ name }) => leaningOf(name) < SURE))
  if (isDocumented && isMatrix && !stated('floor').length) return [cast(usages.filter(({ name }) => name === '1'))]

  // Walls may be drawn with several symbols: a border round blocks, lines and corners, or a letter in both cases.
  const floors = usages.filter((usage) => usage.count > 1 && leaning(usage) < 0)
  const isAlike = (wall: Usage, other: Usage): boolean =>
    leaningOf(other.name) >= SURE
      ? leaning(wall) >= SURE || (wall.rimShare >= 0.5 && floors.some((floor) => floor !== wall))
      : /^[-+|_]{2}$/.test(wall.name + other.name)
        ? census.named('|') !== undefined && floors.some((floor) => leaning(floor) < -SURE)
        : other.count > 1 && other.name.toLowerCase() === wall.name.toLowerCase()
  const sets = usages
    .filter((usage, at) => usage.name !== ' ' && (at < 4 || leaning(usage) >= SURE) && !legend.has(usage.name))
    .slice(0, 6)
    .map((wall) => [wall, ...usages.filter((other) => other !== wall && isAlike(wall, other))])
  const isOpenField = sets.length === 0 || usages.slice(1).every((usage) => usage.count <= 2 || isEnd(usage))
  return [...sets, ...(isOpenField ? [[]] : [])].map(cast).sort((a, b) => a.cost - b.cost)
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
