import { encode } from 'fast-png'
import { InputError } from '../input-error'
import { drawBlocks } from './draw-text'
import type { Reader } from './reading'
import { Alphabet } from './symbols/alphabet'
import { readSymbolGrids } from './symbols/blocks-from-symbols'
import { textFile, type Writer } from './writing'

const TILE_PX = 16
const TILE_PICTURE = 'mazewright-tiles.png'
const TILES = [
  { type: 'floor', colour: [244, 241, 234] },
  { type: 'wall', colour: [52, 56, 70] },
  { type: 'start', colour: [46, 160, 90] },
  { type: 'end', colour: [218, 68, 58] },
]

/** A map for the Tiled editor: one layer of tiles, and a tileset whose wall has the property `collides`. */
export const writeTiled: Writer = ({ mazes: [maze] }) => {
  const size = { width: maze.cols, height: maze.rows }
  const tileSize = { tilewidth: TILE_PX, tileheight: TILE_PX }
  const map = {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    ...size,
    ...tileSize,
    nextlayerid: 2,
    nextobjectid: 1,
    tilesets: [
      {
        firstgid: 1,
        name: 'mazewright',
        image: TILE_PICTURE,
        imagewidth: TILE_PX * TILES.length,
        imageheight: TILE_PX,
        ...tileSize,
        tilecount: TILES.length,
        columns: TILES.length,
        margin: 0,
        spacing: 0,
        tiles: TILES.map(({ type }, id) => ({
          id,
          type,
          properties: [{ name: 'collides', type: 'bool', value: type === 'wall' }],
        })),
      },
    ],
    layers: [{ id: 1, name: 'maze', type: 'tilelayer', x: 0, y: 0, ...size, opacity: 1, visible: true, data: [] }],
  }
  const data = `"data": [\n${drawBlocks(maze, '1234', ',').join(',\n')}\n      ]`
  return [
    textFile(`${JSON.stringify(map, null, 2).replace('"data": []', data)}\n`),
    { name: TILE_PICTURE, bytes: tilePicture() },
  ]
}

function tilePicture(): Uint8Array {
  const width = TILE_PX * TILES.length
  const data = Uint8Array.from(
    { length: 3 * width * TILE_PX },
    (_, at) => TILES[Math.floor(at / 3 / TILE_PX) % TILES.length].colour[at % 3],
  )
  return encode({ width, height: TILE_PX, channels: 3, data })
}

interface TiledMap {
  tilesets?: { name?: unknown; firstgid?: unknown }[]
  layers?: { width?: unknown; data?: unknown }[]
}

const isOurTile = (tile: unknown): tile is number => Number.isInteger(tile) && Number(tile) - 1 in TILES

/** Only maps that use our tiles: in any other, nothing says which tiles are walls. */
export const readTiled: Reader = ({ text }) => {
  const refusal = new InputError(
    'Only a Tiled map that Mazewright wrote can be read. In Tiled, export the layer of walls as CSV.',
  )
  let map: TiledMap
  try {
    map = Object(JSON.parse(text))
  } catch {
    throw refusal
  }
  const { width, data } = map.layers?.[0] ?? {}
  const isOurs = map.tilesets?.[0]?.name === 'mazewright' && map.tilesets[0].firstgid === 1
  if (!isOurs || !Array.isArray(data) || !Number.isInteger(width) || !data.every(isOurTile)) throw refusal
  const cols = Number(width)
  if (cols < 1 || data.length === 0 || data.length % cols !== 0) throw refusal
  const alphabet = new Alphabet()
  // The tiles count from 1, and a matrix's digits from 0.
  const idOfTile = alphabet.idsOfCharacters(' 0123')
  const ids = new Uint16Array(data.length)
  for (let at = 0; at < ids.length; at++) ids[at] = idOfTile[data[at]]
  const rows = Array.from({ length: ids.length / cols }, (_, row) => ({
    line: row + 1,
    ids: ids.subarray(row * cols, (row + 1) * cols),
  }))
  return readSymbolGrids([rows], { alphabet, notes: '' }, { walls: ['1'] })
}
