import Flatbush from 'flatbush'
import { InputError } from '../base/input-error'
import { MOST_SIDES, NO_CELL } from './cell'
import { distance, type Edge, type Geometry, type Point } from './geometry'
import { sideToward, type Grid, type Rooms } from './grid'
import { GATE_WIDTH, pointAt, reversed, type Border, type Gate, type Mesh } from './mesh'
import { boxOf, isInRing } from './rings'
import { ClassTable } from './shapes/class-table'

/** A door or gate, from one of its two rooms. */
interface Exit {
  cell: number
  to: number
  side: number
  edge: Edge
  way: Point[]
  gate?: Gate
  opposite?: Exit
}

const unfit = (cause: string): InputError => new InputError(`The mesh does not fit its maze: ${cause}.`)

/** The sides are numbered as in `plain`. Where that has none, they count clockwise from straight up. */
export function meshGrid(mesh: Mesh, plain: Grid): Grid {
  const middles = new Map(mesh.middles.map(([cell, x, y]) => [cell, { x, y }]))
  const middleOf = (cell: number): Point => {
    const middle = middles.get(cell)
    if (!middle || cell >= plain.size) throw unfit(`cell ${cell} has no room`)
    return middle
  }
  middles.keys().forEach(middleOf)
  const exits = Map.groupBy(
    [...mesh.borders.flatMap(exitsOfBorder), ...mesh.gates.flatMap(exitsOfGate)],
    (exit) => exit.cell,
  )
  exits.forEach((own, cell) => numberSides(own, middleOf(cell), plain))
  const exitAt = (cell: number, side: number): Exit => exits.get(cell)?.find((exit) => exit.side === side) as Exit

  const table = new ClassTable()
  const classOf = new Uint16Array(plain.size).map((_, cell) =>
    table.classFor(
      (exits.get(cell) ?? []).map(({ side, to, opposite }) => ({
        side,
        offset: opposite ? to - cell : 0,
        back: opposite?.side ?? 0,
      })),
    ),
  )

  const borders: Border[][] = []
  for (const border of mesh.borders) for (const cell of border.cells) if (cell >= 0) (borders[cell] ??= []).push(border)
  const outlines: number[][][] = []
  const rooms: Rooms = {
    has: (cell) => middles.has(cell),
    bordersOf: (cell) => borders[cell] ?? [],
    outlineOf: (cell) => (outlines[cell] ??= ringsRound(cell, rooms.bordersOf(cell))),
    gateAt: (cell, side) => exitAt(cell, side).gate,
  }

  const geometry: Geometry = {
    width: mesh.width,
    height: mesh.height,
    centreX: (cell) => middles.get(cell)?.x ?? plain.geometry.centreX(cell),
    centreY: (cell) => middles.get(cell)?.y ?? plain.geometry.centreY(cell),
    edge: (cell, side) => exitAt(cell, side).edge,
    ...finding(mesh, rooms),
  }
  return { ...plain, classOf, ...table.finish(), geometry, rooms }
}

function exitsOfBorder({ is, cells, line, via }: Border): Exit[] {
  if (is !== 'door') return []
  const [from, to] = [pointAt(line, 0), pointAt(line, -1)]
  return bothWays(cells, { from, to }, [via ? pointAt(via, 0) : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }])
}

function exitsOfGate(gate: Gate): Exit[] {
  const [near, far] = [pointAt(gate.line, 0), pointAt(gate.line, 1)]
  const share = GATE_WIDTH / 2 / distance(near, far)
  const across = { x: (near.y - far.y) * share, y: (far.x - near.x) * share }
  const at = gate.cells[1] === NO_CELL ? far : { x: (near.x + far.x) / 2, y: (near.y + far.y) / 2 }
  const edge = { from: { x: at.x - across.x, y: at.y - across.y }, to: { x: at.x + across.x, y: at.y + across.y } }
  const [before, after] = wayThrough(near, far)
  return gate.cells.slice(1).flatMap((to, index, { length }) => {
    const way = [...(index === 0 ? [before] : []), ...(index === length - 1 ? [after] : [])]
    return bothWays([gate.cells[index], to], edge, way, gate)
  })
}

