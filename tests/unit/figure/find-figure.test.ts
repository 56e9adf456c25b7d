import jpeg from 'jpeg-js'
import { describe, expect, it } from 'vitest'
import { findFigure } from '@shared/figure/picture/find-figure'
import type { PictureOptions } from '@shared/figure/picture/options'
import { previewPicture } from '@shared/formats/preview-picture'
import type { RgbaPicture } from '@shared/image/picture'
import { jobContext } from '../../support/job-context'
import {
  caption,
  covers,
  drawn,
  drawnFish,
  frame,
  inkOnFish,
  misfit,
  onTable,
  paper,
  photo,
  scribble,
  SHADOW,
  solidFish,
} from '../../support/scenes'

const find = (picture: RgbaPicture, options?: Partial<PictureOptions>) => findFigure({ picture, options })

describe('a silhouette', () => {
  it('keeps its hole, and has no ink', async () => {
    const { seen } = find(await drawn(`${paper()}${solidFish()}<circle cx="300" cy="300" r="30" fill="#fff"/>`))
    expect([covers(seen.body, 300, 300), covers(seen.body, 400, 300), seen.ink]).toEqual([false, true, []])
  })

  it('keeps the squares of a picture of a few pixels', () => {
    const data = Uint8ClampedArray.from(
      [...'#..##.###'].flatMap((sign) => (sign === '#' ? [0, 0, 0, 255] : [255, 255, 255, 255])),
    )
    const { body } = find({ width: 3, height: 3, data }).seen
    expect([covers(body, 1.95, 1.05), covers(body, 1.05, 0.95)]).toEqual([true, false])
  })

  it.each([
    [800, 0.002],
    [48, 0.006],
  ])('is round, of a disc in a picture %i pixels wide', async (width, tolerance) => {
    const [ring] = find(await drawn(`${paper()}<circle cx="400" cy="300" r="280"/>`, width)).figure.body
    const radii = ring.flatMap((x, at) => (at % 2 ? [] : Math.hypot(x - 50, ring[at + 1] - 50) / 50))
    expect(Math.max(...radii) - Math.min(...radii)).toBeLessThan(2 * tolerance)
  })
})

describe('a drawing', () => {
  it('is found in a photo: askew on a table, framed, captioned, coloured in, with gaps and a shadow', async () => {
    const page = paper() + frame(30) + scribble('#f08030') + drawnFish('#333', 5, '300 20') + caption(460)
    const { figure } = find(await photo(onTable(page) + SHADOW))
    expect(misfit(figure.body)).toBeLessThan(0.08)
    expect(inkOnFish(figure)).toEqual(['eye', 'gill'])
  })

  it('has a line where two colours of clip art meet', async () => {
    const { seen } = find(await drawn(`${solidFish('#f80')}<circle cx="350" cy="300" r="60" fill="#4af"/>`))
    expect([290, 350, 410, 450].map((x) => covers(seen.ink, x, 300))).toEqual([true, false, true, false])
  })

  it('tells the width of its lines', async () => {
    expect(find(await drawn(paper() + drawnFish('#000', 14))).figure.lineWidth).toBeCloseTo((100 * 14) / 474, 0)
  })
})

describe('the options', { tags: 'long' }, () => {
  it('crop to one of two things', async () => {
    const picture = await drawn(`${paper()}<circle cx="200" cy="300" r="150"/><circle cx="600" cy="300" r="150"/>`)
    const { body } = find(picture, { crop: { left: 0.5, top: 0, right: 1, bottom: 1 } }).seen
    expect([covers(body, 200, 300), covers(body, 600, 300)]).toEqual([false, true])
  })

  it('invert', async () => {
    const { body } = find(await drawn(paper() + solidFish()), { invert: true }).seen
    expect([covers(body, 50, 50), covers(body, 350, 300)]).toEqual([true, false])
  })

  it('leave out the inner lines', async () => {
    const { body, ink } = find(await drawn(paper() + drawnFish()), { innerLines: false }).figure
    expect(misfit(body)).toBeLessThan(0.08)
    expect(ink).toEqual([])
  })

  it('take in what is too faint', async () => {
    const picture = await drawn(paper() + solidFish('#f0f0f0'))
    expect(() => find(picture)).toThrow(/nothing in it stands out/)
    expect(misfit(find(picture, { threshold: 20 }).figure.body)).toBeLessThan(0.03)
  })
})

it.each([
  ['blank paper with a shadow', () => photo(paper() + SHADOW), /nothing in it stands out/],
  ['one pixel', async () => ({ width: 1, height: 1, data: Uint8ClampedArray.of(9, 9, 9, 255) }), /nothing in it/],
  ['a line', () => drawn(`${paper()}<path d="M100 100L700 500" stroke="#000" stroke-width="5"/>`), /enclose nothing/],
])('says why there is no figure in %s', async (_, picture, reason) => {
  const pixels = await picture()
  expect(() => find(pixels)).toThrow(reason)
})

describe('a JPEG', async () => {
  const { data: bytes } = jpeg.encode(await drawn(paper() + solidFish()), 30)
  const read = (file: Uint8Array) => previewPicture({ bytes: file, longestSide: 800 }, jobContext)

  it('is turned as its camera noted, and its noise is no ink', async () => {
    const quarterTurn = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex')
    const { seen } = find(await read(Buffer.concat([bytes.subarray(0, 2), quarterTurn, bytes.subarray(2)])))
    // The belly is then above the middle, and the fork of the tail below it.
    expect([covers(seen.body, 230, 300), covers(seen.body, 230, 520)]).toEqual([true, false])
    expect(seen.ink).toEqual([])
  })

  it('is refused if it is cut short', async () => {
    await expect(read(bytes.subarray(0, bytes.length / 2))).rejects.toThrow(/damaged or cut short/)
  })
})
