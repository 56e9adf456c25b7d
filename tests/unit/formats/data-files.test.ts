import { constants, deflateRawSync } from 'node:zlib'
import { gzipSync, zipSync, zlibSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { previewPicture } from '@shared/formats/preview-picture'
import { blocksFrom } from '../../support/mazes'
import { EDITED_TMX, gridOf, layerOf, npyOf, pgmOf, sheetOf, tmxOf, xlsxOf } from './data-files'
import { context, digitsOf, open, readClearly, save } from './support'

const MAZE = '1111111 / 1210001 / 1010101 / 1000131 / 1111111'
const PLAIN = MAZE.replace(/[23]/g, '0')
const spelt = (symbols, digits = MAZE) => gridOf(digits).map((row) => row.map((digit) => symbols[digit]))

describe('a Tiled map', () => {
  const OURS = '<tileset firstgid="1" name="mazewright"/>'
  const tiles = spelt([1, 2, 3, 4])
  const packed = (compression, pack) =>
    `<data encoding="base64" compression="${compression}">\n ${pack(new Uint8Array(new Uint32Array(tiles.flat()).buffer)).toBase64()}\n</data>`
  const map = (...body) => tmxOf(7, 5, body.join('\n'))
  const POINTS = `<objectgroup name="things"><object name="Player" x="24" y="24"><point/></object><object class="exit" gid="9" x="80" y="64" width="16" height="16"/></objectgroup>`

  it('that we wrote is the edited maze after erasing, flipping and adding ground', async () => {
    const json = JSON.parse(
      String(await save('tiled', blocksFrom('1 1 1 1 1 / 1 2 1 3 1 / 1 0 1 0 1 / 1 0 0 0 1 / 1 1 1 1 1'))),
    )
    const [layer] = json.layers
    layer.data = layer.data.with(7, 0).map((tile) => tile && tile + 0x80000000)
    json.layers.unshift({ ...layer, name: 'Tile Layer 2', data: Array(25).fill(1) })
    for (const file of [JSON.stringify(json), EDITED_TMX])
      expect(await readClearly(file)).toBe('11111 / 12031 / 10101 / 10001 / 11111')
  })

  it.each(
    Object.entries({
      base64: map(
        OURS,
        layerOf(
          'a',
          tiles,
          packed('', (bytes) => bytes),
        ),
      ),
      zlib: map(OURS, layerOf('a', tiles, packed('zlib', zlibSync))),
      gzip: map(OURS, layerOf('a', tiles, packed('gzip', gzipSync))),
      'an element a tile': map(
        OURS,
        layerOf(
          'a',
          tiles,
          `<data>${tiles
            .flat()
            .map((gid) => `<tile gid="${gid}"/>`)
            .join('')}</data>`,
        ),
      ),
      chunks: map(
        OURS,
        layerOf(
          'a',
          tiles,
          `<data encoding="csv"><chunk x="-8" y="-1" width="8" height="6">${[Array(8).fill(0), ...tiles.map((row) => [0, ...row])]}</chunk></data>`,
        ),
      ),
      'a hidden draft': map(
        OURS,
        layerOf('a', tiles),
        `<group name="old" visible="0">${layerOf('b', spelt([2, 2, 2, 2]))}</group>`,
      ),
      'a layer of walls, and objects': map(
        layerOf('Ground', spelt([5, 6, 5, 5])),
        layerOf('Walls', spelt([0, 9, 0, 0])),
        POINTS,
      ),
      'hidden collisions': map(
        layerOf('Ground', spelt([5, 6, 5, 5])),
        layerOf('Collision', spelt([0, 9, 0, 0])).replace('<layer', '<layer visible="0"'),
        POINTS,
      ),
      'tiles that collide': map(
        '<tileset firstgid="11"><tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>',
        layerOf('a', spelt([11, 12, 13, 14])),
        POINTS,
      ),
      'tiles with collision shapes': map(
        '<tileset firstgid="1"><tile id="0"><objectgroup><object x="0" y="0"/></objectgroup></tile></tileset>',
        layerOf('a', spelt([2, 1, 3, 3])),
        POINTS,
      ),
      'two tiles that nothing describes': map(layerOf('a', spelt([1, 2, 1, 1])), POINTS),
      'one tile on nothing': map(layerOf('a', spelt([0, 31, 0, 0])), POINTS),
    }),
  )('is read with %s', async (_, file) => expect(await readClearly(file)).toBe(MAZE))

  it('takes walls from rectangles', async () => {
    const walls = '<objectgroup name="collisions"><object x="16" y="0" width="31" height="17"/></objectgroup>'
    expect(await readClearly(tmxOf(4, 2, layerOf('a', gridOf('1111 / 1111')) + walls))).toBe('0110 / 0000')
  })

  it('asks about tiles that nothing describes, and takes an answer', async () => {
    const file = map(layerOf('a', spelt([1, 2, 1, 1]).with(0, [5, 6, 6, 6, 6, 6, 5])))
    const { mazes, doubts } = await open(file)
    expect([digitsOf(mazes[0]), doubts]).toMatchObject([
      PLAIN,
      [{ remedy: 'walls', message: /“tile2”, “tile6”, “tile5”/ }],
    ])
    expect(await readClearly(file, { walls: ['tile2', 'tile5'] })).toBe(PLAIN.replace('1111111', '1000001'))
  })

  it.each([
    [map(OURS, layerOf('a', tiles)).replace('orthogonal', 'hexagonal'), 'Only orthogonal and isometric'],
    [
      map(
        OURS,
        layerOf(
          'a',
          tiles,
          packed('zstd', (bytes) => bytes),
        ),
      ),
      'choose another Tile Layer Format',
    ],
    [map(OURS, layerOf('a', tiles)).replace('2,2,2,', ''), 'should have 5 rows of 7 tiles'],
    [map(OURS, layerOf('a', tiles)).slice(0, -30), 'damaged or cut short'],
    [map(OURS), 'has no tiles'],
    ['<?xml version="1.0"?>\n<tileset name="a" tilewidth="16"/>', 'It is a tileset'],
    [map(layerOf('a', [[1]]).replace('width="1" height="1"', 'width="99999" height="99999"')), 'more than the limit'],
    [
      map(
        layerOf(
          'a',
          tiles,
          packed('zlib', () => zlibSync(new Uint8Array(5_000_000))),
        ),
      ),
      'or holds more',
    ],
    [
      map(
        `<layer><data encoding="csv">${[0, 99999].map((at) => `<chunk x="${at}" y="${at}" width="1" height="1">1</chunk>`).join('')}</data></layer>`,
      ),
      'more than the limit',
    ],
    [map('<group>'.repeat(5000), '</group>'.repeat(5000)), 'damaged'],
  ])('is refused (%#)', (file, cause) => expect(open(file)).rejects.toThrow(cause))
})

describe('a PGM', () => {
  const MAP = '99999999 / 91111119 / 91000019 / 91001099 / 91111119'
  const greys = gridOf(MAP).map((row) => row.map((digit) => ({ 0: 254, 1: 0, 9: 205 })[digit]))
  const CELLS = MAP.replaceAll('9', '1')

  it('from a robot has a cell a pixel, and what is unknown is wall', async () => {
    expect(await readClearly(pgmOf(greys, '# CREATOR: map_saver.cpp 0.050 m/pix\n'))).toBe(CELLS)
  })
  it('may be text, or have two bytes a pixel', async () => {
    expect(await readClearly(`P2\r\n# map\r\n8 5\r\n255\r\n${greys.map((row) => row.join(' ')).join('\r\n')}`)).toBe(
      CELLS,
    )
    expect(
      await readClearly(
        Buffer.concat([Buffer.from('P5 8 5 65535\n'), Buffer.from(greys.flat().flatMap((grey) => [grey, grey]))]),
      ),
    ).toBe(CELLS)
  })
  it('of a drawn maze is read as a picture', async () => {
    const enlarged = (list) => list.flatMap((item) => Array(6).fill(item))
    const drawing = pgmOf(enlarged(spelt([255, 0], PLAIN).map(enlarged)))
    expect(await readClearly(drawing)).toBe(PLAIN)
    expect(await previewPicture({ bytes: drawing, longestSide: 100 }, context)).toMatchObject({ width: 42, height: 30 })
  })
  it.each([
    ['P5\n99999 99999\n255\n', 'over the limit'],
    ['P5\n16000 16000\n255\nabc', 'ends too soon'],
    ['P5\n0 3\n255\n', 'header makes no sense'],
    ['P2\n2 2\n255\n0 0 x 0\n', 'no number'],
    ['P6\n2 2\n255\n', 'Save it as PGM or PNG'],
  ])('is refused: %j', (file, cause) => expect(open(file)).rejects.toThrow(cause))
})

describe('a NumPy array', () => {
  const values = gridOf(MAZE).flat()
  const byColumn = gridOf(MAZE)[0].flatMap((_, col) => gridOf(MAZE).map((row) => row[col]))
  it.each([
    ['bytes', npyOf('|u1', [5, 7], Uint8Array.from(values))],
    ['long integers', npyOf('<i8', [5, 7], BigInt64Array.from(values, BigInt))],
    ['fractions', npyOf('<f8', [5, 7], Float64Array.from(values))],
    [
      'big-endian integers',
      npyOf(
        '>i2',
        [5, 7],
        Int16Array.from(values, (value) => value << 8),
      ),
    ],
    ['columns first', npyOf('|u1', [5, 7], Uint8Array.from(byColumn), 'True')],
    [
      'characters',
      npyOf(
        '<U1',
        [5, 7],
        Uint32Array.from(values, (value) => ' █SE'.codePointAt(value)),
      ),
    ],
  ])('is read: %s', async (_, file) => expect(await readClearly(file)).toBe(MAZE))

  it('may be a stack of mazes', async () => {
    const { mazes } = await open(npyOf('|u1', [2, 5, 7], Uint8Array.from([...values, ...gridOf(PLAIN).flat()])))
    expect(mazes.map(digitsOf)).toEqual([MAZE, PLAIN])
  })
  it.each([
    [npyOf('|u1', [99999, 99999], new Uint8Array(9)), 'more than the limit'],
    [npyOf('<i8', [9999, 9999], new Uint8Array(9)), 'cut short'],
    [npyOf('|O', [2, 2], new Uint8Array(9)), 'numpy.savetxt'],
    [npyOf('|u1', [2, 2, 3], new Uint8Array(12)), 'shape (2, 2, 3)'],
    [zipSync({ 'maze.npy': npyOf('|u1', [1, 1], new Uint8Array(1)) }), 'archive of NumPy arrays'],
  ])('is refused (%#)', (file, cause) => expect(open(file)).rejects.toThrow(cause))
})

describe('a workbook', () => {
  const book = (...grids) => xlsxOf(grids.map(sheetOf))
  it.each([
    ['digits', spelt([0, 1, 2, 3])],
    ['only its walls filled in', spelt([null, '#', 'Start', 'Finish'])],
    ['a title', [['Week 3 maze'], [], ...spelt([0, 1, 'S', 'E'])]],
    ['painted cells', spelt([{ fill: 2 }, { fill: 1 }, 'S', 'E'])],
    ['values, and a shaded floor', spelt([{ fill: 1 }, 'X', 'S', 'E'])],
    ['whole rows in one column', spelt('.#SE').map((row) => [row.join('')])],
  ])('is read with %s', async (_, rows) => expect(await readClearly(book(rows))).toBe(MAZE))

  it('has a maze for each sheet that holds one', async () => {
    const { mazes, doubts } = await open(
      book(spelt([0, 1, 2, 3]), [['Notes for the teacher']], [], spelt([0, 1], PLAIN)),
    )
    expect([mazes.map(digitsOf), doubts]).toEqual([[MAZE, PLAIN], []])
  })
  it('says so when the walls can only be the borders of cells', async () => {
    expect((await open(book(spelt([null, null, 'S', 'E'])))).doubts[0].message).toContain('borders of cells')
  })
  it.each([
    [book(gridOf('2011 / 100 / 1003 / 1111')), 'Sheet “Sheet1”: Row 3 has 3 cells'],
    [book(gridOf(MAZE)).subarray(0, 900), /damaged or cut short/],
    [
      xlsxOf([
        '<worksheet><row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></worksheet>',
      ]),
      'more than the limit',
    ],
    [zipSync({ 'content.xml': new Uint8Array(9) }), 'save it as .xlsx or CSV'],
  ])('is refused (%#)', (file, cause) => expect(open(file)).rejects.toThrow(cause))

  it('is refused once it unpacks past the limit, whatever size it claims', { tags: 'long' }, async () => {
    // Copies of one stretch of packed zeros, none marked as the last.
    const stretch = deflateRawSync(new Uint8Array(1 << 20), { finishFlush: constants.Z_FULL_FLUSH })
    const header = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(999) })).subarray(0, 45)
    header.writeUInt32LE(300 * stretch.length, 18)
    await expect(open(Buffer.concat([header, ...Array(300).fill(stretch), zipSync({})]))).rejects.toThrow(
      'unpacks to more than the limit',
    )
  })
})
