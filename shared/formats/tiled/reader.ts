import type { Doubt } from '../../base/doubt'
import { InputError } from '../../base/input-error'
import { checkCellCount } from '../../base/limits'
import { excerptOf } from '../excerpt'
import type { Reader } from '../reading'
import { quote } from '../source'
import { Alphabet, BLANK } from '../symbols/alphabet'
import { Census, type Usage } from '../symbols/census'
import type { Role } from '../symbols/conventions'
import { readGrids } from '../symbols/rank'
import { boxOf, patchesOf, TILE_BITS, type Box } from './cells'
import { parseMap, type Layer, type Named, type TiledMap } from './map'
import { TILES, TILESET_NAME } from './tileset'

const ROLE_NAMES: [Role, RegExp][] = [
  ['start', /\b(start|spawn|player|entrance|entry)\b/],
  ['end', /\b(end|exit|goal|finish)\b/],
  ['wall', /\b(walls?|collisions?|collides?|collidable|colliders?|solid|obstacles?|blocked|blocking)\b/],
  ['floor', /\b(floors?|ground|background|paths?|walkable|passable)\b/],
]

const roleNamed = (name: string): Role | undefined => {
  const words = name.replace(/(?<=[a-z])(?=[A-Z\d])|_/g, ' ').toLowerCase()
  return ROLE_NAMES.find(([, pattern]) => pattern.test(words))?.[0]
}

/** By its name or class, or by a property such as `collides` or `walkable`. */
function roleOf({ name, type, class: kind, properties }: Named): Role | undefined {
  const opposites: Partial<Record<Role, Role>> = { wall: 'floor', floor: 'wall' }
  const stated = properties.map(({ name, value }) => (value ? roleNamed(name) : opposites[roleNamed(name) ?? 'end']))
  const roles = [...stated, ...[name, type, kind].map(roleNamed)]
  return roles.find((role) => role === 'start' || role === 'end') ?? roles.find(Boolean)
}

/** What the tilesets say of each tile. Where a tileset names its walls, its other tiles are floor. */
function tileRoles({ tilesets }: TiledMap): (tile: number) => Role | undefined {
  const sets = tilesets
    .toSorted((a, b) => b.firstgid - a.firstgid)
    .map(({ firstgid, name, source, tiles }) => {
      // Our own tiles are known even where the tileset has been moved to a file of its own.
      const isOurs = tiles.length === 0 && (name || source.replace(/^.*[/\\]|\.\w+$/g, '')) === TILESET_NAME
      const roles = new Map(
        isOurs
          ? TILES.map(({ type }, id) => [id, type])
          : tiles.map((tile) => [tile.id, roleOf(tile) ?? (tile.objectgroup ? 'wall' : undefined)]),
      )
      return { firstgid, roles, hasWalls: roles.values().some((role) => role === 'wall') }
    })
  return (tile) => {
    const set = sets.find(({ firstgid }) => firstgid <= tile)
    return set?.roles.get(tile - set.firstgid) ?? (set?.hasWalls ? 'floor' : undefined)
  }
}