/** A pencil lines up this far before a gate, so that it goes through straight. */
export const RUN_UP = 0.25

function wayThrough(near: Point, far: Point): Point[] {
  const share = RUN_UP / distance(near, far)
  const [x, y] = [(far.x - near.x) * share, (far.y - near.y) * share]
  return [
    { x: near.x - x, y: near.y - y },
    { x: far.x + x, y: far.y + y },
  ]
}

function bothWays([cell, to]: [number, number], edge: Edge, way: Point[], gate?: Gate): Exit[] {
  const exit: Exit = { cell, to, side: -1, edge, way, gate }
  if (to === NO_CELL) return [exit]
  const back = { from: edge.to, to: edge.from }
  exit.opposite = { cell: to, to: cell, side: -1, edge: back, way: way.toReversed(), gate, opposite: exit }
  return [exit, exit.opposite]
}

function numberSides(exits: Exit[], middle: Point, plain: Grid): void {
  const { cell } = exits[0]
  if (exits.length > MOST_SIDES) throw unfit(`cell ${cell} has more than ${MOST_SIDES} doors`)
  if (new Set([cell, ...exits.map(({ to }) => to)]).size <= exits.length) throw unfit(`cell ${cell} has a door twice`)
  const turnTo = ({ way: [{ x, y } = middle] }: Exit): number => Math.atan2(middle.x - x, y - middle.y)
  const doors = exits.filter(({ to }) => to !== NO_CELL).sort((a, b) => turnTo(a) - turnTo(b))
  const hasSides = plain.sides[plain.classOf[cell]] !== 0
  doors.forEach((door, index) => {
    door.side = hasSides ? sideToward(plain, cell, door.to) : index
    if (door.side < 0) throw unfit(`cells ${cell} and ${door.to} are not neighbours`)
  })
  const opening = exits.find(({ to }) => to === NO_CELL)
  if (opening) opening.side = [5, 4, 3, 2, 1, 0].find((side) => !doors.some((door) => door.side === side)) as number
  exits.sort((a, b) => a.side - b.side)
}

/** Joins a room's borders end to end. */
function ringsRound(cell: number, borders: Border[]): number[][] {
  const lines = borders.map(({ cells, line }) => (cells[0] === cell ? line : reversed(line)))
  const rings: number[][] = []
  while (lines.length > 0) {
    let ring: number[] = []
    for (let next = 0; next >= 0; next = lines.findIndex(([x, y]) => x === ring.at(-2) && y === ring.at(-1))) {
      ring = ring.slice(0, -2).concat(lines.splice(next, 1)[0])
      if (ring[0] === ring.at(-2) && ring[1] === ring.at(-1)) break
    }
    rings.push(ring)
  }
  return rings
}

function finding({ middles }: Mesh, rooms: Rooms): Pick<Geometry, 'cellAt' | 'forEachCellIn'> {
  // Solving and tuning never ask where a room lies.
  let index: Flatbush | undefined
  function cellsIn(left: number, top: number, right: number, bottom: number): number[] {
    if (!index) {
      index = new Flatbush(middles.length)
      for (const [cell, x, y] of middles) {
        const box = boxOf([[x, y], ...rooms.bordersOf(cell).map(({ line }) => line)])
        index.add(box.left, box.top, box.right, box.bottom)
      }
      index.finish()
    }
    return index.search(left, top, right, bottom).map((at) => middles[at][0])
  }
  return {
    cellAt: (x, y) =>
      cellsIn(x, y, x, y).find((cell) => rooms.outlineOf(cell).filter((ring) => isInRing(ring, x, y)).length % 2) ??
      NO_CELL,
    forEachCellIn: ({ left, top, right, bottom }, visit) =>
      Int32Array.from(cellsIn(left, top, right, bottom))
        .sort()
        .forEach((cell) => visit(cell)),
  }
}
