import { describe, expect, it } from 'vitest'
import { askedFigure } from '@shared/figure/asked-figure'
import { searchSubjects, subjectFor } from '@shared/figure/gallery/search'
import { SUBJECTS } from '@shared/figure/gallery/subjects'
import { areaOf, areaOfRing, partsOf } from '@shared/figure/region'
import { jobContext } from '../../support/job-context'

const figureOf = async (subject: string) => (await askedFigure({ subject }, jobContext)).figure
const found = (typed: string) => searchSubjects(typed).map(({ name }) => name)

describe('names', () => {
  it('each leads to its own subject, of which there are over 200', () => {
    expect(SUBJECTS.length).toBeGreaterThan(200)
    expect(SUBJECTS.filter((subject) => subjectFor(subject.name) !== subject)).toEqual([])
  })

  it.each([
    ...['heart', 'star', 'disc', 'diamond', 'moon', 'house', 'tree', 'fish', 'cat'].map((name) => [name, name]),
    ['dinosaur', 'brontosaurus'],
    ['t-rex', 'T. rex'],
    [' Fire Trucks ', 'fire engine'],
    ['puppies', 'puppy'],
    ['🐱', 'cat'],
    ['❤️', 'heart'],
    ['👍🏽', '👍'],
  ])('“%s” is %s', (asked, name) => expect(subjectFor(asked)?.name).toBe(name))

  it('are found from their first letters, their theme, a phrase or a slip', () => {
    expect(found('dino')).toEqual(expect.arrayContaining(['T. rex', 'stegosaurus', 'volcano']))
    expect(found('cat').slice(0, 3)).toEqual(['cat', 'kitten', 'caterpillar'])
    expect(found('a big red bus')[0]).toBe('bus')
    expect(found('elefant')).toEqual(['elephant'])
    expect(found('qqq')).toEqual([])
  })

  it('that are unknown get suggestions', async () => {
    await expect(figureOf('girafe')).rejects.toThrow('The gallery has no “girafe”. Did you mean giraffe?')
    await expect(figureOf('')).rejects.toThrow('Try another word, or an emoji.')
    await expect(figureOf('\u{1fc00}')).rejects.toThrow('There is no drawing of \u{1fc00}.')
  })
})

describe('figures', () => {
  it('every subject has a drawing with a large body', { tags: 'long' }, async () => {
    for (const { name } of SUBJECTS) expect(areaOf((await figureOf(name)).body), name).toBeGreaterThan(1500)
  })

  it('the disc is a true circle', async () => {
    const [ring] = (await figureOf('disc')).body
    for (let at = 0; at < ring.length; at += 2) expect(Math.hypot(ring[at] - 50, ring[at + 1] - 50)).toBeCloseTo(50, 1)
  })

  it('a face keeps its eyes as ink in one whole body', async () => {
    const { body, ink } = await figureOf('smiley')
    expect(body).toHaveLength(1)
    expect(partsOf(ink)).toHaveLength(4)
  })

  it('spray is ink but not body', async () => {
    const { body, ink } = await figureOf('whale')
    expect(partsOf(body)).toHaveLength(1)
    expect(partsOf(ink).length).toBeGreaterThan(5)
  })

  it('each hole that the gallery names is background, and takes little of the body', async () => {
    for (const { name, holes } of SUBJECTS.filter(({ holes }) => holes)) {
      const { body } = await figureOf(name)
      const areas = body.map(areaOfRing).filter((area) => area < -5)
      expect(areas, name).toHaveLength(holes!.length)
      expect(-Math.min(...areas), name).toBeLessThan(areaOf(body) / 2)
    }
  })
})