/** A map from Tiled, as JSON or TMX. What its tiles, layers and objects are called says which are walls; else its look does. */
export const readTiled: Reader = ({ text }, options) => {
  const map = parseMap(text)
  if (!['orthogonal', 'isometric'].includes(map.orientation))
    throw new InputError(`The Tiled map is ${quote(map.orientation)}. Only orthogonal and isometric maps can be read.`)
  // A layer of collisions is often hidden.
  const layers = map.layers.filter((layer) => layer.visible || roleOf(layer) === 'wall')
  const patches = patchesOf(layers)
  const box = boxOf(patches)
  const alphabet = new Alphabet()
  const [wall, floor] = [alphabet.idOf('wall'), alphabet.idOf('floor')]
  const cells = new Uint16Array(box.rows * box.cols).fill(BLANK)
  const roleOfTile = tileRoles(map)
  const hasLayers = new Set(patches.map(({ layer }) => layer)).size > 1
  for (const [index, { layer, x, y, width, tiles }] of patches.entries()) {
    // The lowest layer is ground, if one tile covers it.
    const isGround = index === 0 && !tiles.includes(0) && new Set(tiles).size === 1
    const ofLayer = roleOf(layer) ?? (isGround ? 'floor' : undefined)
    // A lone layer with no empty cell holds both wall and floor, whatever its name.
    const isMixed = !hasLayers && !isGround && !tiles.includes(0)
    const symbols = new Map<number, number>()
    const symbolOf = (tile: number): number =>
      alphabet.idOf(roleOfTile(tile) ?? (isMixed ? undefined : ofLayer) ?? `tile${tile}`)
    tiles.forEach((tile, at) => {
      if (tile === 0) return
      const cell = (y - box.top + Math.floor(at / width)) * box.cols + x - box.left + (at % width)
      const symbol = symbols.getOrInsertComputed(tile, symbolOf)
      // Floor from another layer is decoration: it opens no wall.
      if (symbol !== floor || cells[cell] === BLANK) cells[cell] = symbol
    })
  }
  for (const layer of layers) placeObjects(layer, map, box, cells, alphabet)
  for (let cell = cells.indexOf(floor); cell >= 0; cell = cells.indexOf(floor, cell)) cells[cell] = BLANK

  const rows = Array.from({ length: box.rows }, (_, row) => ({
    line: row + 1,
    ids: cells.subarray(row * box.cols, (row + 1) * box.cols),
  }))
  const census = new Census(rows, alphabet)
  const unknown = census.usages.filter(({ name }) => name.startsWith('tile'))
  const hasWalls = cells.includes(wall)
  const isPair =
    !hasWalls && unknown.length + Number(cells.includes(BLANK)) === 2 && unknown.every(({ count }) => count > 2)
  // Among many tiles that nothing describes, the floor is the empty cell, or the tile that covers most of the inside.
  const inside = ({ count, rimShare }: Usage): number => count * (1 - 0.7 * rimShare)
  const likelyFloor = cells.includes(BLANK) ? BLANK : unknown.toSorted((a, b) => inside(b) - inside(a))[0]?.id
  const guessed = hasWalls ? [] : unknown.filter(({ id }) => id !== likelyFloor).map(({ name }) => name)
  const walls = options.walls ? ['wall', ...options.walls] : isPair ? undefined : ['wall', ...guessed]
  const reading = readGrids([rows], { alphabet, notes: '' }, { ...options, walls })
  const doubts: Doubt[] = []
  if (unknown.length > 0 && !isPair && !options.walls) {
    const listed = (hasWalls ? unknown.map(({ name }) => name) : guessed).slice(0, 8).map(quote).join(', ')
    doubts.push({
      message: `Nothing in the map says whether these are walls, and they were read as ${hasWalls ? 'floor' : 'walls'}: ${listed || 'none'}.`,
      remedy: 'walls',
    })
  }
  if ((census.named('start')?.count ?? 0) > 1) doubts.push({ message: 'It has several starts.', remedy: 'endpoints' })
  return { ...reading, doubts: [...doubts, ...reading.doubts], sourceText: excerptOf(rows, alphabet) }
}

/** An object marks the cell under its middle as the start or an end, or the cells that it covers as walls. */
function placeObjects(layer: Layer, map: TiledMap, box: Box, cells: Uint16Array, alphabet: Alphabet): void {
  // An isometric map measures both ways in tile heights.
  const [across, down] = [map.orientation === 'isometric' ? map.tileheight : map.tilewidth, map.tileheight]
  const roleOfTile = layer.objects.some(({ gid }) => gid) ? tileRoles(map) : () => undefined
  let covered = 0
  for (const object of layer.objects) {
    const role = roleOf(object) ?? (object.gid ? roleOfTile(object.gid & TILE_BITS) : undefined) ?? roleOf(layer)
    if (!role || role === 'floor') continue
    // A tile object hangs from its bottom edge.
    const top = object.y - (object.gid ? object.height : 0)
    const span = (from: number, length: number, first: number, count: number): number[] => {
      const middle = Math.floor(from + length / 2)
      const ends = role === 'wall' && length >= 1 ? [Math.round(from), Math.round(from + length)] : [middle, middle + 1]
      return ends.map((end) => Math.min(Math.max(end - first, 0), count))
    }
    const [left, right] = span(object.x / across, object.width / across, box.left, box.cols)
    const [first, last] = span(top / down, object.height / down, box.top, box.rows)
    checkCellCount((covered += (right - left) * (last - first) || 0))
    for (let row = first; row < last; row++)
      cells.fill(alphabet.idOf(role), row * box.cols + left, row * box.cols + right)
  }
}
