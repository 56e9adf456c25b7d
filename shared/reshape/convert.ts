import { InputError } from '../base/input-error'
import { blockPlaceOf, endpointsOf, openingAt } from '../draw/openings'
import { latticeOf, placeAmongBlocks, placeAmongRooms, toBlocks, toWalls, type Lattice } from '../maze/blocks'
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
  return style === 'blocks'
    ? withOpenings({ ...maze, mesh: undefined }, toBlocks(maze))
    : withBlockPlaces(maze, toWalls(maze))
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
  const start = rooms.start === NO_CELL ? NO_CELL : blockFor(rooms, blocks, rooms.start)
  const ends = rooms.ends.map((room) => blockFor(rooms, blocks, room))
  edit.liftEndpoints()
  if (start !== NO_CELL) edit.placeStart(start)
  edit.placeEnds(ends)
  return blocks
}

function withBlockPlaces(blocks: Maze, rooms: Maze): Maze {
  const endpoints = endpointsOf(rooms)
  if (new Set(endpoints).size < endpointsOf(blocks).length || endpoints.includes(NO_CELL)) {
    throw new InputError('Among thin walls, the start and each end need a room of their own. Move them apart first.')
  }
  const { geometry, positionOf } = gridOf(rooms)
  const inRooms = placeAmongRooms(latticeOf(blocks) as Lattice)
  const blockPlaces = endpointsOf(blocks).flatMap((block, index) => {
    const room = endpoints[index]
    const place = inRooms(gridOf(blocks).positionOf(block))
    const usual = openingAt(rooms, room)?.middle ?? centreOf(geometry, room)
    return usual.x === place[1] + 0.5 && usual.y === place[0] + 0.5 ? [] : [{ room: positionOf(room), place }]
  })
  return blockPlaces.length > 0 ? { ...rooms, blockPlaces } : rooms
}
