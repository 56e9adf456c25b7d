import { Rng } from '@shared/base/rng'
import { latticeOf, roomsOf } from '@shared/maze/blocks'
import { listSides, OPEN_SIDES } from '@shared/maze/cell'
import { cellOfNode, graphOf } from '@shared/maze/graph'
import { neighbour } from '@shared/maze/grid'
import type { Maze } from '@shared/maze/maze'

// Simulated pencils, which share no code with the difficulty model: they really walk, and the rooms that they trace are counted.

export interface Pencil {
  habit: keyof typeof HABITS
  /** Dead ends of up to this many rooms are not entered. */
  sight: number
  /** Each distance to the goal is misjudged by up to this many rooms. */
  noise: number
  /** Judges distance along the two axes, not as the crow flies. */
  countsSquares?: boolean
}

export const PENCILS = {
  leaning: { habit: 'leans', sight: 3, noise: 2 },
  'leaning, keen': { habit: 'leans', sight: 5, noise: 0.5 },
  'leaning, shaky': { habit: 'leans', sight: 2, noise: 5, countsSquares: true },
  'nearest way': { habit: 'jumps', sight: 3, noise: 1 },
  'nearest way, shaky': { habit: 'jumps', sight: 1, noise: 4, countsSquares: true },
  'both ends': { habit: 'meets', sight: 3, noise: 2 },
  coin: { habit: 'leans', sight: 3, noise: 1e9 },
} satisfies Record<string, Pencil>

/** A maze in rooms, as lists. It has one solution. */
export function sheetOf(maze: Maze) {
  const lattice = latticeOf(maze)
  const graph = graphOf(lattice ? roomsOf(maze, lattice) : maze)
  const { geometry } = graph.grid
  const exits = Array.from(graph.nodes, (byte, node) =>
    listSides(byte & OPEN_SIDES).map((side) => neighbour(graph, node, side)),
  )
  const places = exits
    .map((_, node) => cellOfNode(graph, node))
    .map((at) => [geometry.centreX(at), geometry.centreY(at)])
  const onward = new Map([[graph.ends[0], -1]])
  for (const [room] of onward) for (const next of exits[room]) if (!onward.has(next)) onward.set(next, room)
  const route: number[] = []
  for (let room = graph.start; room >= 0; room = onward.get(room)!) route.push(room)
  /** By room: the first room of its wrong way, or -1 on the route. */
  const turnOf = new Map(route.map((room) => [room, -1]))
  for (const [room, turn] of turnOf)
    for (const next of exits[room]) if (!turnOf.has(next)) turnOf.set(next, turn < 0 ? next : turn)
  return { graph, exits, places, route, turnOf, rooms: onward.size }
}
export type Sheet = ReturnType<typeof sheetOf>

/** One hand on the page. */
interface Hand {
  from: number
  traced: Set<number>
  /** The untraced rooms beside this one that are not seen to lead nowhere. */
  waysFrom(room: number): number[]
  guess(room: number): number
}

/** Depth first: at a fork it takes the way that seems nearest the goal, and it backs up when there is none. */
function* lean({ from, traced, waysFrom, guess }: Hand) {
  for (const trail = [from]; trail.length > 0;) {
    const ways = waysFrom(trail.at(-1)!)
    if (ways.length === 0) {
      trail.pop()
      continue
    }
    const guesses = ways.map(guess)
    const next = ways[guesses.indexOf(Math.min(...guesses))]
    trail.push(next)
    traced.add(next)
    yield next
  }
}

/** Takes up whichever open way, anywhere, seems nearest the goal. */
function* jump({ from, traced, waysFrom, guess }: Hand) {
  for (const open = new Map([[from, 0]]); open.size > 0;) {
    const [room] = open.entries().reduce((best, each) => (each[1] < best[1] ? each : best))
    open.delete(room)
    traced.add(room)
    for (const next of waysFrom(room)) open.set(next, guess(next))
    yield room
  }
}

function walkAlone(steps: Generator<number>, there: Hand) {
  steps.find((room) => room === there.from)
}

