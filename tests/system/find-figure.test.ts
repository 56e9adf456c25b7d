import { describe, expect, it } from 'vitest'
import { LIMITS } from '@shared/base/limits'
import { findFigure } from '@shared/figure/picture/find-figure'
import { areaOf } from '@shared/figure/region'
import type { RgbaPicture } from '@shared/image/picture'
import {
  caption,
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
} from '../support/scenes'

const find = (picture: RgbaPicture) => findFigure({ picture })

describe('a silhouette', () => {
  it.each([
    ['white on black', () => drawn(paper('#000') + solidFish('#fff'))],
    ['white on a clear ground', () => drawn(solidFish('#fff'))],
    ['pale yellow on white', () => drawn(paper() + solidFish('#ffc'))],
    ['grey, in a photo', () => photo(paper() + solidFish('#999'))],
  ])('is its shape and no ink: %s', async (_, picture) => {
    const { figure } = find(await picture())
    expect(misfit(figure.body)).toBeLessThan(0.03)
    expect(figure.ink).toEqual([])
  })
})

describe('a drawing', () => {
  it.each([
    ['two frames and a caption', () => drawn(paper() + frame(20) + frame(36) + drawnFish() + caption(450))],
    ['a dashed frame', () => drawn(paper() + frame(25, 'stroke-width="10" stroke-dasharray="24 12"') + drawnFish())],
    ['gaps', () => drawn(paper() + drawnFish('#000', 5, '200 24'))],
    ['white lines on a clear ground', () => drawn(drawnFish('#fff'))],
    ['a flat colour', () => drawn(paper('#bde') + solidFish('#fc3') + drawnFish())],
    ['yellow crayon', () => photo(paper() + drawnFish('#f5e663', 6))],
    ['faint pencil and a shadow', () => photo(paper() + drawnFish('#999', 3) + SHADOW)],
    ['chalk on a board', () => photo(paper('#243028') + drawnFish('#ddd'))],
    ['colouring-in, askew on a table', () => photo(onTable(paper() + scribble('#f08030') + drawnFish('#333')))],
    ['a pale table', () => photo(onTable(paper() + drawnFish('#35a'), '#d8d0c4', '#b8ae9e'))],
    ['a small size', () => photo(`${paper()}<g transform="translate(200 150) scale(0.5)">${drawnFish()}</g>`)],
  ])('is filled, and keeps its eye and gill and no more, despite %s', async (_, picture) => {
    const { figure } = find(await picture())
    expect(misfit(figure.body)).toBeLessThan(0.08)
    expect(inkOnFish(figure)).toEqual(['eye', 'gill'])
  })

  it('is simplified to the limit', async () => {
    const ring = (at: number) =>
      `<circle cx="${130 + 19 * (at % 29)}" cy="${40 + 19 * Math.floor(at / 29)}" r="6" fill="none" stroke="#000" stroke-width="3"/>`
    const rings = Array.from({ length: 29 * 28 }, (_, at) => ring(at)).join('')
    const { body, ink } = find(
      await drawn(
        `${paper()}<path d="M110 20H690V580H110L10 300Z" fill="none" stroke="#000" stroke-width="3"/>${rings}`,
      ),
    ).figure
    expect([...body, ...ink].flat().length / 2).toBeLessThanOrEqual(LIMITS.figurePoints)
    expect(areaOf(body)).toBeGreaterThan(6000)
  })
})
