import { blockPlaceOf, endpointsOf, openingAt } from '../draw/openings'
import { InputError } from '../input-error'
import { latticeOf, placeAmongBlocks, placeAmongRooms, toBlocks, toWalls } from '../maze/blocks'
import { isFloor, NO_CELL } from '../maze/cell'
import type { WallStyle } from '../maze/cells'
import { Edit } from '../maze/edit'
import { centreOf } from '../maze/geometry'
import { neighbour } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'

/** Between blocks and thin walls. The start and ends stay where they are seen to be, and come back to the very block. */
export function convert(maze: Maze, style: WallStyle): Maze {
  if (maze.style === style) return maze
  return style === 'blocks' ? withOpenings(maze, toBlocks(maze)) : withBlockPlaces(maze, toWalls(maze))
}

/** The block for the start or end of a room: where it came from, or else in the gap that the rim has for it. */
function blockFor(rooms: Maze, blocks: Maze, room: number): number {
  const grid = gridOf(blocks)
  const own = grid.cellOf(...placeAmongBlocks(gridOf(rooms).positionOf(room)))
  const place = blockPlaceOf(rooms, room)
  const former = place ? grid.cellOf(...placeAmongBlocks(place)) : NO_CELL
  if (isFloor(blocks.cells[former])) return former
  const opening = openingAt(rooms, room)
  return opening ? neighbour(grid, own, opening.side) : own
}

function withOpenings(rooms: Maze, blocks: Maze): Maze {
  const edit = new Edit(blocks)
  const inRooms = endpointsOf(blocks)
  const wanted = endpointsOf(rooms).map((room) => blockFor(rooms, blocks, room))
  // Two rooms can have a claim on one doorway.
  const places = wanted.map((block, index) => (wanted.indexOf(block) === index ? block : inRooms[index]))
  edit.liftEndpoints()
  if (rooms.start !== NO_CELL) edit.placeStart(places.shift() as number)
  edit.placeEnds(places)
  return blocks
}

function withBlockPlaces(blocks: Maze, rooms: Maze): Maze {
  const endpoints = endpointsOf(rooms)
  if (new Set(endpoints).size < endpointsOf(blocks).length || endpoints.includes(NO_CELL)) {
    throw new InputError('Among thin walls, the start and each end need a room of their own. Move them apart first.')
  }
  const lattice = latticeOf(blocks)
  const places = lattice ? endpointsOf(blocks).map(gridOf(blocks).positionOf).map(placeAmongRooms(lattice)) : []
  const blockPlaces = places.filter(([row, col], index) => {
    const { geometry } = gridOf(rooms)
    const usual = openingAt(rooms, endpoints[index])?.middle ?? centreOf(geometry, endpoints[index])
    return usual.x !== col + 0.5 || usual.y !== row + 0.5
  })
  return blockPlaces.length > 0 ? { ...rooms, blockPlaces } : rooms
}
