import { routeDown, stepDown, type Downhill } from '../../analyze/difficulty/downhill'
import { Lean } from '../../analyze/difficulty/pencil'
import { IntList } from '../../base/int-list'
import type { Rng } from '../../base/rng'
import { isOpen, NO_CELL } from '../../maze/cell'
import type { Graph } from '../../maze/graph'
import { neighbour, sideToward } from '../../maze/grid'
import { carve, seal } from '../../maze/maze'
import { shutDoors } from '../doors'
import { randomSide } from '../sides'

export const OFF_ROUTE = -1

/** A perfect maze as a route with branches hanging from it. It changes the graph's nodes. */
export class RouteTree {
  /** Those that can be reached. */
  readonly rooms: Int32Array
  /** Those of them that have a door. */
  readonly freeRooms: Int32Array
  route: Int32Array
  /** By node: its place on the route, or OFF_ROUTE. */
  readonly places: Int32Array
  /** By node of a branch: the next one on the way to the route. */
  readonly parents: Int32Array
  /** By node. The lower corridor of a crossing has none. */
  readonly doors: Uint8Array
  readonly toEnd: Lean
  readonly toStart: Lean
  /** By node, as the crow flies. */
  readonly endDistances: Float32Array
  readonly startDistances: Float32Array

  constructor(
    readonly graph: Graph,
    downhill: Downhill,
    doors: Uint8Array,
  ) {
    const { size } = graph
    this.rooms = downhill.order
    this.route = routeDown(graph, downhill, graph.start)
    this.places = new Int32Array(size).fill(OFF_ROUTE)
    this.route.forEach((room, place) => (this.places[room] = place))
    this.doors = new Uint8Array(size)
    this.doors.set(doors)
    for (let cell = 0; cell < doors.length; cell++)
      if (downhill.heights[cell] === 0) shutDoors(this.doors, graph.grid, cell)
    const freeRooms = new IntList()
    this.toEnd = new Lean(graph, this.rooms[0])
    this.toStart = new Lean(graph, graph.start)
    this.parents = new Int32Array(size)
    this.endDistances = this.toEnd.distances
    this.startDistances = this.toStart.distances
    // In the cells' order, which is far quicker in a large maze than the rooms' own.
    for (let room = 0; room < size; room++) {
      if (downhill.heights[room] === 0) continue
      this.parents[room] = stepDown(graph, downhill, room)
      this.toEnd.distance(room)
      this.toStart.distance(room)
      if (this.doors[room] !== 0) freeRooms.push(room)
    }
    this.freeRooms = freeRooms.toArray()
  }

  isOnRoute(room: number): boolean {
    return this.places[room] !== OFF_ROUTE
  }

  /** A room behind one of this room's shut doors, or NO_CELL. */
  behindRandomWall(room: number, rng: Rng): number {
    const walls = this.doors[room] & ~this.graph.nodes[room]
    return walls === 0 ? NO_CELL : neighbour(this.graph, room, randomSide(walls, rng))
  }

  isDoor(room: number, other: number): boolean {
    return isOpen(this.doors[room], sideToward(this.graph, room, other))
  }

  open(room: number, other: number): void {
    carve(this.graph.nodes, this.graph.grid, room, sideToward(this.graph, room, other))
  }

  shut(room: number, other: number): void {
    seal(this.graph.nodes, this.graph.grid, room, sideToward(this.graph, room, other))
  }
}