const HABITS = {
  leans: (here: Hand, there: Hand) => walkAlone(lean(here), there),
  jumps: (here: Hand, there: Hand) => walkAlone(jump(here), there),
  /** Leans from both ends, a room at a time, until the two lines meet. */
  meets(here: Hand, there: Hand) {
    const [ours, theirs] = [lean(here), lean(there)]
    while (!there.traced.has(ours.next().value!) && !here.traced.has(theirs.next().value!));
  },
}

/** The rooms off the route that one walk traces. */
export function wastedRooms(sheet: Sheet, pencil: Pencil, isBackward: boolean, rng: Rng): number[] {
  const { exits, places, route, turnOf } = sheet
  const hand = (from: number, goal: number): Hand => {
    const traced = new Set([from])
    const leadsOn = (room: number, behind: number, sight: number): boolean =>
      room === goal || sight === 0 || exits[room].some((next) => next !== behind && leadsOn(next, room, sight - 1))
    const guess = (room: number) => {
      const [dx, dy] = [places[room][0] - places[goal][0], places[room][1] - places[goal][1]]
      return (pencil.countsSquares ? Math.abs(dx) + Math.abs(dy) : Math.hypot(dx, dy)) + pencil.noise * rng.fraction()
    }
    const waysFrom = (room: number) =>
      exits[room].filter((next) => !traced.has(next) && leadsOn(next, room, pencil.sight))
    return { from, traced, waysFrom, guess }
  }
  const [from, goal] = isBackward ? [route.at(-1)!, route[0]] : [route[0], route.at(-1)!]
  const [here, there] = [hand(from, goal), hand(goal, from)]
  HABITS[pencil.habit](here, there)
  return [...here.traced.union(there.traced)].filter((room) => turnOf.get(room)! >= 0)
}

/** Means over some walks, from the end where this pencil wastes less. */
export function walk(sheet: Sheet, pencil: Pencil, walks = 20) {
  const rng = new Rng(1)
  const [easier] = [false, true]
    .map((isBackward) => {
      let [waste, costlyTurns] = [0, 0]
      for (let count = 0; count < walks; count++) {
        const wasted = wastedRooms(sheet, pencil, isBackward, rng)
        const turns = Map.groupBy(wasted, (room) => sheet.turnOf.get(room)).values()
        waste += wasted.length / walks
        costlyTurns += turns.filter(({ length }) => length >= Math.sqrt(sheet.rooms) / 2).toArray().length / walks
      }
      return { waste, costlyTurns, travel: sheet.route.length + 2 * waste }
    })
    .sort((a, b) => a.waste - b.waste)
  return easier
}

/** The share of the rooms that is left when every dead end has been crossed out. */
export function standingShare({ exits, route, turnOf, rooms }: Sheet): number {
  const standing = new Set(turnOf.keys())
  const suspects = [...standing]
  for (const room of suspects) {
    const ways = exits[room].filter((next) => standing.has(next))
    if (ways.length === 1 && room !== route[0] && room !== route.at(-1) && standing.delete(room)) suspects.push(ways[0])
  }
  return standing.size / rooms
}

/** What could give the route away, on it and off it: the shares of rooms on the rim, of forks, and of bends among corridors. */
export function textureOf({ graph, exits, places, turnOf }: Sheet) {
  const { sides, classOf } = graph.grid
  const isOnRim = (room: number) =>
    room < classOf.length &&
    listSides(sides[classOf[room]]).some((side) => !turnOf.has(neighbour(graph.grid, room, side)))
  const bends = (room: number) => {
    const [[ax, ay], [bx, by]] = exits[room].map((next) => places[next])
    return Math.hypot(ax + bx - 2 * places[room][0], ay + by - 2 * places[room][1]) > 0.6
  }
  const share = (rooms: number[], test: (room: number) => boolean) => rooms.filter(test).length / rooms.length
  const [on, off] = [true, false].map((isRoute) => {
    const rooms = [...turnOf.keys()].filter((room) => turnOf.get(room)! < 0 === isRoute)
    const corridors = rooms.filter((room) => exits[room].length === 2)
    return {
      rim: share(rooms, isOnRim),
      forks: share(rooms, (room) => exits[room].length > 2),
      bends: share(corridors, bends),
    }
  })
  return { on, off }
}
