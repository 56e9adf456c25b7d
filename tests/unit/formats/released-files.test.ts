import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { defaultLayout, excerptLayout } from '@shared/document/layout'
import { loadFonts, measureWith } from '@shared/formats/drawn/fonts'
import { encodeMazeFile } from '@shared/formats/maze-file'
import { LEVELS } from '@shared/maze/level'
import { lookFor } from '@shared/maze/look'
import { planPages } from '@shared/pages/plan'
import { puzzlesOf } from '@shared/pages/puzzle'
import { surveyMazes } from '@shared/pages/survey'
import { Typesetter } from '@shared/pages/text'
import { jobContext } from '../../support/job-context'
import { open } from './support'

// Mazewright 0.1.0 wrote these files, and `printed.json` is what it printed of them. Never write either again.
const FOLDER = 'tests/fixtures/version-1'
const printed = JSON.parse(readFileSync(`${FOLDER}/printed.json`, 'utf8'))
const typesetter = new Typesetter(measureWith(await loadFonts(jobContext)))

describe.each(Object.keys(printed))('%s.maze of version 1', (name) => {
  const text = readFileSync(`${FOLDER}/${name}.maze`, 'utf8')

  it('is saved again with every wall, field and setting that it had, and then opens the same', async () => {
    const { mazes, layout } = await open(text)
    const saved = encodeMazeFile({ mazes, layout })
    expect(JSON.parse(Buffer.from(saved).toString())).toMatchObject({
      ...JSON.parse(text),
      version: expect.any(Number),
    })
    expect(await open(saved)).toMatchObject({ mazes, layout })
  })

  it('prints on the same paper, with the same pages, mazes and words, but for a measured level', async () => {
    const { mazes, layout } = await open(text)
    const levels = RegExp(LEVELS.map((level) => layout.words[level]).join('|'), 'g')
    const anyLevel = (page) => ({ ...page, words: page.words.replace(levels, 'level') })
    const plan = planPages(puzzlesOf(mazes, surveyMazes({ mazes, look: layout.look }, jobContext)), layout, typesetter)
    const describeMaze = ({ maze, withAnswer }) =>
      `${mazes.indexOf(maze) + 1} on ${lookFor(maze, layout.look).floorColour}${withAnswer ? ', solved' : ''}`
    const pages = [...plan.pages, ...plan.answerPages].map(({ widthPt, heightPt, items }) => ({
      paperPt: [widthPt, heightPt].map(Math.round),
      words: items.flatMap((item) => (item.kind === 'text' ? item.text : [])).join(' '),
      mazes: items.filter(({ kind }) => kind === 'maze').map(describeMaze),
    }))
    expect(pages.map(anyLevel)).toEqual(printed[name].pages.map(anyLevel))
    expect(mazes.map((maze) => excerptLayout(layout, maze).landscape)).toEqual(printed[name].landscapeAlone)
  })
})

it('gives each field that a layout leaves out its default', async () => {
  const file = JSON.parse(readFileSync(`${FOLDER}/book.maze`, 'utf8'))
  const usual = defaultLayout('')
  const opened = (layout) => open(JSON.stringify({ ...file, layout }))
  expect((await opened({})).layout).toEqual(usual)
  expect((await opened({ words: { title: 'Mine' }, look: { marks: 'bee' } })).layout).toEqual({
    ...usual,
    words: { ...usual.words, title: 'Mine' },
    look: { ...usual.look, marks: 'bee' },
  })
})
