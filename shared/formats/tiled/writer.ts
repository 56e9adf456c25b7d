import { encode } from 'fast-png'
import { drawBlocks } from '../draw-text'
import { textFile, type Writer } from '../writing'
import { TILES, TILESET_NAME } from './tileset'

const TILE_PX = 16
const TILE_PICTURE = 'mazewright-tiles.png'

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
        name: TILESET_NAME,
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
