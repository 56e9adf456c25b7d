import { expect, it } from 'vitest'
import { defaultLayout } from '@shared/document/layout'
import { exportDocument } from '@shared/formats/export-document'
import { read } from '@shared/formats/read'
import { generate } from '@shared/generate/generate'
import { jobContext } from '../../support/job-context'

it.each(['svg', 'png'] as const)('opens its own %s as the same maze', async (format) => {
  const [maze] = generate({ seed: 1, level: 'any', rows: 5, cols: 8 }, jobContext)
  const { files } = await exportDocument({ mazes: [maze], layout: defaultLayout('en') }, format, {}, jobContext)
  const { cells, start, ends, style } = maze
  expect((await read({ bytes: files[0].bytes }, jobContext)).mazes).toMatchObject([{ cells, start, ends, style }])
})
