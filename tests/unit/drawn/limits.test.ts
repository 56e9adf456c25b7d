import { describe, expect, it, onTestFinished } from 'vitest'
import { LIMITS } from '@shared/base/limits'
import { defaultLayout } from '@shared/document/layout'
import { renderPdf } from '@shared/formats/drawn/pdf'
import { drawPages } from '@shared/formats/drawn/svg'
import { exportDocument } from '@shared/formats/export-document'
import { blankMaze } from '@shared/maze/maze'
import { jobContext } from '../../support/job-context'

const layout = defaultLayout('en-GB')
const small = blankMaze({ shape: 'hex', rows: 6, cols: 9 }, 'walls')
const huge = { ...small, shape: 'square', rows: 10_000, cols: 10_000, cells: new Uint8Array(100_000_000) }
const TOO_MANY = '100,000,000 cells are more than the limit of 36,000,000 for a picture or a page.'
const exported = (maze, format) => exportDocument({ mazes: [maze], layout }, format, {}, jobContext)

describe.each(['svg', 'pdf', 'png'])('as %s', (format) => {
  it('10,000 × 10,000 is refused, with the limit', () => expect(exported(huge, format)).rejects.toThrow(TOO_MANY))

  it('a drawing that outgrows its limit is refused', async () => {
    const { drawingBytes } = LIMITS
    onTestFinished(() => void Object.assign(LIMITS, { drawingBytes }))
    Object.assign(LIMITS, { drawingBytes: 500 })
    await expect(exported(small, format)).rejects.toThrow('The drawing of this maze is larger than the limit')
  })
})

it('the pages that the window lays out have the same limit', async () => {
  const item = { kind: 'maze', maze: huge, x: 0, y: 0, scale: 1, withAnswer: false }
  const pages = [{ widthPt: 10_000, heightPt: 10_000, look: layout.look, items: [item] }]
  expect(() => drawPages({ pages }, jobContext)).toThrow(TOO_MANY)
  await expect(renderPdf({ pages, title: '', suffix: '' }, jobContext)).rejects.toThrow(TOO_MANY)
})
